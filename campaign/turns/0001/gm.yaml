# The GM's input for this turn, as `loremaster rule` records it.
campaign: the-example-war
turn: 1
password: ern9-dkn3-hc37-39ae
