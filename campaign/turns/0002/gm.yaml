# The GM's input for this turn, as `loremaster rule` records it.
campaign: the-example-war
turn: 2
password: 6yba-1q7t-k3vw-gd62
