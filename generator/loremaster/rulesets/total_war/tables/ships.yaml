# House table. A line builds a `batch` in so many production `cycles`. A ship carries `battalions`,
# `squadrons` and `dropships`, and has `integral` squadrons of its own. An `assault` dropship can
# hold a jump point alone, and carries only troops that can board. `trinaries` are small bays, each
# for one part of a split Clan cluster.
types:
  fighter carrier: {kind: dropship, hp: 30, damage: 10, price: 300, batch: 3, cycles: 1, battalions: 0, squadrons: 1, dropships: 0, integral: 0, lands: true, assault: false, anti_fighter: none, clan_only: false}
  avenger: {kind: dropship, hp: 40, damage: 30, price: 500, batch: 3, cycles: 1, battalions: 0, squadrons: 0, dropships: 0, integral: 0, lands: true, assault: true, anti_fighter: none, clan_only: false}
  union: {kind: dropship, hp: 60, damage: 20, price: 600, batch: 2, cycles: 1, battalions: 1, squadrons: 0, dropships: 0, integral: 0, lands: true, assault: false, anti_fighter: none, clan_only: false}
  union-c: {kind: dropship, hp: 50, damage: 20, price: 300, batch: 3, cycles: 1, battalions: 0, trinaries: 1, squadrons: 0, dropships: 0, integral: 0, lands: true, assault: false, anti_fighter: none, clan_only: true}
  achilles: {kind: dropship, hp: 70, damage: 50, price: 1000, batch: 2, cycles: 1, battalions: 1, squadrons: 0, dropships: 0, integral: 0, lands: false, assault: true, anti_fighter: none, clan_only: false}
  overlord: {kind: dropship, hp: 100, damage: 30, price: 1400, batch: 1, cycles: 1, battalions: 3, squadrons: 1, dropships: 0, integral: 0, lands: true, assault: false, anti_fighter: none, clan_only: false}
  merchant: {kind: jumpship, hp: 40, damage: 0, price: 2000, batch: 1, cycles: 1, battalions: 0, squadrons: 0, dropships: 2, integral: 0, lands: false, assault: false, anti_fighter: none, clan_only: false}
  monolith: {kind: jumpship, hp: 80, damage: 0, price: 8000, batch: 1, cycles: 1, battalions: 0, squadrons: 0, dropships: 9, integral: 1, lands: false, assault: false, anti_fighter: none, clan_only: false}
  corvette: {kind: warship, hp: 300, damage: 100, price: 10000, batch: 1, cycles: 1, battalions: 0, squadrons: 0, dropships: 0, integral: 1, lands: false, assault: false, anti_fighter: af, clan_only: false}
  cruiser: {kind: warship, hp: 600, damage: 200, price: 20000, batch: 1, cycles: 2, battalions: 0, squadrons: 0, dropships: 2, integral: 2, lands: false, assault: false, anti_fighter: x, clan_only: false}
  nightlord: {kind: warship, hp: 1000, damage: 300, price: 35000, batch: 1, cycles: 3, battalions: 2, squadrons: 0, dropships: 4, integral: 2, lands: false, assault: false, anti_fighter: af, clan_only: true}

# A campaign's own types, in the same form.
more_types: {}

# The types of a ship's own troops. One battalion of marines on each jumpship and warship is a house value.
integral: {fighters: assault fighter, marines: jump infantry, clan_marines: battle armour}

crippled_at: 50         # Percent of its hull that is left (tw.ship.crippled).
sealed_crippled_at: 30  # The same, with hull sealant.
warship_upkeep: 100     # For each production cycle that it takes to build.
dropship_upkeep: {1: 15, 2: 10, 3: 5}  # By how many a line builds at once.
attacks: 3              # That a warship makes in a round.
anti_fighter: {af: 50, x: 25, none: 0}  # Percent of its damage that it can aim at fighters.
population_share: 3     # A bombarded city loses the ship's damage divided by this.
target_finders: 1       # Added to the attack roll by each kind of target finder.
