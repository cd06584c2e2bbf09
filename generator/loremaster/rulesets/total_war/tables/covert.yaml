# House table: what a cell costs to recruit and each turn, and how many a new realm has.
cells:
  price: 1000
  upkeep: 25
  starting: {great house: 4, periphery realm: 2, clan: 1, mercenary: 0, pirate: 0}

# House table: credits, and percent with one cell. The cost of a bribe is the least that can be
# offered. The chance of `counter` is that of catching the cell behind a rebellion, each turn.
missions:
  survey: {cost: 100, chance: 60}
  movements: {cost: 100, chance: 60}
  counter: {cost: 0, chance: 20}
  black sweep: {cost: 250, chance: 40}
  trace propaganda: {cost: 250, chance: 40}
  incite rebellion: {cost: 1000, chance: 20}
  bribe governor: {cost: 1000, chance: 20}
  sabotage pd: {cost: 1000, chance: 15}
  population sabotage: {cost: 3000, chance: 10}
  assassinate general: {cost: 1000, chance: 20}
  assassinate governor: {cost: 1000, chance: 20}
  assassinate leader: {cost: 5000, chance: 5}
  replace general: {cost: 2000, chance: 10}
  replace governor: {cost: 2000, chance: 10}

# House table: points added to a mission's chance, and the limits of the result.
modifiers:
  extra_cell: 5
  defending_cell: -5
  clan: -10
  incitement: {rebellious: 15, discontent: 10, neutral: 5, content: 0, loyal: -10}
  least: 1
  most: 95

# House table: what a failure comes to, for each face of a die.
failure: [unnoticed, unnoticed, unnoticed, noticed, caught, exposed]

# Percent chance that a unit turns in a loyalty check.
turning: {questionable: 100, reliable: 5, fanatical: 0}

agitator_stays: 4  # House value: turns for which a cell stays with the rebellion that it began.

bribes:
  step: 100    # Each this many credits handed out...
  points: 5    # ...add this to one reliable unit's chance of turning.
  forfeit: 50  # Percent of a refused bribe that goes to the world's owner.
  kept: 50     # House value: percent of a bribe that the governor keeps.

population_loss: 50  # Percent of a world's people lost to sabotage (twr.population).

propaganda:
  own: {cost: 500, chance: 5}
  attack: {cost: 1000, chance: 5}
  most_attacks: 3
  trail_lasts: 4  # House value: turns for which an attack can be traced.
