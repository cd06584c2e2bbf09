# One unit a turn (fgc.train.cost). Each level needs this many operations within the last
# `turns` turns (fgc.train.prerequisite).
training:
  turns: 6
  operations: {regular: 0, veteran: 1, elite: 3}

# Under `safe_below` percent missing there is no roll. Then, by the highest percentage of each
# band, the 2d6 that keeps a unit's skill (fgc.repair.retention, r.retention).
retention:
  safe_below: 10
  targets: {20: 3, 30: 4, 40: 5, 50: 6, 55: 7, 60: 8, 70: 9, 80: 10, 90: 11, 99: 12}

refit:
  credit: 0.75       # The share of the old price that is taken off the new (fgc.refit.cost).
  # House values: a refit takes no capacity and risks no skill, so it may add only this share
  # of the old FP, or this many FP if that is more.
  growth_share: 0.5
  growth_fp: 2

exploration:         # fgc.econ.explore
  price: 8
  target: 9
  per_extra_world: 1
  most_from_worlds: 3
  uncharted: -1
  lead: 3            # fgc.econ.explore-lead
  settling_turns: 10
  range: null        # The most hexes from a world of one's own, if a campaign wants a limit.

research:            # fgc.econ.research
  price: 5
  target: 12
  most_facilities: 3
  first_free_turn: 20
  free_every: 3

# House table: the rulebook keeps its chart private (fgc.econ.breakthrough, r.breakthrough).
# By the highest total of each band. A higher total uses the last.
breakthroughs:
  4: {text: Hardier crops for marginal worlds, rp: 10}
  6: {text: An advance in medicine, rp: 15}
  8: {text: Better mining and refining, rp: 20}
  10: {text: A leap in precision manufacturing, rp: 30}
  12: {text: Compact fusion engineering, rp: 45}
  15: {text: A Star League memory core decoded, rp: 60}
