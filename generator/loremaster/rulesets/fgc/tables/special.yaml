# What a team costs, and how long it takes (fgc.sf.build).
teams:
  regular: {price: 5, turns: 1}
  veteran: {price: 8, turns: 3}
  elite: {price: 12, turns: 6}
least_cap: 3          # Or one team for each PF, if that is more.
fp: 1                 # fgc.sf.team

training_fp: 12       # fgc.sf.training
successes: {heroic: 1, legendary: 3}
modifiers: {green: -3, regular: -2, veteran: -1, elite: 0, heroic: 1, legendary: 2}

# RP for a flat roll. Each +1 doubles it.
prices:
  protect vip: 0.5
  protect hex: 1
  disrupt communications: 1
  destroy supplies: 2
  sabotage: 5
  attack team: 5
  revolt: 25
  headhunting: 10
  terrorism: 2
  assassination: 15
  kidnapping: 15

guards: {penalty: 2, breaks_at: 25}             # fgc.sf.protect
disrupt: {10: 5, 11: 10, 12: 15, 13: 20}        # Percent out of position (fgc.sf.disrupt).
supplies: {12: 15}                              # fgc.sf.supplies
sabotage: {8: 1, 9: 2}                          # Dice of turns offline (fgc.sf.sabotage).
destroys_from: 10
any_target: 1
revolt: {10: 1, 11: 2, 12: 4, 13: 8}            # Dice of rebel FP (fgc.sf.revolt).
headhunting: {confuses_from: 8, kills_from: 12} # fgc.sf.headhunting
terrorism_from: 10                              # fgc.sf.terrorism
terror_turns: 3
assassination: {scratch: 8, injury: 9, wound: 10, success: 11}  # fgc.sf.assassination

escape:               # fgc.sf.escape
  2: captured
  3: surrounded
  4: heavily damaged
  5: moderately damaged
  6: lightly damaged
  7: identified
  8: unknown
