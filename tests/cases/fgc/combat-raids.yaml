- id: raid-muster
  rule: fgc.combat.raid-defence
  about: A pirate entry takes 2 off the muster. The public sees only the FP that mustered.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 8, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate}
          b2: {name: Blue 2, fp: 10, hex: "1013", world: bluegate}
  orders:
    red: [{raid: Bluegate, with: Red 1, pirate: true}]
  dice:
    - {purpose: pirate transit, roll: 9}
    - {purpose: raid muster, roll: 6}
    - {purpose: ground combat, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, raid: {muster_modifier: -2, muster_percent: 80, mustered: 6.4}}
    no_events: [{to: public, words: ~Blue 1}, {to: red, words: ~Blue 1}]
    views: {red: {own: {sightings: [{fp: 6.4, units: []}]}}}

- id: raid-slips-past-air-defence
  rule: fgc.combat.raid
  about: On a 9 fighters cannot touch the raid.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 4, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate, arm: aerospace}
  orders:
    red: [{raid: Bluegate, with: Red 1}]
  dice:
    - {purpose: raid transit, roll: 9}
    - {purpose: raid muster, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, result: unopposed}
    outcomes: {red: [done]}
    state:
      factions: {red: {units: {r1: {world: redgate}}}}

- id: raid-intercepted
  rule: fgc.combat.raid
  about: On an 8 fighters join the muster, within the same limit.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 8, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate, arm: aerospace}
          b2: {name: Blue 2, fp: 20, hex: "1013", world: bluegate}
  orders:
    red: [{raid: Bluegate, with: Red 1}]
  standing: {red: {salvage_use: bank}, blue: {salvage_use: bank}}
  dice:
    - {purpose: raid transit, roll: 8}
    - {purpose: raid muster, roll: 7}
    - {purpose: ground combat, roll: 5}
  expect:
    events:
      - {kind: battle, to: public, raid: {mustered: 8}}
    ledger: {blue: {FP: {fgc.combat.simple: -2}}}
    state:
      factions: {blue: {units: {b1: {fp: 19}, b2: {fp: 19}}}}
    outcomes: {red: [failed, done]}

- id: raid-aborted
  rule: fgc.combat.raid-defence
  about: Raiders told to can leave unharmed before the muster.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 8, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate}
  orders:
    red: [{raid: Bluegate, with: Red 1, abort_raid: when detected}]
  dice:
    - {purpose: raid transit, roll: 5}
  expect:
    events:
      - {kind: battle, to: public, result: aborted, raid: {muster: null}}
    state:
      factions: {red: {units: {r1: {fp: 8, world: redgate}}}}

- id: raids-share-a-garrison
  rule: fgc.combat.raid-defence
  about: A garrison too small for both musters is divided in proportion.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 8, hex: "1012", world: redgate}
      green:
        permanent_mp: 200
        units:
          g1: {name: Green 1, fp: 4, hex: "0913", world: greenhome}
      blue:
        units:
          b1: {name: Blue 1, fp: 6, hex: "1013", world: bluegate}
  orders:
    red: [{raid: Bluegate, with: Red 1}]
    green: [{raid: Bluegate, with: Green 1}]
  dice:
    - {purpose: raid transit, roll: 9}
    - {purpose: raid muster, roll: 7}
    - {purpose: ground combat, roll: 5}
  expect:
    events:
      - {kind: battle, to: public, factions: [red, blue], raid: {mustered: 4}}
      - {kind: battle, to: public, factions: [green, blue], raid: {mustered: 2}}

- id: marines-cannot-raid
  rule: fgc.fp.marines
  about: Marines alone cannot reach anything on a planet.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 4, hex: "1012", world: redgate, arm: marine}
  orders:
    red: [{raid: Bluegate, with: Red 1}]
  expect:
    outcomes: {red: [refused]}

- id: salvage-raid
  rule: fgc.combat.raid-salvage
  about: Successful raiders roll at +2 for their share, and the holder has the rest.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 10, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate}
  orders:
    red: [{raid: Bluegate, with: Red 1}]
  dice:
    - {purpose: raid transit, roll: 9}
    - {purpose: raid muster, roll: 7}
    - {purpose: ground combat, role: red, roll: 10}
    - {purpose: ground combat, role: blue, roll: 7}
    - {purpose: ground critical check, roll: 2}
    - {purpose: salvage, roll: 5}
    - {purpose: raid salvage, roll: 6}
  expect:
    events:
      - {kind: battle, to: public, salvage: {pool: 10, amount: 1, shares: {red: 0.75, blue: 0.25}}}

- id: resource-raid
  rule: fgc.order.resource-raid
  about: A small raid takes its own FP in RP.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 2, hex: "1012", world: redgate}
    hexes:
      "1013":
        worlds:
          bluegate: {improvements: [{kind: MF}, {kind: MF}, {kind: SY}]}
          bluemoon: {name: Bluemoon, status: control world, owner: blue}
  orders:
    red: [{raid: Bluegate, with: Red 1}]
  expect:
    ledger: {red: {RP: {fgc.order.resource-raid: 2}}, blue: {RP: {fgc.order.resource-raid: -2}}}

