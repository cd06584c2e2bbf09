# Green is the provider unless a case says otherwise.
- id: comms-provider-contract-and-fees
  rule: [fgc.comms.provider, fgc.comms.fees]
  about: An offer is accepted next turn. A homeworld zone counts as two more ICs in the fee.
  tables: &on {comms: {in_play: true}}
  state:
    factions: {green: {comms: {hpg: primary}}}
    hexes:
      "0913": {worlds: {greenhome: {improvements: [{kind: IC}]}}}
      "3030": {worlds: {zone: {name: Zone, status: homeworld zone, owner: green}}}
  orders:
    green: [{serve: red, per_hex: 0.1, per_ic: 0.2}]
    red: [{subscribe: green}]
    blue: [{serve: red}]
  expect:
    outcomes: {green: [under way], red: [refused], blue: [refused]}
    events: [{kind: hpg_contract, to: red, what: offered, fee: 0.9}]
    views: {blue: {comms: {offers: {$count: 0}}}, public: {factions: {green: {comms: absent}}}}
  then:
    - orders: {red: [{subscribe: green}]}
      expect: {state: {factions: {red: {comms: {provider: green}}}}}
    - expect:
        check: {red: {budget: {RP: {available: 6.6}}}}
        ledger: {red: {RP: {fgc.comms.fees: -0.9}}, green: {RP: {fgc.comms.fees: 0.9}}}

- id: comms-fee-is-capped-by-income
  rule: fgc.comms.fees
  about: A client never pays more than it earns.
  tables: *on
  state: {factions: {red: {comms: {provider: green, terms: {per_hex: 9}}}}}
  expect: {ledger: {red: {RP: {closing: 0}}, green: {RP: {fgc.comms.fees: 2.5}}}}

- id: comms-terms-changed-under-the-pen
  rule: fgc.comms.provider
  about: A client signs only the terms that it saw.
  tables: *on
  state: {factions: {green: {comms: {hpg: primary, offers: {red: {}}}}}}
  orders: {green: [{serve: red, per_hex: 5}], red: [{subscribe: green}]}
  expect: {outcomes: {red: [failed]}, state: {factions: {red: {comms: {provider: null}}}}}

- id: comms-secondary-network-limit
  rule: fgc.comms.provider
  about: A secondary of three hexes serves six. Of two who sign at once, the smaller fits.
  tables: *on
  state: {factions: {red: {comms: {hpg: secondary, offers: {blue: {}, green: {}}}}}}
  orders: {blue: [{subscribe: red}], green: [{subscribe: red}]}
  expect: {outcomes: {blue: [failed], green: [done]}}
  then:
    - orders: {red: [{serve: blue}]}
      expect: {check: {red: {errors: ["~too small"]}}}

- id: comms-ic-build-times
  rule: [fgc.comms.provider, fgc.hex.ic]
  about: An IC takes a secondary two turns and a tertiary four. A client builds none.
  tables: *on
  state:
    factions:
      red: {rp: 99, comms: {hpg: secondary}}
      blue: {rp: 99}
      green: {rp: 99, comms: {hpg: client}}
  orders:
    red: [{improve: Redhome, with: IC}]
    blue: [{improve: Bluehome, with: IC}]
    green: [{improve: Greenhome, with: IC}]
  expect:
    outcomes: {green: [refused]}
    events: [{kind: work_progress, to: red, ready: 3}, {kind: work_progress, to: blue, ready: 5}]
  then:
    - orders: {blue: [{improve: Bluegate, with: IC}]}
      expect: {check: {blue: {errors: ["~another IC"]}}}

