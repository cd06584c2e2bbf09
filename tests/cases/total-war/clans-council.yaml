- id: clan-depose-and-elect
  rule: [tw.clan.ilkhan-vote, tw.clan.council]
  about: A majority deposes the ilKhan, and the next production turn elects another.
  state:
    turn: 5
    council: {ilkhan: wolf}
    factions: &three
      green: {name: Clan Adder, kind: clan, honor: 40}
  orders:
    bear: [{propose: depose, text: He is old}]
  expect:
    outcomes: {bear: [done]}
    questions: {motion-depose-wolf: {default: "yes"}}
    events: [{kind: council_motion, to: public, key: depose-wolf, turn: 6, words: "~He is old"}]
  then:
    - orders:
        green: [{vote: Depose Wolf, cast: yes}]
      expect:
        events: [{kind: council_voted, to: public, carried: true, ayes: [bear, green], noes: [wolf]}]
        state: {council: {ilkhan: null, election: 8, unseated: wolf, motions: {$count: 0}}}
    - orders:
        green: [{vote: ilkhan, for: Clan Adder}]
      expect:
        check: {green: {errors: ["~It is in turn 8"]}}
        ledger: {wolf: {credits: {tw.clan.ilkhan: absent}}}
    - orders:
        green: [{vote: ilkhan, for: Clan Adder}]
        wolf: [{vote: ilkhan, for: Clan Wolf}]
      expect:
        check: {wolf: {errors: ["~cannot stand"]}}
        questions: {ilkhan: absent}
        state: {council: {ilkhan: green, election: 0, unseated: null}}

- id: clan-tied-motion-fails
  rule: tw.clan.ilkhan-vote
  about: Khans abstain by default, but the proposer and the ilKhan need no order.
  state:
    factions: *three
    council: &deposing {ilkhan: wolf, motions: {depose-wolf: {business: depose, clan: wolf, proposers: [bear]}}}
  expect:
    events: [{kind: council_voted, carried: false, ayes: [bear], noes: [wolf], abstained: [green]}]
    state: {council: {ilkhan: wolf}}

- id: clan-standing-vote
  rule: tw.clan.ilkhan-vote
  state: {factions: *three, council: *deposing}
  standing: {green: {council_vote: yes}}
  expect:
    state: {council: {ilkhan: null}}

- id: clan-one-vote-each
  rule: tw.clan.council
  state: {factions: *three, council: *deposing}
  orders:
    green: [{vote: depose-wolf, cast: yes}, {vote: depose-wolf, cast: yes}]
    red: [{vote: depose-wolf, cast: yes}]
    bear: [{vote: absorb-wolf, cast: yes}, {vote: depose-wolf}, {propose: depose}]
  expect:
    outcomes: {green: [refused, refused], red: [refused], bear: [refused, refused, refused]}
    check: {bear: {errors: ["~Write “depose-wolf”", "~cast: yes", "~before the Council now"]}}
    state: {council: {ilkhan: wolf}}

- id: clan-election-with-no-votes
  rule: tw.clan.ilkhan-vote
  about: The GM breaks the tie, by default for the highest honor.
  state:
    turn: 4
    council: {election: 4}
    factions: {bear: {honor: 51}}
  expect:
    questions: {ilkhan: {default: bear}}
    state: {council: {ilkhan: bear}}

- id: clan-gm-puts-motions
  rule: tw.clan.council
  gm: {council-motions: "Elect Clan Wolf; resolution No more bidding away of warships"}
  expect:
    state: {council: {motions: {elect-wolf: {proposers: []}, resolution-2-gm-2: {business: resolution}}}}
  then:
    - orders: {bear: [{vote: resolution-2-gm-2, cast: no}]}
      expect:
        events: [{kind: council_voted, key: resolution-2-gm-2, carried: false}]
        state: {council: {ilkhan: wolf}}

- id: clan-gm-motion-out-of-order
  rule: [tw.clan.council, tw.clan.annihilation]
  gm: {council-motions: annihilate bear}
  expect:
    questions: {council-motions: {fault: "~has 50 honor"}}
    state: {council: {motions: {$count: 0}}}

