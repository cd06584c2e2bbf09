# The GM's input for this turn, as `loremaster rule` records it.
campaign: the-example-war
turn: 1
password: "0x8t-0wmf-zx1y-fpwt"
