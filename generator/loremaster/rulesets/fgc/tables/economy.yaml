# RP a turn (fgc.econ.income). A world earns only as its own class (r.capital-income).
worlds:
  member world: 0
  control world: 0.25
  homeworld zone: 0.5
  regional capital: 1
  national capital: 2

# Price and turns: fgc.hex.improvements and fgc.hex.ic. Income: fgc.econ.income.
# Capacity: fgc.build.capacity. What has no price cannot be bought (fgc.hex.pf).
facilities:
  military factory: {price: 24, turns: 2, income: 0.5, capacity: 2}
  shipyard: {price: 48, turns: 2, income: 1, capacity: 3}
  recharge station: {price: 72, turns: 2, income: 1}
  improved communications: {price: 24, turns: 1, income: 0.5}
  prestigious facility: {price: 0, turns: 1, income: 0}
  black box factory: {price: 100, turns: 2, income: 0}

# By the class that a world has now (fgc.hex.upgrade).
upgrades:
  member world: {to: control world, price: 12, turns: 1}
  control world: {to: regional capital, price: 24, turns: 1}

# Both the RP and the points of capacity that one FP takes (fgc.build.cost, r.multipliers).
price_per_fp:
  static: 1
  transported: 1
  mobile: 6
  lfb mobile: 10
  warship: 6
  lfb warship: 10

# A captured plant is retooled for its price over this divisor (fgc.build.captured).
retooling: {divisor: 3, turns: 1}

# The hexes around a lost capital pay its old owner nothing (fgc.hex.regional-loss).
# House value: the number of turns (r.regional-loss).
capital_loss: {radius: 2, turns: 1}