- id: clan-gm-declines-a-motion
  rule: tw.clan.council
  orders: {wolf: [{propose: resolution, text: Ban the batchall}]}
  gm: {motion-resolution-2-wolf: "no"}
  expect:
    outcomes: {wolf: [failed]}
    no_events: [{kind: council_motion}]

- id: clan-bad-proposals
  rule: [tw.clan.council, tw.clan.annihilation]
  state: {factions: {bear: {honor: 1}}}
  orders:
    wolf:
      - {propose: annihilate, clan: Clan Bear}
      - {propose: absorb, clan: Red Realm}
      - {propose: absorb, clan: Clan Wolf}
      - {propose: absorb, clan: Clan Bear, by: Clan Bear}
      - {propose: depose}
      - {propose: resolution}
      - {propose: elect}
  expect:
    check:
      wolf:
        errors: ["~has 1 honor", "~not a Clan", "~your own Clan", "~absorb itself", "~no ilKhan", "~needs “text”", "~Add “clan”"]

- id: clan-absorption-needs-grounds
  rule: tw.clan.absorption
  orders: {wolf: [{propose: absorb, clan: Clan Bear}]}
  expect:
    check: {wolf: {warnings: ["~not known to have strayed"]}}
    questions: {motion-absorb-bear: {default: "no"}}
    outcomes: {wolf: [failed]}

- id: clan-absorption-of-a-stray
  rule: tw.clan.absorption
  about: A Clan with honor can be absorbed for straying, and is not dezgra. It has no vote and no refusal.
  state:
    council: {strayed: {bear: 1}}
    factions: {bear: {units: {b1: {name: Bear Guards, world: bearhome, battalions: [{type: heavy mech}]}}}}
  orders: {wolf: [{propose: absorb, clan: Clan Bear}]}
  expect:
    questions: {motion-absorb-bear: {default: "yes"}}
  then:
    - orders: {bear: [{vote: absorb-bear, cast: no}]}
      expect:
        outcomes: {bear: [refused]}
        state: {council: {sentences: {bear: {absorber: wolf}}, dezgra: []}}

- id: clan-absorption-blocked-by-abstention
  rule: tw.clan.absorption
  state: &absorbing
    council: {motions: {absorb-bear: {business: absorb, clan: bear, proposers: [wolf]}}}
    factions: &weak
      bear: {honor: 0}
      green: {name: Clan Adder, kind: clan, honor: 40}
  orders: {green: []}
  expect:
    events: [{kind: council_voted, carried: false, words: "~every other active Clan"}]
    state: {council: {sentences: {$count: 0}}}

- id: clan-absorption-ignores-the-inactive
  rule: tw.clan.absorption
  state: *absorbing
  expect:
    state: {council: {sentences: {bear: {absorber: wolf}}, dezgra: [bear]}}

- id: clan-absorber-by-bid
  rule: tw.clan.absorption
  state: *absorbing
  standing: {green: {council_vote: yes, trial_bid: 60%}, wolf: {trial_bid: 80%}}
  expect:
    state: {council: {sentences: {bear: {absorber: green, bid: 60}}}}

- id: clan-absorber-by-gm
  rule: tw.clan.absorption
  state: *absorbing
  standing: {green: {council_vote: yes}}
  gm: {absorber-bear: green}
  expect:
    questions: {absorber-bear: {default: wolf}}
    state: {council: {sentences: {bear: {absorber: green}}}}

- id: clan-annihilation-voted
  rule: tw.clan.annihilation
  about: The GM docks honor for a crime, which opens the way.
  gm: {honor-bear: "-49.25"}
  expect:
    state: {factions: {bear: {honor: 0.75}}}
  then:
    - orders: {wolf: [{propose: annihilate, clan: Clan Bear}]}
      expect: {outcomes: {wolf: [done]}}
    - expect:
        events: [{kind: clan_condemned, to: public, absorber: null, dezgra: true}]

- id: clan-annihilation-needs-every-vote
  rule: tw.clan.annihilation
  state:
    factions: *weak
    council: &annihilating {motions: {annihilate-bear: {business: annihilate, clan: bear, proposers: [wolf]}}}
  orders: {green: [{vote: annihilate-bear, cast: no}]}
  expect:
    state: {council: {sentences: {$count: 0}, dezgra: []}}

