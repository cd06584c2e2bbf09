# The GM's input for this turn, as `loremaster rule` records it.
campaign: the-example-war
turn: 1
password: wb0a-dv9s-9tek-v41s
