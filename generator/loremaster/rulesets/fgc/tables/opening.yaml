# How a new campaign is filled in. All are house values: the rulebook has no set-up rules.
# A pair is the least and the most, and the secret dice choose between them.

# Systems more light years than this from 0,0 are left out. It keeps the near Periphery as far as
# Tortuga and the Taurian colonies. null keeps all that fit on the grid.
radius: 720

# Public. Every realm has at least one military factory.
worlds_per_facility:
  military factory: 25
  shipyard: 60
  recharge station: 90

treasury_turns: [1, 3]       # The opening bank, in turns of income.
units_per_world: [0.85, 1.3]
fewest_units: [5, 9]
most_support: 3              # Units that serve with each line unit, in its formation.
flotilla_share: 0.06         # Of a realm's units.
warship_share: 0.025
hired_share: 0.05        # Of an Inner Sphere realm's generated units are mercenaries,
clandestine_share: 0.2   # and of any realm's that can jump, this many can move unseen.
postings: {capital: 8, border: 6, industry: 3, interior: 0.6}  # How likely each is to get a force.

# FP are about what nine companies or five trinaries come to (fgc.fp.values).
# A unit is named after a world of its realm and one of the titles.
armies:
  inner sphere:
    size: 1
    formations: [Brigade, Combat Team, Task Force]
    skill: {green: 22, regular: 48, veteran: 23, elite: 7}
    line:
      - {type: light mech regiment, fp: [4.5, 7], weight: 2,
         titles: [Light Horse, Rangers, Hussars, Chasseurs, Borderers]}
      - {type: medium mech regiment, fp: [7, 10], weight: 4,
         titles: [Lancers, Fusiliers, Regulars, Uhlans, Jaegers, Cavaliers]}
      - {type: heavy mech regiment, fp: [10, 13], weight: 3,
         titles: [Dragoons, Guards, Highlanders, Cuirassiers]}
      - {type: assault mech regiment, fp: [13, 16], weight: 1,
         titles: [Grenadiers, Heavy Guards, Ironsides]}
    support:
      - {type: armor regiment, fp: [3, 7], weight: 4, titles: [Armor, Panzers, Armored Cavalry]}
      - {type: aerospace wing, fp: [2, 6], weight: 4, arm: aerospace,
         titles: [Aerospace Wing, Interceptors, Strike Wing]}
      - {type: militia regiment, fp: [2, 4], weight: 2, mobility: static,
         titles: [Militia, Home Guard, Volunteers]}
    flotillas:
      - {type: jumpship flotilla, fp: [3, 8], arm: naval, mobility: mobile,
         titles: [Flotilla, Picket Squadron, Escort Group]}
    warships:
      - {type: corvette, fp: [8, 14], weight: 3, arm: naval, mobility: warship, collars: 1,
         titles: [Corvette]}
      - {type: destroyer, fp: [14, 22], weight: 2, arm: naval, mobility: warship, collars: 2,
         titles: [Destroyer]}
      - {type: cruiser, fp: [22, 34], arm: naval, mobility: lfb warship, collars: 4,
         titles: [Cruiser]}
  clan:
    size: 1.2
    formations: [Galaxy]
    skill: {green: 6, regular: 36, veteran: 40, elite: 18}
    line:
      - {type: striker cluster, fp: [6, 9], weight: 2, titles: [Striker Cluster, Talon Cluster]}
      - {type: battle cluster, fp: [9, 13], weight: 4, titles: [Battle Cluster, Guards Cluster]}
      - {type: assault cluster, fp: [13, 17], weight: 2, titles: [Assault Cluster, Keshik]}
    support:
      - {type: second-line cluster, fp: [4, 8], weight: 4,
         titles: [Garrison Cluster, Provisional Cluster]}
      - {type: aerospace cluster, fp: [4, 8], weight: 4, arm: aerospace, titles: [Wing Cluster]}
      - {type: solahma cluster, fp: [2, 4], mobility: static, titles: [Solahma]}
    flotillas:
      - {type: jumpship flotilla, fp: [4, 9], arm: naval, mobility: mobile,
         titles: [Naval Star, Transport Star]}
    warships:
      - {type: destroyer, fp: [16, 24], weight: 2, arm: naval, mobility: warship, collars: 2,
         titles: [Destroyer]}
      - {type: cruiser, fp: [24, 38], weight: 2, arm: naval, mobility: lfb warship, collars: 4,
         titles: [Cruiser]}

bots:
  odds: 1.6              # The ground FP that a bot wants for each that it expects to meet.
  withdraw_at: 2         # It gives up an invasion when the enemy has this many times its FP.
  worlds_per_attack: 150 # Beyond its first invasion and its first raid of a turn.
  attack_chance: 0.65    # That it tries the first of each.
  garrisons: {national capital: 20, regional capital: 8}  # FP that never leave.
  army_share: 0.7        # Of its RP, the most that goes on new units. The rest improves worlds.
  gambit_chance: 0.12    # That it tries each kind of special order in a turn, where it can.
  nuclear_chance: 0.05   # That a rich one builds a warhead. With 0, bots never use them.
