terra: "500500"    # The hex at 0,0.
light_years: 15    # From one hex to the next.
jump: 30           # Light years within which a new campaign links two worlds.
sightings_last: 6  # House value: how many turns a sighting stays in a faction's report.
