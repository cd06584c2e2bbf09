- id: academy
  rule: tw.academy.train
  about: Three green battalions pay 3,000 over four turns, and are veterans, who can go no further.
  state: &cadets
    works: {academies: {red: {world: redhome}}}
    factions:
      red:
        units:
          r1: {name: Cadets, world: redhome, battalions: [{type: light mech}, {type: light mech}, {type: light mech}]}
          r2: {name: Flyers, world: redhome, battalions: [{type: light fighter}, {type: light fighter}, {type: light fighter}]}
          r3: {name: Pickets, world: redgate, battalions: [{type: light mech}]}
          r4: {name: Ark, world: redhome, hull: {type: union}}
  orders: {red: [{train: Cadets, in: experience, repeat: true}]}
  expect: {ledger: &fee {red: {credits: {tw.academy.train: -750}}}, state: {factions: {red: {units: {r1: {battalions: [{stars: 0}, {}, {}]}}}}}}
  then:
    - expect: {ledger: *fee, events: [{kind: academy_drilled, progress: [Cadets is now regular]}]}
    - expect: {ledger: *fee}
    - expect: {ledger: *fee, state: {factions: {red: {units: {r1: {battalions: [{stars: 4}, {stars: 4}, {stars: 4}]}}}}}}
    - orders: {red: [{train: Cadets}]}
      expect: {outcomes: {red: [refused, skipped]}, check: {red: {errors: ["~no further"]}}}

- id: loyalty-training
  rule: tw.academy.train
  about: One order pays for both turns of a rank, though the unit changes location, and then ends.
  state: *cadets
  orders: {red: [{train: Cadets, in: loyalty}]}
  expect: {outcomes: {red: [under way]}, views: {blue: {works: {academies: {$count: 0}}}}}
  then:
    - orders: {red: [{deploy: Cadets, to: city}]}
      expect: {ledger: *fee, state: {factions: {red: {carried: {$count: 0}, units: {r1: {loyalty: fanatical}}}}}}

- id: academy-refusals
  rule: tw.academy.train
  about: Five places, on the home world, for troops, in one subject, and never for a Clan.
  state: *cadets
  orders:
    red: [{train: [Cadets, Flyers]}, {train: Pickets}, {train: Ark}, {train: Cadets}, {train: Flyers, in: loyalty}]
    wolf: [{train: Anyone}]
    blue: [{train: Anyone}]
  expect:
    check:
      red: {errors: ["~takes 5", "~must be on Redhome", "~is a ship", "~uses the academy", "~uses the academy"]}
      wolf: {errors: ["~Clans use no"]}
      blue: {errors: ["~no academy"]}

- id: training-an-ally
  rule: [tw.academy.train, tw.treaty.alliance]
  about: The host orders it and pays. A secret ally is not admitted.
  state:
    treaties: {t: {kind: alliance, parties: [red, green]}, s: {kind: alliance, parties: [red, blue], secret: true}}
    works: {academies: {red: {world: redhome}}}
    factions:
      green: {units: {g1: {name: Guests, world: redhome, battalions: [{type: light mech}]}}}
      blue: {units: {b1: {name: Strangers, world: redhome, battalions: [{type: light mech}]}}}
  orders: {red: [{train: Guests}, {train: Strangers}]}
  expect:
    check: {red: {errors: ["~public alliance"]}}
    ledger: {red: {credits: {tw.academy.train: -250}}, green: {credits: {tw.academy.train: absent}}}
    views: {blue: {works: {academies: {red: {courses: {$count: 0}}}}}}
  then:
    - expect: {events: [{kind: academy_drilled, to: green, progress: [Guests is now regular]}]}

- id: leaving-the-academy
  rule: tw.academy.interrupt
  about: The first turn and both fees are lost.
  state: *cadets
  orders: {red: [{train: Cadets}]}
  then:
    - orders: {red: [{transport: Cadets, to: Redfield}]}
      expect:
        ledger: *fee
        events: [{kind: academy_left, unit: Cadets}]
        state:
          works: {academies: {red: {courses: {$count: 0}}}}
          factions: {red: {carried: {$count: 0}, units: {r1: {battalions: [{stars: 0}, {}, {}]}}}}

- id: fighting-does-not-interrupt-training
  rule: tw.academy.interrupt
  about: The cadets are attacked in the second turn of their course, and finish it.
  state:
    works: {academies: {red: {world: redgate, courses: {r1: {subject: loyalty, turns: 1, battalions: 1}}}}}
    factions:
      red: {capital: redgate, units: {r1: {name: Cadets, world: redgate, battalions: [{type: assault mech}]}}}
      blue: {units: {b1: {name: Raiders, world: redgate, at: port, battalions: [{type: assault mech}]}}}
    hexes: {"500506": {worlds: {redgate: {held: {port: blue}}}}}
  orders: {red: [{train: Cadets, in: loyalty}], blue: [{assault: Redgate, with: Raiders, at: base}]}
  dice: [{purpose: assault, roll: 7}]
  expect: {events: [{kind: battle}], state: {factions: {red: {units: {r1: {loyalty: fanatical}}}}}}

- id: a-captured-academy
  rule: tw.academy.interrupt
  about: It is destroyed, and its captor still has only its own.
  state:
    works: {academies: {red: {world: redgate}, blue: {world: bluehome}}}
    factions:
      red: {capital: redgate}
      blue: {units: {b1: {name: Raiders, world: redgate, at: port, battalions: [{type: light mech}]}}}
    hexes: {"500506": {worlds: {redgate: {held: {port: blue}}}}}
  orders: {blue: [{assault: Redgate, with: Raiders, at: city}]}
  expect:
    events: [{kind: academy_razed, to: red}]
    state: {works: {academies: {red: absent, blue: {world: bluehome}}}}

- id: an-academy-does-not-give-a-hidden-world-away
  rule: [tw.academy.train, tw.treaty.alliance]
  about: Of Green's two allies, only Blue has found its home world.
  state:
    treaties: {a: {kind: alliance, parties: [red, green]}, b: {kind: alliance, parties: [blue, green]}}
    hexes: {"498505": {worlds: {greenhome: {hidden: true}}}}
    factions: {blue: {charted: [greenhome]}}
    works: {academies: {green: {world: greenhome}}}
  expect:
    views:
      red: {works: {academies: {$count: 0}}}
      blue: {works: {academies: {green: {world: greenhome}}}}
      green: {works: {academies: {green: {world: greenhome}}}}

- id: training-and-moving-is-warned-of
  rule: tw.academy.interrupt
  state: *cadets
  orders: {red: [{train: Cadets}, {transport: Cadets, to: Redfield}]}
  expect:
    check: {red: {errors: [], warnings: [~You both train and move Cadets.]}}
    outcomes: {red: [failed, done]}

- id: moving-in-mid-course-is-warned-of
  rule: tw.academy.interrupt
  about: A change of location is not, since the unit stays on the world.
  state:
    works: {academies: {red: {world: redhome}}}
    factions:
      red:
        units:
          r1: {name: Cadets, world: redhome, battalions: [{type: light mech}]}
          r2: {name: Ark, world: redhome, hull: {type: union}}
  orders: {red: [{train: Cadets}, {deploy: Cadets, to: city}]}
  expect: {check: {red: {errors: [], warnings: []}}}
  then:
    - orders: {red: [{move: [Cadets, Ark], to: Redhome, at: orbit}]}
      expect: {check: {red: {errors: [], warnings: {$has: [~You both train and move Cadets.]}}}}
