terra: "2625"       # The hex at 0,0. Six digits give a grid of 999 by 999.
light_years: 30     # From one hex to the next.
sightings_last: 6   # House value: how many turns a sighting stays in a faction's report.

# House values: the Clan homeworlds' own map, kept in a far corner of the grid (r.grid).
homeworlds:
  centre: "5809"
  radius: 7         # Hexes. With 0 there is no such map.
  x: 10             # Where its centre really lies, in light years.
  y: 1755
  seat: Strana Mechty  # The capital that nuclear terror there reaches (fgc.nuke.terror).
  links:
    - {ends: ["2607", "5809"], turns: 6}
