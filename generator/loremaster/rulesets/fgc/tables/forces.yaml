skill: {green: 0.8, regular: 1, veteran: 1.25, elite: 1.5, heroic: 2.24, legendary: 2.63}  # fgc.fp.skill
new_skill: regular    # Of a unit that has just been built (r.new-skill).
bv_per_fp: 15000      # fgc.fp.values
marine_mechs: 0.5     # Their share of the plain row of the same weight (fgc.fp.marines).
collars_per_fp: 1     # House value: the most collars on a new WarShip, which are otherwise free MP.

# The FP of one formation (fgc.fp.values). Companies are Inner Sphere formations; binaries and
# stars are Clan ones. "Half" marks a value that the rulebook prints for two (r.fp-table).
ground:
  introductory:
    conventional infantry company: 0
    marine infantry company: 0.25
    light armor company: 0.125  # half
    medium armor company: 0.25
    heavy armor company: 0.5
    assault armor company: 0.75
    light mech company: 0.5
    medium mech company: 0.75
    heavy mech company: 1
    assault mech company: 1.25

    conventional infantry binary: 0
    marine infantry binary: 0.25
    light armor star: 0.125  # half
    medium armor star: 0.25
    heavy armor star: 0.5
    assault armor star: 0.75
    light mech binary: 0.5
    medium mech binary: 0.75
    heavy mech binary: 1
    assault mech binary: 1.25
  standard:
    marine battle armor company: 0.5
    battle armor company: 0.125  # half
    light armor company: 0.25  # half
    medium armor company: 0.5
    heavy armor company: 0.75
    assault armor company: 1
    light mech company: 0.75
    medium mech company: 1
    heavy mech company: 1.25
    assault mech company: 1.5

    marine battle armor binary: 0.5
    battle armor binary: 0.125  # half
    light armor star: 0.25
    medium armor star: 0.5
    heavy armor star: 0.75
    assault armor star: 1
    light mech binary: 0.75
    medium mech binary: 1
    heavy mech binary: 1.25
    assault mech binary: 1.5
  clan:
    marine infantry company: 0.5
    marine battle armor company: 1
    battle armor company: 0.25
    light armor company: 0.5
    medium armor company: 1
    heavy armor company: 1.25
    assault armor company: 1.5
    light mech company: 1
    medium mech company: 1.5
    heavy mech company: 1.75
    assault mech company: 2

    marine battle armor binary: 1
    battle armor binary: 0.25
    protomech binary: 0.75
    light armor star: 0.5
    medium armor star: 0.75
    heavy armor star: 1
    assault armor star: 1.25
    light mech binary: 1
    medium mech binary: 1.5
    heavy mech binary: 1.75
    assault mech binary: 2

# Units whose order gives their FP or BV. The first movement class is the usual one, and the
# title goes into the name of a unit that is given none.
rated:
  aerospace wing:
    arm: aerospace
    movement: [transported, static, mobile, lfb mobile]
    title: Aerospace Wing
    aliases: [aerospace, aerospace fighters, aerospace squadron, fighters, fighter wing]
  DropShip squadron:
    arm: dropship
    movement: [transported, static, mobile, lfb mobile]
    title: DropShip Squadron
    aliases: [DropShips, assault DropShips]
  JumpShip flotilla:
    arm: naval
    movement: [mobile, lfb mobile]
    title: Flotilla
    aliases: [JumpShips, flotilla]
  WarShip:
    arm: naval
    movement: [warship, lfb warship]
    title: Naval Squadron
  space defences:
    arm: naval
    movement: [static]
    title: Orbital Defences
    aliases: [static defences, static space defences, military space station]
  ground defences:
    arm: ground
    movement: [static]
    title: Fortress
    aliases: [static ground defences, fortifications]
