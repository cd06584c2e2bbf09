# The GM's input for this turn, as `loremaster rule` records it.
campaign: the-example-war
turn: 1
password: 0qx2-chx1-5zyn-11s1
