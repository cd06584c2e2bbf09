- id: a-lab-and-its-first-project
  rule: [tw.lab.build, tw.tech.research]
  about: The lab is ready for turn 4. Mech 2 costs 4,000 and is known in turn 8, when the order goes on to mech 3.
  state: {turn: 1, factions: {red: {credits: 30000}}}
  orders: {red: [{construct: lab}, {research: mech}, {construct: lab, at: Redgate}]}
  expect:
    outcomes: {red: [under way, refused, refused]}
    ledger: {red: {credits: {tw.lab.build: -10000}}}
    views: {blue: {works: {labs: {$count: 0}}}}
  then:
    - {}
    - expect: {events: [{kind: lab_opened, to: red}]}
    - orders: {red: [{research: mech, repeat: true}, {construct: lab}]}
      expect: {check: {red: {errors: ["~only one"]}}, ledger: {red: {credits: {tw.tech.research: -4000}}}}
    - {}
    - expect: {state: {factions: {red: {tech: {mech: absent}}}}}
    - expect: {state: {factions: {red: {tech: {mech: 2}}}}}
    - expect: {ledger: {red: {credits: {tw.tech.research: -6000}}}}

- id: razing-your-own-lab
  rule: tw.lab.build
  about: No other can be started in the same turn.
  state: {turn: 4, works: {labs: {red: {world: redhome}}}, factions: {red: {credits: 30000}}}
  orders: {red: [{raze: lab}, {construct: lab}], blue: [{raze: lab}]}
  expect: {outcomes: {red: [done, refused], blue: [refused]}, state: {works: {labs: {$count: 0}}}}

- id: a-captured-lab
  rule: tw.lab.build
  about: A captor with a lab learns all in which the loser led. The loser forgets nothing.
  state:
    works: {labs: {red: {world: redgate, project: vehicle, level: 2, due: 4}, blue: {world: bluehome}}}
    factions: &rivals
      red: {capital: redgate, tech: {mech: 4, fighter: 2}, advances: [hull sealant]}
      blue: {credits: 20000, tech: {fighter: 3}, units: {b1: {name: Raiders, world: redgate, at: port, battalions: [{type: light mech}]}}}
    hexes: &landed {"500506": {worlds: {redgate: {held: {port: blue}}}}}
  orders: &conquest {blue: [{assault: Redgate, with: Raiders, at: city}]}
  expect:
    state:
      works: {labs: {red: absent}}
      factions: {red: {tech: {mech: 4}}, blue: {tech: {mech: 4, fighter: 3, vehicle: absent}, advances: [hull sealant]}}

- id: captured-technology-waits-for-a-lab
  rule: tw.lab.build
  about: Blue can use it from the turn in which its own lab opens.
  state: {turn: 3, works: {labs: {red: {world: redgate}}}, factions: *rivals, hexes: *landed}
  orders: *conquest
  expect: {events: [{kind: technology_gained, to: blue, dormant: true}], state: {factions: {blue: {tech: {mech: absent}}}}}
  then:
    - orders: {blue: [{construct: lab}], red: [{construct: lab}]}
      expect: {check: {red: {errors: ["~do not hold"]}}}
    - {}
    - expect: {state: {factions: {blue: {tech: {mech: absent}}}}}
    - expect: {state: {works: {dormant: {$count: 0}}, factions: {blue: {tech: {mech: 4}, advances: [hull sealant]}}}}

- id: a-raid-steals-one-level
  rule: tw.tech.research
  about: The thief rises one level, not to the victim's.
  tables: {raids: {base: {technology grab: 50}}}
  state:
    works: {labs: {red: {world: redgate}, blue: {world: bluehome}}}
    factions:
      red: {capital: redgate, tech: {mech: 4}}
      blue:
        units:
          b1: {name: Raiders, world: bluegate, battalions: [{type: light mech}]}
          b2: {name: Ark, world: bluegate, hull: {type: union}}
          b3: {name: Star, world: bluegate, hull: {type: merchant}}
  orders: {blue: [{raid: Redgate, for: technology grab, with: Raiders}]}
  dice: [{purpose: raid, roll: 1}]
  expect: {state: {factions: {red: {tech: {mech: 4}}, blue: {tech: {mech: 2}}}}}