- id: outage-decay
  rule: fgc.comms.blanket
  about: A realm of 40 RP is cut off. The loss eases by ten points to 25%, until it is lifted.
  tables: {comms: {in_play: true}, economy: {worlds: {national capital: 39.5}}}
  state: {factions: {red: {comms: {provider: green}}, green: {comms: {hpg: primary}}}}
  orders: {green: [{blackout: red}]}
  expect:
    events:
      - {kind: realm_outage, to: public, begins: true}
      - {kind: outage_effects, to: red, percent: 75, own_intel: -4, outsider_intel: -2}
    views: {public: {hexes: {"1011": {worlds: {redfield: {outage: {since: 2}}}}}}}
  then:
    - expect:
        check: {red: {budget: {RP: {available: 50}}}}
        ledger: {red: {RP: {fgc.econ.income: 40, fgc.comms.blanket: -30}}}
        events: [{kind: outage_effects, to: red, percent: 65, own_intel: -3, outsider_intel: -1}]
    - expect:
        ledger: {red: {RP: {fgc.econ.income: 40, fgc.comms.blanket: -26}}}
        events: [{kind: outage_effects, to: red, percent: 55, own_intel: -2, outsider_intel: 0}]
    - expect:
        ledger: {red: {RP: {fgc.econ.income: 40, fgc.comms.blanket: -22}}}
        events: [{kind: outage_effects, to: red, percent: 45, own_intel: -1, outsider_intel: 0}]
    - expect:
        ledger: {red: {RP: {fgc.econ.income: 40, fgc.comms.blanket: -18}}}
        events: [{kind: outage_effects, to: red, percent: 35, own_intel: 0, outsider_intel: 0}]
    - expect:
        ledger: {red: {RP: {fgc.econ.income: 40, fgc.comms.blanket: -14}}}
        events: [{kind: outage_effects, to: red, percent: 25, own_intel: 0, outsider_intel: 0}]
    - expect:
        ledger: {red: {RP: {fgc.econ.income: 40, fgc.comms.blanket: -10}}}
        events: [{kind: outage_effects, to: red, percent: 25, own_intel: 0, outsider_intel: 0}]
    - expect:
        ledger: {red: {RP: {fgc.econ.income: 40, fgc.comms.blanket: -10}}}
        events: [{kind: outage_effects, to: red, percent: 25, own_intel: 0, outsider_intel: 0}]
    - orders: {green: [{blackout: red, end: yes}]}
      expect: {state: {hexes: {"1011": {worlds: {redfield: {outage: null}}}}}}

- id: comms-no-escape-from-a-blackout
  rule: fgc.comms.blanket
  about: Only a provider cuts off its client, and the client cannot leave to dodge it.
  tables: *on
  state: {factions: {red: {comms: {provider: green}}}}
  orders: {green: [{blackout: red}], blue: [{blackout: red}], red: [{subscribe: green, end: yes}]}
  expect: {outcomes: {green: [done], blue: [refused], red: [failed]}}

- id: comms-blackout-ends-with-its-provider
  rule: fgc.comms.blanket
  about: A provider that has left the war holds no one.
  tables: *on
  state: {factions: {red: {comms: {provider: gone, cut_off_since: 1}}}}
  expect: {state: {factions: {red: {comms: {provider: null, cut_off_since: null}}}}}

- id: comms-hpg-construction
  rule: fgc.comms.hpg-build
  about: Three turns at 1, 3 or 5 RP, doubled in time for a secondary. The outage ends with it.
  tables: *on
  state:
    factions: {red: {rp: 20, comms: {hpg: primary}}, blue: {rp: 20, comms: {hpg: secondary}}}
    hexes:
      "1010": {worlds: {redhome: {hpg: destroyed}, moon: {name: Moon, owner: red, hpg: destroyed}}}
      "1014": {worlds: {bluefield: {hpg: destroyed}}}
  orders:
    red: [{hpg: Redhome}, {hpg: Moon}, {hpg: Redgate}, {hpg: Bluefield}]
    blue: [{hpg: Bluefield}]
  expect:
    outcomes: {red: [under way, under way, refused, refused]}
    ledger: {red: {RP: {fgc.comms.hpg-build: -6}}, blue: {RP: {fgc.comms.hpg-build: -3}}}
    events: [{kind: hpg_work, to: blue, ready: 7}]
  then:
    - expect: {state: {hexes: {"1010": {worlds: {moon: {outage: {cause: HPG outage}}}}}}}
    - expect: {state: {hexes: {"1010": {worlds: {moon: {hpg: working, outage: null}}}}}}

- id: comms-provider-ends-an-hpg
  rule: fgc.comms.hpg-loss
  about: A world loses income while its HPG is off, unless its hex has an IC.
  tables: *on
  state:
    factions: {red: {comms: {provider: green}}}
    hexes: {"1011": {worlds: {redfield: {improvements: [{kind: IC}]}}}}
  orders:
    green: [{hpg: Redhome, task: switch off}, {hpg: Redfield, task: destroy}]
    red: [{hpg: Redgate, task: destroy}]
  expect:
    outcomes: {green: [done, done], red: [refused]}
    state: {hexes: {"1011": {worlds: {redfield: {hpg: destroyed, outage: null}}}}}
  then:
    - orders: {green: [{hpg: Redhome, task: switch on}]}
      expect:
        ledger: {red: {RP: {fgc.comms.hpg-loss: -1.5}}}
        state: {hexes: {"1010": {worlds: {redhome: {outage: null}}}}}

