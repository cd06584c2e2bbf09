# The GM's input for this turn, as `loremaster rule` records it.
campaign: the-example-war
turn: 2
password: 4zgn-48gf-8qhp-dt9y
