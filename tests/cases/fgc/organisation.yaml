- id: standing-orders-carry-over
  rule: fgc.admin.orders
  about: Each line stands or fails alone, names are looked up, and all hold until changed.
  standing:
    red: {Retreat When: 30%, engage_transit: sometimes, target_priority: Blue Realm, pursue: null,
          retreat_to: red field}
  expect:
    outcomes: {red: [done, refused, done, refused, done]}
    events: [{kind: adopted, to: red, outcome: {order: "Standing order retreat_when: 30%"}}]
  then:
    - standing: {red: {target_priority: None}}
      expect:
        state: {factions: {red: {standing: {retreat_when: 30%, target_priority: none, retreat_to: Redfield}}}}

- id: stance-and-reset
  rule: fgc.admin.orders
  about: Units and hexes keep their own standing orders, adding to them, until reset.
  state: &corps
    factions:
      red:
        units:
          r1: {name: Guards, formation: First Corps, fp: 1, hex: "1010"}
          r2: {name: Lancers, formation: First Corps, fp: 1, hex: "1010"}
          r3: {name: Hussars, fp: 1, hex: "1011"}
  orders:
    red: [{stance: [First Corps, Redgate], retreat_when: 80%}, {stance: Guards, pursue: yes}]
  expect:
    state:
      factions:
        red:
          units: {r1: {standing: {retreat_when: 80%, pursue: true}}, r2: {standing: {retreat_when: 80%}}}
          hex_standing: {"1012": {retreat_when: 80%}}
  then:
    - orders: {red: [{stance: hex 1012, reset: yes}, {stance: Guards, reset: yes, defend: no}]}
      expect:
        state:
          factions:
            red:
              hex_standing: {$count: 0}
              units: {r1: {standing: {retreat_when: null, defend: false}}, r2: {standing: {retreat_when: 80%}}}

- id: stance-refusals
  rule: fgc.admin.orders
  about: Two orders for one setting clash. A stance needs a subject and something to set.
  state: *corps
  orders:
    red:
      - {stance: First Corps, retreat_when: 80%}
      - {stance: Guards, retreat_when: 20%}
      - {stance: Hussars}
      - {stance: Hussars, buy_mp: 3}
      - {stance: Husars, pursue: yes}
      - {stance: [], pursue: yes}
  expect:
    check:
      red:
        errors: ["~“retreat_when” for Guards, on lines 1 and 2", "~lines 1 and 2", "~Add a standing order",
                 "~for the whole faction", "~Did you mean “Hussars”", "~at least one"]

- id: rename-and-regroup
  rule: fgc.admin.orders
  about: Units and formations take new names, odd characters and all, which work from the next turn.
  state: *corps
  orders:
    red:
      - {rename: Guards, to: "Smith & Sons <3 | {{ x }}"}
      - {rename: first corps, to: Old Corps}
      - {regroup: Hussars, into: Reserve}
      - {rename: Lancers, to: LANCERS}
  expect:
    outcomes: {red: [done, done, done, done]}
    state:
      factions:
        red:
          units:
            r1: {name: "Smith & Sons <3 | {{ x }}", formation: Old Corps}
            r2: {name: LANCERS, formation: Old Corps}
            r3: {formation: Reserve}
  then:
    - orders: {red: [{regroup: Reserve, into: old corps}, {regroup: Lancers, into: none}]}
      expect:
        state: {factions: {red: {units: {r2: {formation: ""}, r3: {formation: Old Corps}}}}}

- id: rename-refusals
  rule: fgc.admin.orders
  about: A name must be usable in orders, and mean one thing.
  state: *corps
  orders:
    red:
      - {rename: Guards, to: "lancers!"}
      - {rename: Guards, to: r3}
      - {rename: Guards, to: First Corps}
      - {rename: Guards, to: All at Redhome}
      - {rename: Guards, to: Hex 1012}
      - {rename: Guards, to: "***"}
      - {rename: Guards, to: "Gu\x01ards"}
      - {rename: all at Redhome, to: Everyone}
      - {regroup: Guards, into: Hussars}
      - {rename: Guards, to: Élite}
      - {rename: Hussars, to: elite}
  expect:
    check:
      red:
        errors: ["~your unit Lancers", "~your unit Hussars", "~your formation First Corps",
                 "~means something else", "~means something else", "~needs a letter", "~invisible",
                 "~one unit or one formation", "~your unit Hussars", "~lines 10 and 11", "~lines 10 and 11"]

- id: rename-meets-a-new-unit
  rule: fgc.admin.orders
  about: A name that a newly built unit took this turn is not given to another.
  state:
    hexes: {"1010": {worlds: {redhome: {improvements: [{kind: MF}]}}}}
    factions: {red: {rp: 20, units: {r1: {name: Guards, fp: 1, hex: "1010"}}}}
  orders:
    red: [{build: light mech company, at: Redhome, name: Blades}, {rename: Guards, to: Blades}]
  expect:
    outcomes: {red: [done, failed]}
    state: {factions: {red: {units: {r1: {name: Guards}}}}}