- id: comms-raiders-wreck-an-hpg
  rule: fgc.comms.hpg-loss
  about: 6 FP at 50% deal the 3 damage that a control world's HPG takes. It needs troops there.
  tables: *on
  state: &raiders
    factions:
      red:
        permanent_mp: 50
        units: {r1: {name: Red Guards, fp: 6, hex: "1012", world: redgate}}
  orders:
    red: [{raid: Bluegate, with: Red Guards}, {hpg: Bluegate, task: attack}, {hpg: Bluehome, task: attack}]
  dice: [{purpose: hpg attack, roll: 8}]
  expect:
    outcomes: {red: [done, done, failed]}
    state: {hexes: {"1013": {worlds: {bluegate: {hpg: destroyed, outage: {since: 2}}}}}}

- id: comms-hpg-withstands-a-battle
  rule: fgc.comms.hpg-loss
  about: Less damage than its price leaves a station standing.
  tables: *on
  state: *raiders
  orders: {red: [{attack: Bluegate, with: Red Guards}, {hpg: Bluegate, task: attack}]}
  dice: [{purpose: hpg attack, roll: 7}]
  expect: {events: [{kind: hpg_work, what: withstood, damage: 2.4}]}

- id: comms-routing-spiral
  rule: fgc.comms.routing
  about: Hexes are tested clockwise from north, past an IC and a roll of 10, until ten are dark.
  tables: *on
  state: &hub
    factions:
      red:
        permanent_mp: 50
        units: {r1: {name: Red Guards, fp: 5, hex: "2019"}}
      blue: {rp: 24, comms: {hpg: primary}}
    hexes:
      "2020": {worlds: {hub: {name: Hub, owner: blue, status: control world, improvements: [{kind: IC}]}}}
      "2019": {worlds: {w2019: {name: World 2019}}}
      "2120": {worlds: {w2120: {name: World 2120}}}
      "2121": {worlds: {w2121: {name: World 2121, improvements: [{kind: IC}]}}}
      "2021": {worlds: {w2021: {name: World 2021, owner: blue, status: regional capital}}}
      "1921": {worlds: {w1921: {name: World 1921}}}
      "1920": {worlds: {w1920: {name: World 1920}}}
      "2018": {worlds: {w2018: {name: World 2018}}}
      "2119": {worlds: {w2119: {name: World 2119}}}
      "2219": {worlds: {w2219: {name: World 2219}}}
      "2220": {worlds: {w2220: {name: World 2220}}}
      "2221": {worlds: {w2221: {name: World 2221}}}
      "2122": {worlds: {w2122: {name: World 2122}}}
      "2022": {worlds: {w2022: {name: World 2022}}}
      "1922": {worlds: {w1922: {name: World 1922}}}
  orders: &wreck {red: [{raid: Hub, with: Red Guards, target: IC}]}
  dice:
    - {purpose: demolition, roll: 12}
    - {purpose: routing test, roll: 9}
    - {purpose: routing test, place: "2120", roll: 10}
    - {purpose: routing duration, roll: 4}
  expect:
    events:
      - kind: routing_lost
        to: public
        turns: 2
        dark: ["2019", "2021", "1921", "1920", "2018", "2119", "2219", "2220", "2221", "2122"]
  then:
    - expect: {ledger: {blue: {RP: {fgc.comms.routing: -0.75}}}}
    - expect:
        ledger: {blue: {RP: {fgc.comms.routing: -0.65}}}
        state: {comms: {routing: []}, hexes: {"2021": {worlds: {w2021: {outage: null}}}}}

- id: comms-routing-ends-with-a-new-ic
  rule: fgc.comms.routing
  about: Replacing the IC ends the outage early.
  tables: *on
  state: *hub
  orders: *wreck
  dice: [{purpose: demolition, roll: 12}, {purpose: routing duration, roll: 12}]
  then:
    - orders: {blue: [{improve: Hub, with: IC}]}
      expect: {events: [{kind: routing_restored, replaced: true}], state: {comms: {routing: []}}}

- id: comms-not-in-play
  rule: [fgc.comms.routing, fgc.comms.provider]
  about: By default a lost IC darkens nothing, an IC takes one turn and the orders are refused.
  state: *hub
  orders: {red: [{raid: Hub, with: Red Guards, target: IC}], green: [{peer: red, traffic: none}]}
  dice: [{purpose: demolition, roll: 12}]
  expect: {no_events: [{kind: routing_lost}], outcomes: {green: [refused]}}
  then:
    - orders: {blue: [{improve: Hub, with: IC}]}
      expect: {outcomes: {blue: [done]}}