- id: research-refusals
  rule: [tw.tech.research, tw.tech.gates]
  about: One project at a time, up to level 7, and each advance after what it needs.
  state:
    turn: 4
    works: {labs: {red: {world: redhome}, wolf: {world: wolfhome}}}
    factions: {red: {credits: 90000, tech: {mech: 7}}, wolf: {credits: 90000, advances: [battle armour]}}
  orders:
    red: [{research: mech}, {research: warships}, {research: battle armor}, {research: magic}, {research: ASF}, {research: vehicle}]
    wolf: [{research: advanced battle armour}, {research: battle armour}]
  expect:
    check:
      red: {errors: ["~highest level", "~jumpship 7", "~first capture", "~no technology", "~uses your lab", "~uses your lab"]}
      wolf: {errors: ["~Inner Sphere adopts", "~already have"]}

- id: technology-gates
  rule: tw.tech.gates
  about: Red lacks the research for each line. Blue has it.
  state:
    turn: 4
    factions:
      red: {credits: 90000, tech: {mech: 6, fighter: 3}}
      blue: {credits: 90000, tech: {mech: 7, fighter: 4}, advances: [battle armour]}
      wolf: {credits: 90000, tech: {mech: 7, fighter: 7}}
    hexes:
      "500510": {worlds: {redhome: {factories: {f: {size: 5, lines: [{product: light mech, make: front line}]}}}}}
      "500500": {worlds: {bluehome: {factories: {f: {size: 5}}}}}
      "500498": {worlds: {wolfhome: {factories: {f: {size: 5}}}}}
  orders:
    red:
      - {construct: lam, at: Redhome}
      - {construct: omni heavy mech, at: Redhome}
      - {construct: battle armour, at: Redhome}
      - {construct: star league heavy mech, at: Redhome}
      - {construct: second line heavy mech, at: Redhome}
      - {build: light mech}
    blue: [{construct: lam, at: Bluehome}, {construct: omni heavy mech, at: Bluehome}, {construct: battle armour, at: Bluehome}]
    wolf: [{construct: lam, at: Wolfhome}, {construct: heavy mech, at: Wolfhome}]
  expect:
    check: {red: {errors: ["~fighter 4", "~mech 7", "~battle armour", "~only be found", "~Only Clans", "~Omnis need"]}}
    outcomes: {blue: [under way, under way, under way], wolf: [refused, under way]}
    state: {hexes: {"500498": {worlds: {wolfhome: {factories: {f: {lines: [{make: front line}]}}}}}}}

- id: battle-armour-spreads
  rule: tw.tech.gates
  about: Blue destroys some Elementals and researches their armour. Then the Clans may improve on it.
  state:
    turn: 3
    works: {labs: {blue: {world: bluehome}, wolf: {world: wolfhome}}}
    factions:
      blue: {credits: 20000, units: {b1: {name: Guards, world: bluehome, battalions: [{type: assault mech}, {type: assault mech}, {type: assault mech}]}}}
      wolf: {credits: 20000, advances: [battle armour], units: {w1: {name: Toads, world: bluehome, at: port, battalions: [{type: battle armour, make: front line, wounds: 59}]}}}
    hexes: {"500500": {worlds: {bluehome: {held: {port: wolf}}}}}
  orders: {blue: [{assault: Bluehome, with: Guards, at: port}]}
  dice: [{purpose: assault, roll: 12}]
  expect: {events: [{kind: armour_sampled, to: blue}], views: {wolf: {works: {samples: []}}}}
  then:
    - orders: {blue: [{research: battle armour}]}
    - {}
    - {}
    - expect: {events: [{kind: armour_adopted, to: wolf}], state: {factions: {blue: {advances: [battle armour]}}}}
    - orders: {wolf: [{research: advanced battle armour}]}
      expect: {outcomes: {wolf: [under way]}}

- id: a-clan-destroys-lam-lines
  rule: tw.tech.clan-lam
  about: Those in store go too, and other lines are spared.
  state: &lams
    works: {stored: [{faction: wolf, world: wolfhome, product: lam}]}
    hexes: {"500496": {worlds: {wolfgate: {factories: {f: {size: 3, lines: [{product: lam}, {product: light mech}]}}}}}}
  expect:
    state:
      works: {stored: []}
      factions: {wolf: {honor: 50}}
      hexes: {"500496": {worlds: {wolfgate: {factories: {f: {lines: [{product: light mech}]}}}}}}

- id: a-clan-keeps-lam-lines
  rule: tw.tech.clan-lam
  about: Each costs honor every turn.
  state: *lams
  standing: {wolf: {captured_lam_lines: keep}}
  expect: {ledger: {wolf: {honor: {tw.tech.clan-lam: -2}}}}
  then:
    - expect: {state: {factions: {wolf: {honor: 46}}}}
