# House table: how a new campaign is filled in. The rulebook gives only the starting defences, in
# defences.yaml. A pair is the least and the most, and the dice choose between them.

# Systems more light years than this from 0,0 are left out. null keeps all, where they are.
radius: 800
# Clan worlds beyond this are the homeworlds. They are kept, apart, and drawn just past the radius.
homeworlds_beyond: 1500
longest_bridge: 300  # Light years. Worlds that no jump reaches get one longer link, up to this.

great_house_share: 5.5  # Percent of all owned worlds that makes a realm a Great House.
kinds:                  # By name, for realms whose size does not tell.
  Circinus Federation: pirate
  Morgraine's Valkyrate: pirate
  Oberon Confederation: pirate
  Tortuga Dominions: pirate

# A star map may give the worlds that several Clans share to one realm of this name. Each Clan below
# that lacks a capital, or is not on the map, gets one of them. The rest are dealt out as enclaves.
shared_realm: Clans
clan_homes:
  Clan Blood Spirit: York
  Clan Cloud Cobra: Homer
  Clan Diamond Shark: Strato Domingo
  Clan Ghost Bear: Arcadia
  Clan Goliath Scorpion: Roche
  Clan Nova Cat: Barcella
  Clan Smoke Jaguar: Huntress
  Clan Snow Raven: Lum
  Clan Steel Viper: New Kent
  Clan Wolf: Tranquil

population: {outpost: 500, ordinary: 2000, factory: 4000, capital: 10000}
outposts: 85  # Percent of the worlds with no rank and no factory. The others are ordinary.

pirates:
  worlds_per_band: 1000
  most_bands: 2
  population: 2500
  titles: [Marauders, Corsairs, Reavers, Buccaneers]

# Public. A realm has one for so many `worlds`, and at least one if its kind is under `always`.
factories:
  ground:
    worlds: 25
    always: [great house, periphery realm, clan, mercenary, pirate]
    products: {light mech: 3, medium mech: 4, heavy mech: 3, assault mech: 1, light vehicle: 1,
               medium vehicle: 1, heavy vehicle: 1, heavy infantry: 1, jump infantry: 1}
  fighter:
    worlds: 80
    always: [great house, clan]
    products: {light fighter: 2, medium fighter: 3, heavy fighter: 2}
  dropship:
    worlds: 80
    always: [great house, periphery realm, clan]
    products: {overlord: 3, union: 3, avenger: 1, fighter carrier: 1}
  jumpship:
    worlds: 160
    always: [great house, clan]
    products: {merchant: 3, monolith: 1}
factory_classes: {1: 3, 3: 5, 5: 1}  # How likely each is. The first at a capital is of class 3.

# Secret.
upkeep_share: [34, 38]  # Percent of a realm's income that its forces cost.
fleet_share: 50         # Percent of that which goes on fleets and the troops that they lift.
treasury_turns: [2, 3]  # Its cash, in turns of income.
postings: {capital: 8, border: 6, industry: 4, interior: 0.4}  # How likely each is to get a force.

# A unit is named after a world of its realm and one of the titles.
armies:
  inner sphere:
    leader: [Archon, Chancellor, Coordinator, Duke, Duchess, Prince, Protector, Regent]
    make: inner sphere
    experience: {green: 22, regular: 48, veteran: 23, elite: 7}
    loyalty: {questionable: 12, reliable: 73, fanatical: 15}
    line:
      - {weight: 2, size: [4, 5], types: {light mech: 2, medium mech: 3},
         titles: [Light Horse, Rangers, Hussars, Chasseurs, Borderers]}
      - {weight: 4, size: [4, 5], types: {light mech: 1, medium mech: 4, heavy mech: 3},
         titles: [Lancers, Fusiliers, Regulars, Uhlans, Jaegers, Cavaliers]}
      - {weight: 4, size: [4, 5], types: {medium mech: 1, heavy mech: 4, assault mech: 2},
         titles: [Dragoons, Guards, Highlanders, Cuirassiers, Grenadiers]}
    support:
      - {weight: 3, size: [4, 5], types: {medium vehicle: 2, heavy vehicle: 3, assault vehicle: 1},
         titles: [Armor, Panzers, Armored Cavalry]}
      - {size: [4, 5], types: {motorized infantry: 1, heavy infantry: 3, jump infantry: 2},
         titles: [Foot, Rifles, Militia]}
    wings:
      - {size: [3, 5], types: {light fighter: 1, medium fighter: 3, heavy fighter: 3},
         titles: [Aerospace Wing, Interceptors, Strike Wing]}
    fleets:
      - {ships: {merchant: 1, union: 2}, titles: [Raiders, Scout Flotilla]}
      - {weight: 4, ships: {merchant: 1, overlord: 2}, titles: [Flotilla, Transport Group]}
      - {weight: 3, ships: {merchant: 3, overlord: 5, avenger: 1}, titles: [Task Force]}
      - {weight: 3, ships: {monolith: 1, overlord: 8, achilles: 1}, titles: [Fleet]}
  clan:
    leader: [Khan]
    make: front line
    experience: {green: 4, regular: 36, veteran: 42, elite: 18}
    loyalty: {reliable: 60, fanatical: 40}
    line:
      - {size: [3, 5], types: {light mech: 2, medium mech: 4, battle armour: 1},
         titles: [Striker Galaxy, Talon Galaxy]}
      - {size: [3, 5], types: {medium mech: 2, heavy mech: 4, assault mech: 2, battle armour: 1},
         titles: [Battle Galaxy, Guards Galaxy]}
    support:
      - {size: [3, 5], make: second line, types: {light mech: 2, medium mech: 3, heavy infantry: 1},
         titles: [Garrison Galaxy, Provisional Galaxy]}
    wings:
      - {size: [3, 5], types: {medium fighter: 2, heavy fighter: 2, assault fighter: 1},
         titles: [Fighter Wing]}
    fleets:
      - {weight: 4, ships: {merchant: 1, overlord: 2}, titles: [Transport Star]}
      - {weight: 3, ships: {merchant: 2, overlord: 4, corvette: 1}, titles: [Naval Star]}
      - {ships: {cruiser: 1, merchant: 1, overlord: 4}, titles: [Assault Star]}
support_share: 25  # Percent of a realm's garrison that is not of the line,
wing_share: 8      # and that is fighters.
ship_names: [Pride, Spirit, Shield, Sword, Star, Wrath, Honour, Memory, Lance, Herald, Hammer, Flame]
