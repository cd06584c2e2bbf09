honor:
  start: 50
  ilkhan: 1  # Added to each victory of the ilKhan's Clan, and taken from each defeat.

  # House values: what each deed does to a Clan's honor.
  victory: 1
  defeat: -2
  underdog: 1       # More, for a victory over `underdog_odds` times its own attack value.
  underdog_odds: 2
  bloodname: 1      # More, for winning one.
  preemptive: -1    # A pre-emptive batchall, or a raid.
  counter_prize: -1
  hidden_defence: -2
  no_batchall: -5
  capital: -10
  ares: -10

home_income: 100     # House value: credits a turn for each point of honor (tw.clan.income).
ilkhan_income: 2500
bloodnames: 6        # That each Clan starts with.
terra: terra         # The id of the world that makes its conqueror the ilClan.
trial_rounds: 3      # House value: the most rounds that a trial lasts.

council:
  immune_from: 1  # A Clan with this much honor cannot be annihilated.
  memory: 8       # House value: turns for which the Council remembers an offence or a decision.

bondsmen:
  # For one second-line cluster.
  prices:
    standard infantry: {honor: 0.25, salvage: 5}
    motorized infantry: {honor: 0.5, salvage: 10}
    light mech: {honor: 1, salvage: 20}
    medium mech: {honor: 2, salvage: 40}
    heavy mech: {honor: 3, salvage: 80}
    assault mech: {honor: 4, salvage: 120}
  least_honor: 1  # House value: what a Clan must have left after paying (twr.bondsmen).
  loyalty: 1      # House value: honor for each cluster, to raise its loyalty one rank.

salvage:
  least_battalions: 3  # In a regiment that yields any.
  share: 25            # House value: percent of a battalion's bondsman price that the GM is offered.
  # House table: by arm, the bondsman price used for a type that has none.
  counts_as: {mech: medium mech, vehicle: motorized infantry, infantry: motorized infantry, battle armour: light mech, lam: light mech}

invasion:
  invaders: 5
  turn: 11   # House value: when it begins, unless the GM rules otherwise. 0 leaves it to the GM.
  voyage: 8  # House value: turns between the Clan homeworlds and a staging world.