- id: clan-annihilation-falls-if-honor-returns
  rule: tw.clan.annihilation
  state: {council: *annihilating, factions: {bear: {honor: 1}}}
  expect:
    events: [{kind: council_voted, carried: false, moot: "~cannot be annihilated"}]

- id: clan-annihilation-ends
  rule: tw.clan.annihilation
  state:
    council: {ilkhan: bear, sentences: {bear: {turn: 1}}}
    hexes: {"500492": {worlds: {bearhome: {owner: wolf}}}}
    factions: {bear: {honor: 0, units: {b1: {name: Bear Guards, world: beargate, battalions: [{type: heavy mech}]}}}}
  expect:
    state:
      council: {ilkhan: null, election: 4, sentences: {$count: 0}}
      hexes: {"500494": {worlds: {beargate: {owner: null}}}}
      factions: {bear: {units: {$count: 0}, bloodnames: 0, credits: 0}, wolf: {units: {$count: 0}}}

- id: clan-ilclan
  rule: tw.clan.ilkhan
  about: The master of Terra takes the office and cannot be deposed.
  tables: &terra {clans: {terra: wolfgate}}
  state: {council: {ilkhan: bear}}
  expect:
    state: {council: {ilclan: wolf, ilkhan: wolf}}
    events: [{kind: ilclan_rose, to: public}]
  then:
    - orders: {bear: [{propose: depose}]}
      expect:
        check: {bear: {errors: ["~cannot be deposed"]}}
        ledger: {wolf: {credits: {tw.clan.ilkhan: 2500}}}

- id: clan-ilclan-needs-all-of-terra
  rule: tw.clan.ilkhan
  tables: *terra
  state:
    hexes: {"500496": {worlds: {wolfgate: {held: {city: red}}}}}
    factions: {red: {units: {r1: {name: Holdouts, world: wolfgate, at: city, battalions: [{type: heavy mech}]}}}}
  expect:
    state: {council: {ilclan: null, ilkhan: null}}

- id: clan-ilclan-loses-terra
  rule: tw.clan.ilkhan
  about: The title stays, and the office goes.
  tables: *terra
  state: {council: {ilclan: bear, ilkhan: bear, by_right_of_terra: true}}
  expect:
    state: {council: {ilclan: bear, ilkhan: null, election: 4}}

- id: clan-on-trial-cannot-stand
  rule: tw.clan.ilkhan-vote
  state: {turn: 4, council: {election: 4, sentences: {bear: {turn: 3}}}}
  orders: {wolf: [{vote: ilkhan, for: Clan Bear}]}
  expect:
    check: {wolf: {errors: ["~on trial for its life"]}}
    state: {council: {ilkhan: wolf}}

- id: clan-that-ends-leaves-no-agents
  rule: [tw.clan.annihilation, tw.intel.turncoats]
  about: A turncoat or a rebel that joined it later would bring the Clan back.
  state:
    council: {sentences: {bear: {turn: 1}}}
    hexes: {"500492": {worlds: {bearhome: {owner: wolf}}}}
    factions:
      bear:
        honor: 0
        agency: {cells: 1, operations: {m: {mission: replace general, against: blue, unit: Levy, paid: 2000, due: 3}}}
      blue: {units: {b1: {name: Levy, world: bluegate, battalions: [{type: light mech}]}}}
    rebels: {x1: {name: Mutineers, world: bluefield, battalions: [{type: light mech}]}}
    underworld:
      turncoats: {t: {unit: b1, master: bear, governor: bluegate}}
      governors: {g: {world: bluegate, realm: blue, master: bear}}
      sponsors: {x1: bear}
      targets: {m: b1}
  expect:
    state:
      factions: {bear: {agency: {cells: 0, operations: {$count: 0}}}}
      underworld: {turncoats: {$count: 0}, governors: {$count: 0}, sponsors: {$count: 0}, targets: {$count: 0}}
  then:
    - expect: {state: {factions: {bear: {credits: 0}}}}
