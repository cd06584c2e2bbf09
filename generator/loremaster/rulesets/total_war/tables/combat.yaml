# House values: the attack roll.
dice: 2
sides: 6

# House table: added to the roll at odds of N:1. Odds are rounded in the defender's favour.
odds_for: {1: 0, 2: 1, 3: 2, 4: 4, 6: 5}
# House table: the same at odds of 1:N.
odds_against: {2: -2, 3: -4}

# House table: by the lowest score that gives it, the percent of the enemy's damage that each side
# takes. P pushes the defender out, and E eliminates a side.
results:
  0: {attacker: 100, defender: 10, effect: attacker E}
  1: {attacker: 70, defender: 10, effect: none}
  4: {attacker: 55, defender: 15, effect: none}
  6: {attacker: 40, defender: 25, effect: none}
  9: {attacker: 30, defender: 30, effect: none}
  11: {attacker: 25, defender: 40, effect: none}
  13: {attacker: 20, defender: 55, effect: P}
  16: {attacker: 10, defender: 100, effect: defender E}

bonuses:
  general_steps: [1, 4, 7]  # How many generals give +1, +2 and +3 (twr.general-steps).
  general_mechs: 3          # Mech battalions that a regiment needs to have a general.
  leader: 2
  defending_leader: -1
  dead_leader: -2
  mourning_turns: 2
  galaxy: 1
  surprise: 1
  dull_name: -1             # House value: for a unit whose name the GM has flagged (twr.naming).

softened_elimination: 20   # Percent of its HP that an attacker's E costs against a defensive stance.
fortified_elimination: 50  # House value: the same for a defender's E behind planetary defences.

# Percentages for attacking a factory (tw.factory.damage).
wrecking: {spread: 50, sacrifice: 80, sacrifice_penalty: 20}