- id: resource-raid-large
  rule: fgc.order.resource-raid
  about: A large one takes the hex's whole output.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 6, hex: "1012", world: redgate}
    hexes:
      "1013":
        worlds:
          bluegate: {improvements: [{kind: MF}, {kind: MF}, {kind: SY}]}
          bluemoon: {name: Bluemoon, status: control world, owner: blue}
  orders:
    red: [{raid: Bluegate, with: Red 1}]
  expect:
    events:
      - {kind: battle, to: public, raid: {loot: 2.5}}
      - {kind: plundered, to: blue, paid: 2.5}

- id: resource-raids-share
  rule: fgc.order.resource-raid
  about: Two raids share an output too small for both.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 6, hex: "1012", world: redgate}
      green:
        permanent_mp: 200
        units:
          g1: {name: Green 1, fp: 4, hex: "0913", world: greenhome}
    hexes:
      "1013":
        worlds:
          bluegate: {improvements: [{kind: MF}, {kind: MF}, {kind: SY}]}
          bluemoon: {name: Bluemoon, status: control world, owner: blue}
  orders:
    red: [{raid: Bluegate, with: Red 1}]
    green: [{raid: Bluemoon, with: Green 1}]
  expect:
    ledger: {red: {RP: {fgc.order.resource-raid: 1.5}}, green: {RP: {fgc.order.resource-raid: 1}}}

- id: loot-beyond-the-bank
  rule: fgc.order.resource-raid
  about: What the victim cannot pay becomes a debt.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 6, hex: "1012", world: redgate}
      blue:
        debt: 4.75
    hexes:
      "1013":
        worlds:
          bluegate: {improvements: [{kind: MF}, {kind: MF}, {kind: SY}]}
          bluemoon: {name: Bluemoon, status: control world, owner: blue}
  orders:
    red: [{raid: Bluegate, with: Red 1}]
  expect:
    state:
      factions: {blue: {rp: 0, debt: 2.5}}

- id: destroy-raid-disables
  rule: fgc.order.destroy-raid
  about: A roll up to 10 is the number of turns offline.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 3, hex: "1012", world: redgate}
    hexes:
      "1013":
        worlds:
          bluegate: {improvements: [{kind: MF}, {kind: MF}, {kind: SY}]}
          bluemoon: {name: Bluemoon, status: control world, owner: blue}
  orders:
    red: [{raid: Bluegate, with: Red 1, target: MF}]
  dice:
    - {purpose: demolition, roll: 4}
  expect:
    state:
      hexes: {"1013": {worlds: {bluegate: {improvements: [{offline_until: 5}, {offline_until: 0}, {}]}}}}

- id: destroy-raid-in-orbit
  rule: fgc.order.destroy-raid
  about: Space forces always defend a shipyard, and an 11 destroys it.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 6, hex: "1012", world: redgate, arm: aerospace}
      blue:
        units:
          b1: {name: Blue 1, fp: 2, hex: "1013", world: bluegate, arm: aerospace}
          b2: {name: Blue 2, fp: 30, hex: "1013", world: bluegate}
    hexes:
      "1013":
        worlds:
          bluegate: {improvements: [{kind: MF}, {kind: MF}, {kind: SY}]}
          bluemoon: {name: Bluemoon, status: control world, owner: blue}
  orders:
    red: [{raid: Bluegate, with: Red 1, target: SY}]
  dice:
    - {purpose: raid transit, roll: 9}
    - {purpose: raid muster, roll: 7}
    - {purpose: space combat, roll: 7}
    - {purpose: demolition, roll: 11}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{volleys: [{fp: 6}, {fp: 2}], arena: space}]}
    state:
      hexes: {"1013": {worlds: {bluegate: {improvements: {$count: 2}}}}}

- id: recon-raid
  rule: fgc.order.recon-raid
  about: Successful scouts tell their owner, and no one else, what is in the system.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 1, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate, arm: aerospace}
  orders:
    red: [{raid: Bluegate, with: Red 1, for: recon}]
  dice:
    - {purpose: raid transit, roll: 9}
    - {purpose: raid muster, roll: 7}
  expect:
    events:
      - {kind: reconnaissance, to: red, forces: [{faction: blue, fp: 20, units: [Blue 1]}]}
    views: {red: {own: {sightings: [{fp: 20, world: bluegate}]}}}
    no_events: [{to: public, words: ~Blue 1}]

- id: recon-raid-beaten
  rule: fgc.order.recon-raid
  about: Beaten scouts learn nothing more.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 1, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate}
  orders:
    red: [{raid: Bluegate, with: Red 1, for: recon}]
  dice:
    - {purpose: raid transit, roll: 9}
    - {purpose: raid muster, roll: 7}
    - {purpose: ground combat, roll: 7}
  expect:
    no_events: [{kind: reconnaissance}]
    outcomes: {red: [failed]}
