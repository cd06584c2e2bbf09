# The GM's input for this turn, as `loremaster rule` records it.
campaign: the-example-war
turn: 1
password: xckf-ff3g-cqr8-czsx
