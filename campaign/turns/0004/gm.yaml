# The GM's input for this turn, as `loremaster rule` records it.
campaign: the-example-war
turn: 4
password: rthx-xt6x-12ns-kfsk
