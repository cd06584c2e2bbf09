# House values.
lab: 10000
highest: 7         # The last level of each track.
level_price: 2000  # Times the new level.
ship_discount: 5   # Percent off the price of ships, for each jumpship level above 1.

# House table: each advance, and what must be known first. The rulebook sets jumpship 7 for warships.
advances:
  battle armour: {price: 10000, levels: {}, advances: []}
  advanced battle armour: {price: 10000, levels: {}, advances: [battle armour]}
  warships: {price: 10000, levels: {jumpship: 7}, advances: []}
  long range target finders: {price: 10000, levels: {}, advances: [warships]}
  fighter target finders: {price: 10000, levels: {}, advances: [warships]}
  efficient crew: {price: 10000, levels: {}, advances: [warships]}
  hull sealant: {price: 10000, levels: {}, advances: []}
  efficient hull design: {price: 10000, levels: {}, advances: []}

clan_level: 7  # Where Clans start in every track. It is Clan level 1.
clan_advances: [battle armour, warships]  # House value: what Clans start with.

# What must be known first (tw.tech.gates).
warship_yards: {levels: {jumpship: 7}, advances: [warships]}
lams: {levels: {mech: 4, fighter: 4}, advances: []}
omnis: {levels: {mech: 7}, advances: []}  # House value.
omni_arms: [mech, vehicle, fighter]       # What can be an Omni.

# The advance that each type of battle armour needs.
armour: {battle armour: battle armour, advanced battle armour: advanced battle armour}
