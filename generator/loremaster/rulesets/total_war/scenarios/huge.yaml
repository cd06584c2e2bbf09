title: Ten succession wars
generate: {systems: 23000, realms: 23}
tables:
  opening: {radius: null}
