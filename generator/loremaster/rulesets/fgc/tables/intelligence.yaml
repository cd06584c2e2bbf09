# RP for a flat roll. Each +1 doubles it (fgc.intel.bonus).
prices:
  garrison: 0.5
  orders: 1
  formation: 0.5
  counterintelligence: 5
  turn agent: 10
  investigation: 2.5
  espionage: 5
  vip: 5
  team: 0.5
  disinformation: 5
most_bonus: 3 # r.intel-cap

# Natural rolls, which no bonus helps (fgc.intel.compromised, fgc.intel.false, r.intel-low).
compromised_to: 2
false_to: 4

# The least total that reveals each thing.
garrison: # fgc.intel.garrison
  present: {names: 8, quality: 9, fp: 10}
  moving: {names: 11, quality: 12, fp: 13}
orders: {order: 8, target: 10, route: 12} # fgc.intel.orders
formation: {one_end: 8, both_ends: 10, ambush: 12} # fgc.intel.formation

vip: {place: 8, guarded: 10, guards: 12} # fgc.intel.vip
espionage: {anything: 8, small: 10, large: 12} # fgc.intel.espionage
disinformation: 8 # Unless the GM sets another (fgc.intel.disinformation).

# From each total, the natural roll that a rival's operations count as (fgc.intel.turn-agent).
turn_agent: {10: 4, 11: 3, 12: 2}

# House values (fgc.intel.investigation, r.gm-targets).
investigation: {target: 8, partial_within: 1}

# House values: the 2d6 on which a failed operation leaves a clue (fgc.intel.passive, r.counter).
clues: {passive: 10, counterintelligence: 8}
