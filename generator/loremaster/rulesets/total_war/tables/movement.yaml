fares:
  jump: 50      # For a battalion or a dropship, one jump (tw.move.civilian).
  circuit: 100  # The same, for each jump of a longer route.
  leader: 25    # For each jump.
  rented: 200   # House value: for the last jump into enemy space (twr.rented-ships).

pirate_point_risk: 5  # Percent, for each jumpship or warship.
safe_from_level: 4    # House value: the jumpship technology that removes the risk.
