title: A border war
generate: {systems: 120, realms: 4}
