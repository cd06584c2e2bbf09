# The GM's input for this turn, as `loremaster rule` records it.
campaign: the-example-war
turn: 4
password: a6h8-ser7-224t-19r4
