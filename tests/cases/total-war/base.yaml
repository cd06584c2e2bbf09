# Red and Blue face each other along a chain of worlds. Green, a free world and two Clans lie on the
# flanks. Nobody has units, factories, leaders or savings, and no world has defences.
# Red and Blue each earn 2,800 a turn and Green 2,000. Turn 2 is not a production turn.
#
#                                      Greenhome
#                                       /      \
#   Redhome - Redfield - Redgate -------------- Bluegate - Bluefield - Bluehome
#                                       \      /                          |
#                                       Freehold             Wolfgate - Wolfhome
#                                                                |
#                                                            Beargate - Bearhome
turn: 2
factions:
  red: {name: Red Realm, colour: "#CC3333", kind: great house, capital: redhome}
  blue: {name: Blue Realm, colour: "#3355CC", kind: great house, capital: bluehome}
  green: {name: Green Realm, colour: "#339944", kind: periphery realm, capital: greenhome}
  wolf: {name: Clan Wolf, colour: "#AA7722", kind: clan, capital: wolfhome, honor: 50}
  bear: {name: Clan Bear, colour: "#77AADD", kind: clan, capital: bearhome, honor: 50}
hexes:
  "500510": {worlds: {redhome: {name: Redhome, y: -150, owner: red, population: 10000, links: [redfield]}}}
  "500508": {worlds: {redfield: {name: Redfield, y: -120, owner: red, links: [redgate]}}}
  "500506": {worlds: {redgate: {name: Redgate, y: -90, owner: red, links: [bluegate]}}}
  "500504": {worlds: {bluegate: {name: Bluegate, y: -60, owner: blue, links: [bluefield]}}}
  "500502": {worlds: {bluefield: {name: Bluefield, y: -30, owner: blue, links: [bluehome]}}}
  "500500": {worlds: {bluehome: {name: Bluehome, owner: blue, population: 10000, links: [wolfhome]}}}
  "498505": {worlds: {greenhome: {name: Greenhome, x: -26, y: -75, owner: green, population: 10000, links: [redgate, bluegate]}}}
  "502505": {worlds: {freehold: {name: Freehold, x: 26, y: -75, links: [redgate, bluegate]}}}
  "500498": {worlds: {wolfhome: {name: Wolfhome, y: 30, owner: wolf, population: 10000, links: [wolfgate]}}}
  "500496": {worlds: {wolfgate: {name: Wolfgate, y: 60, owner: wolf, links: [beargate]}}}
  "500494": {worlds: {beargate: {name: Beargate, y: 90, owner: bear, links: [bearhome]}}}
  "500492": {worlds: {bearhome: {name: Bearhome, y: 120, owner: bear, population: 10000}}}
