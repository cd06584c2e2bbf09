title: Ten succession wars
generate: {systems: 23000, realms: 25}
tables:
  map: {terra: "100100"}
  opening: {radius: null}
