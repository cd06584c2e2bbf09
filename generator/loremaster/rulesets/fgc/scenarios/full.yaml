title: A succession war
generate: {systems: 2300, realms: 25}
tables:
  map: {terra: "3232"}
  opening: {radius: null}
