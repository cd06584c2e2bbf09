term: 5             # The least number of turns for which a command is hired (tw.merc.hire).
salary: 3           # House value: times the ordinary upkeep of its units, fixed at hiring.
least_bid: 25       # House value: percent of the price of its units.
clans_hire: false   # House value: the hall is for the Inner Sphere and the Periphery.
heavy_losses: 25    # A command may capitulate on losing more than this percent of its HP in a round.
capitulation: 25    # The percent chance that each such round adds.
compensation: 50    # Percent of the price of the HP that it lost (tw.merc.cancel).
rest: 2             # House value: turns that a damaged command spends on Terra before it is for hire.
newly_built: 4      # House value: for this many turns a unit is production that can be given away.
grudge_turns: 12    # House value: how long a dispute is held against an employer.
spurning: 25        # House value: for each such dispute, the percent chance that a bid is spurned.
rampage_turns: 4    # House value: how long a rampage disrupts a world's income.

# House table: the commands that a new campaign invents. Each is one of the `patterns`, with the
# `dropships` and `jumpship` to lift it. Experience and loyalty are drawn by these weights.
hall:
  per_faction: 1
  least: 4
  patterns:
    - [light mech, light mech, light vehicle]
    - [medium mech, medium mech, light mech]
    - [heavy mech, medium mech, medium mech, medium fighter]
    - [assault mech, heavy mech, heavy mech, heavy fighter]
    - [heavy vehicle, medium vehicle, motorized infantry]
    - [medium mech, heavy vehicle, jump infantry, light fighter]
    - [heavy mech]
    - [medium fighter, heavy fighter]
  experience: {green: 1, regular: 4, veteran: 3, elite: 1}
  loyalty: {questionable: 2, reliable: 6, fanatical: 1}
  dropships: [overlord, union, fighter carrier]
  jumpship: merchant
