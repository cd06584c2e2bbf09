# The GM's input for this turn, as `loremaster rule` records it.
campaign: the-example-war
turn: 4
password: 837h-2t5y-ggpb-s0cb
