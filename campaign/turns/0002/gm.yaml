# The GM's input for this turn, as `loremaster rule` records it.
campaign: the-example-war
turn: 2
password: tdjf-bzt7-j959-szm2