- id: comms-no-peering-blocks-a-border
  rule: [fgc.comms.peering, fgc.comms.partial]
  about: Half of Red's border is blocked, so it loses 25%, easing by five points to 5%.
  tables: *on
  orders: {blue: [{peer: red, traffic: none}], red: [{peer: blue, traffic: full}]}
  expect:
    questions: {$count: 0}
    events: [{kind: borders_blocked, to: red, blocked: 1, border: 2, percent: 25}]
    state: {factions: {green: {comms: {blockage: null}}}}
  then:
    - expect: {ledger: {red: {RP: {fgc.comms.partial: -0.63}}}}
    - expect: {ledger: {red: {RP: {fgc.comms.partial: -0.5}}}}
    - {}
    - {}
    - expect: {events: [{kind: borders_blocked, to: red, percent: 5}]}
    - orders: {blue: [{peer: red}]}
      expect: {state: {factions: {red: {comms: {blockage: null}}}}}

- id: comms-a-third-of-the-border-is-no-blockage
  rule: fgc.comms.partial
  about: A dark hex blocks a border too. It is half of Green's, but only a third of Red's.
  tables: *on
  state:
    hexes:
      "1113": {worlds: {freehold: {owner: blue}}}
      "1013": {worlds: {bluegate: {hpg: destroyed}}}
  expect:
    state: {factions: {red: {comms: {blockage: null}}, green: {comms: {blockage: {blocked: 1}}}}}

- id: comms-worst-loss-alone
  rule: [fgc.comms.partial, fgc.comms.hpg-loss]
  about: A world with an outage of its own does not also pay for the border.
  tables: *on
  state:
    factions: {red: {comms: {peering: {blue: none}}}}
    hexes: {"1010": {worlds: {redhome: {hpg: destroyed}}}}
  then:
    - expect: {ledger: {red: {RP: {fgc.comms.hpg-loss: -1.5, fgc.comms.partial: -0.13}}}}

- id: comms-gm-rules-on-limited-peering
  rule: fgc.comms.peering
  about: Limited peering blocks a border unless the GM says that it does not.
  tables: *on
  orders: {red: [{peer: blue, traffic: inspected}, {peer: green, traffic: one way}]}
  gm: {peering-blue-red: open}
  expect:
    questions: {peering-green-red: {default: blocked}}
    events: [{kind: peering_set, to: blue, blocked: false}, {kind: peering_set, to: green, blocked: true}]
    state: {factions: {blue: {comms: {blockage: null}}, red: {comms: {blockage: {blocked: 1}}}}}

- id: comms-research
  rule: fgc.comms.upgrade
  about: Four PFs give only +3. A miss wastes the fee, and two successes make an advanced client.
  tables: *on
  state:
    factions: {red: {rp: 60, comms: {hpg: client}}}
    hexes:
      "1010": {worlds: {redhome: {improvements: [{kind: PF}, {kind: PF}, {kind: PF}, {kind: PF}]}}}
  orders: {red: [{advance: hpg, repeat: yes}, {advance: black box}]}
  dice: [{purpose: provider research, roll: 6}]
  expect: {outcomes: {red: [failed, refused]}, ledger: {red: {RP: {fgc.comms.upgrade: -15}}}}
  then:
    - dice: [{purpose: provider research, roll: 7}]
    - dice: [{purpose: provider research, roll: 7}]
      expect: {state: {factions: {red: {comms: {hpg: advanced client, steps: {$count: 0}}}}}}

- id: comms-secondary-needs-an-ic
  rule: fgc.comms.upgrade
  about: Finished research waits for an IC.
  tables: *on
  state:
    factions: {red: {rp: 60, comms: {steps: {hpg: 8}}}, blue: {comms: {steps: {hpg: 8}}}}
    hexes: {"1015": {worlds: {bluehome: {improvements: [{kind: IC}]}}}}
  orders: {red: [{advance: hpg}]}
  expect:
    check: {red: {errors: ["~Build an IC"]}}
    state: {factions: {red: {comms: {hpg: null}}, blue: {comms: {hpg: secondary}}}}

- id: comms-calibration-lapses
  rule: fgc.comms.calibration
  about: Class C is due after 3 turns and fails on 4. Class D, a year overdue, fails on 5.
  tables: *on
  state:
    turn: 13
    factions:
      red: {comms: {hpg: advanced client, station_class: C, calibrated: 10}}
      blue: {comms: {hpg: advanced client, calibrated: 1}}
      green: {comms: {hpg: secondary}}
  dice: [{purpose: calibration, roll: 5}]
  expect:
    events: [{kind: calibration_missed, to: red, fails_to: 4}]
    state: {factions: {red: {comms: {failed_since: null}}, blue: {comms: {failed_since: 14}}}}
  then:
    - orders: {green: [{calibrate: blue}], red: [{calibrate: blue}]}
      expect:
        outcomes: {green: [done], red: [refused]}
        no_events: [{kind: calibration_missed}]
        ledger: {blue: {RP: {fgc.comms.calibration: -1.88}}}
        state: {factions: {blue: {comms: {failed_since: null, calibrated: 14}}}}

