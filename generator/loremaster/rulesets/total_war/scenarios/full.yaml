title: A succession war  # Two pirate bands make it 25 factions.
generate: {systems: 2300, realms: 23}
tables:
  opening: {radius: null}
