price: 25             # RP for a warhead (fgc.nuke.build).
most_carried: 5       # fgc.nuke.carry
mp_per_hex: 5
regiment_fp: 6        # House value: the full FP from which troops count as a regiment.

terror:               # fgc.nuke.terror
  per_warhead: 1
  ground: 2
  civilians: 5
  neighbours: {10: 0, 15: 1, 16: 2, 17: 3, 18: 4, 19: 5, 20: 6}
  capitals_from: 25

collateral:           # Warheads used on the ground (fgc.nuke.collateral).
  bombards_from: 5
  ruins_from: 10
  ruined_on: 10
  turns: 6
