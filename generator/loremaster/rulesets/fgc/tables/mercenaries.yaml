hired: {fp_per_rp: 20, mp_price: 0.1, least_mp_price: 0.5}  # fgc.merc.npc

intelligence: -2      # fgc.merc.intel
mrbc: 10              # Percent of the contract's fee (fgc.merc.mrbc).
most_units: {ground: 5, aerospace: 5}  # fgc.merc.limits

upkeep:               # fgc.merc.upkeep
  divisor: 500
  mech: {light: 0.75, medium: 1, heavy: 1.25, assault: 1.5}
  armor: {light: 0, medium: 0.25, heavy: 0.5, assault: 0.75}
  battle_armor: 0.25
  shuttle: 0.25
  per_fp: 1           # House value: for troops and fighters whose type gives no companies.
