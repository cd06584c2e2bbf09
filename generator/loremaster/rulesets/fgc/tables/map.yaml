terra: "2625"       # The hex at 0,0. Six digits give a grid of 999 by 999.
light_years: 30     # From one hex to the next.
sightings_last: 6   # House value: how many turns a sighting stays in a faction's report.
