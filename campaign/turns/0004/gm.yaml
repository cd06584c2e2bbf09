# The GM's input for this turn, as `loremaster rule` records it.
campaign: the-example-war
turn: 4
password: nzks-gagg-w4v7-khvk
