# The GM's input for this turn, as `loremaster rule` records it.
campaign: the-example-war
turn: 3
password: r4rn-e00j-bg95-mqpd
