# The GM's input for this turn, as `loremaster rule` records it.
campaign: the-example-war
turn: 2
password: h3d3-2ms3-zmkr-82zc
