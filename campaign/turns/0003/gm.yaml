# The GM's input for this turn, as `loremaster rule` records it.
campaign: the-example-war
turn: 3
password: 0g1q-x082-qkh9-nd69
