range: 5              # Hexes in a turn. A VIP goes as far as a circuit (fgc.char.movement).

duel:                 # fgc.char.duel
  rounds: 7
  injury_streak: 2
  knockout_streak: 3
  death_streak: 4
  knockout_on: [1, 6]
  death_from: 10
  extra_hits: 3       # House value: the most that a firearm adds to one round (r.duel).
  injuries:
    1: a broken nose
    2: cracked ribs
    3: a broken jaw
    4: a broken arm
    5: a broken leg
    6: concussion

phenotypes: {ordinary: 0, elemental: 2, protomech pilot: -1, clan pilot: -2}
weapons: {simple: 1, deadly: 2, powered: 3, firearm: 1}  # fgc.char.weapons