- id: comms-equipment
  rule: [fgc.comms.equipment, fgc.comms.black-box]
  about: Three boxes cost six. The rating picks the model, and a secondary's HPGs take two turns.
  tables: *on
  state:
    factions:
      red: {rp: 99, comms: {hpg: secondary, black_box: primary}}
      blue: {rp: 99, comms: {black_box: secondary}}
    hexes: {"1010": {worlds: {redhome: {improvements: [{kind: MF}, {kind: BF}, {kind: BF}, {kind: BF}]}}}}
  orders:
    red:
      - {manufacture: black box 9, count: 3}
      - {manufacture: mobile hpg, count: 2}
      - {manufacture: black box 1A}
      - {manufacture: black box 10, count: 4}
    blue: [{manufacture: black box 1A}]
  expect:
    outcomes: {red: [done, under way, refused, refused]}
    check: {blue: {errors: ["~you have 0 at work"]}}
    ledger: {red: {RP: {fgc.comms.equipment: -70}}}
  then:
    - orders: {red: [{manufacture: black box 9}, {manufacture: black box 10}]}
      expect:
        outcomes: {red: [refused, refused]}
        state: {factions: {red: {comms: {equipment: {black box 9: 3, mobile HPG: 2}}}}}

- id: comms-deliveries
  rule: [fgc.comms.fees, fgc.comms.upgrade]
  about: A sale's story earns 0.25 RP each if the GM agrees. A box and teaching give a rating.
  tables: *on
  state:
    factions:
      red: {comms: {black_box: primary, equipment: {mobile HPG: 2, black box 9: 1}}}
      green: {comms: {equipment: {mobile HPG: 1}}}
  orders:
    red:
      - {deliver: mobile hpg, count: 2, to: blue, story: Post 12}
      - {deliver: black box 9, to: blue, teach: yes}
      - {deliver: black box 10, to: blue}
    green: [{deliver: mobile hpg, to: blue, story: Post 13}]
  gm: {hpg-sale-red: "yes"}
  expect:
    outcomes: {red: [done, done, refused]}
    ledger: {red: {RP: {fgc.comms.fees: 0.5}}, green: {RP: {fgc.comms.fees: absent}}}
    state: {factions: {blue: {comms: {black_box: limited, equipment: {mobile HPG: 3}}}}}

- id: comms-boxes-soften-a-diplomatic-outage
  rule: fgc.comms.black-box
  about: The GM rules two turns of silence. A secondary rating halves it, and a primary ignores it.
  tables: *on
  state:
    factions:
      red: {comms: {provider: green, black_box: secondary}}
      blue: {comms: {provider: green, black_box: primary}}
  orders: {green: [{blackout: red}, {blackout: blue}]}
  gm: {outage-diplomacy-red: "2", outage-diplomacy-blue: "2"}
  expect: {questions: {outage-diplomacy-red: {default: "0"}}}
  then:
    - orders: {red: [{ally: blue}], blue: [{ally: red}]}
      expect: {outcomes: {red: [refused], blue: [under way]}}
    - orders: {red: [{ally: blue}]}
      expect: {outcomes: {red: [done]}}

- id: comms-outage-hinders-spies
  rule: fgc.comms.blanket
  about: A realm that is cut off spies at -4, and outsiders spy on it at -2.
  tables: *on
  state: {factions: {red: {comms: {provider: green}}}}
  orders: {green: [{blackout: red}]}
  then:
    - orders: {red: [{spy: garrison, at: 1013}], blue: [{spy: garrison, at: 1012}]}
      dice: [{purpose: intelligence, roll: 9}]
      expect:
        outcomes: {red: [failed], blue: [failed]}
        events:
          - kind: spy_audit
            operations: {$has: [{spy: red, modifier: -4}, {spy: blue, modifier: -2}]}

- id: comms-calibrating-is-no-scout
  rule: fgc.comms.calibration
  about: A provider hears the same whether or not the other faction needed it.
  tables: {comms: {in_play: true}}
  state:
    factions:
      blue: {comms: {hpg: advanced client}}
      green: {comms: {hpg: secondary}}
  orders: {green: [{calibrate: blue}, {calibrate: red}]}
  expect:
    outcomes: {green: [done, done]}
    events: [{kind: calibrated, to: blue}]
    no_events: [{kind: calibrated, to: red}]
