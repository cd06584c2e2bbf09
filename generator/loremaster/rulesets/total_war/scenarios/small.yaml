title: A border war
generate: {systems: 66, realms: 4}
