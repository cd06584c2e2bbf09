# House table: a battalion, or for fighters a squadron. `boards` marks troops that can take a ship.
types:
  light mech: {arm: mech, hp: 30, damage: 15, price: 750, soak: 1, boards: false}
  medium mech: {arm: mech, hp: 40, damage: 20, price: 1000, soak: 2, boards: false}
  heavy mech: {arm: mech, hp: 50, damage: 25, price: 1400, soak: 3, boards: false}
  assault mech: {arm: mech, hp: 60, damage: 30, price: 1800, soak: 4, boards: false}
  light vehicle: {arm: vehicle, hp: 20, damage: 10, price: 300, soak: 1, boards: false}
  medium vehicle: {arm: vehicle, hp: 30, damage: 14, price: 450, soak: 2, boards: false}
  heavy vehicle: {arm: vehicle, hp: 40, damage: 17, price: 650, soak: 3, boards: false}
  assault vehicle: {arm: vehicle, hp: 50, damage: 20, price: 850, soak: 4, boards: false}
  light fighter: {arm: fighter, hp: 12, damage: 10, price: 300, soak: 0, boards: false}
  medium fighter: {arm: fighter, hp: 16, damage: 14, price: 450, soak: 0, boards: false}
  heavy fighter: {arm: fighter, hp: 20, damage: 18, price: 600, soak: 0, boards: false}
  assault fighter: {arm: fighter, hp: 24, damage: 22, price: 800, soak: 0, boards: false}
  standard infantry: {arm: infantry, hp: 10, damage: 4, price: 100, soak: 0, boards: false}
  motorized infantry: {arm: infantry, hp: 14, damage: 6, price: 150, soak: 0, boards: false}
  jump infantry: {arm: infantry, hp: 14, damage: 8, price: 250, soak: 0, boards: true}
  heavy infantry: {arm: infantry, hp: 20, damage: 8, price: 250, soak: 0, boards: false}
  battle armour: {arm: battle armour, hp: 30, damage: 15, price: 700, soak: 1, boards: true}
  advanced battle armour: {arm: battle armour, hp: 40, damage: 20, price: 1000, soak: 1, boards: true}
  lam: {arm: lam, hp: 30, damage: 20, price: 1200, soak: 1, boards: false}

# A campaign's own types, in the same form.
more_types: {}

# House table: what a make multiplies HP, damage and price by.
makes: {inner sphere: 1, omni: 1.25, star league: 1.5, second line: 1.25, front line: 2}

most_battalions: 5  # In a regiment, wing or galaxy (tw.unit.organisation).
least_in_galaxy: 3  # Clusters in a full galaxy.
trinaries_in_cluster: 3  # The parts that a Clan may split a cluster into, for transport.

# The stars are the rulebook's. The percent added to HP and damage, and the soak, are house values.
experience:
  green: {stars: 0, bonus: 0, soak: 0}
  regular: {stars: 1, bonus: 10, soak: 1}
  veteran: {stars: 4, bonus: 25, soak: 2}
  elite: {stars: 7, bonus: 50, soak: 3}

marks_to_a_star: 3
loyalty_soak: {questionable: 0, reliable: 1, fanatical: 3}  # House values.
damage_per_tech_level: 5  # House value: percent, for each level above 1, on Inner Sphere makes.
captured_strength: 50     # Percent of its HP and damage that infantry get from a captured mech.
upkeep: 2                 # House value: percent of the price of a battalion, squadron or jumpship.
