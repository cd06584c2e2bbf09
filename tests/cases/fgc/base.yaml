# Red and Blue face each other down column 10, with Green and a free world on the flanks.
# Nobody has units or savings. Red and Blue each earn 2.5 RP a turn, and Green 2.
#
#   0913 Greenhome (touches 1012 and 1013)      1113 Freehold (touches 1012 and 1013)
#   1010 Redhome, 1011 Redfield, 1012 Redgate | 1013 Bluegate, 1014 Bluefield, 1015 Bluehome
turn: 1
factions:
  red: {name: Red Realm, colour: "#CC3333", capital: redhome}
  blue: {name: Blue Realm, colour: "#3355CC", capital: bluehome}
  green: {name: Green Realm, colour: "#339944", capital: greenhome}
hexes:
  "1010": {worlds: {redhome: {name: Redhome, status: national capital, owner: red}}}
  "1011": {worlds: {redfield: {name: Redfield, status: control world, owner: red}}}
  "1012": {worlds: {redgate: {name: Redgate, status: control world, owner: red}}}
  "1013": {worlds: {bluegate: {name: Bluegate, status: control world, owner: blue}}}
  "1014": {worlds: {bluefield: {name: Bluefield, status: control world, owner: blue}}}
  "1015": {worlds: {bluehome: {name: Bluehome, status: national capital, owner: blue}}}
  "0913": {worlds: {greenhome: {name: Greenhome, status: national capital, owner: green}}}
  "1113": {worlds: {freehold: {name: Freehold, status: control world}}}
