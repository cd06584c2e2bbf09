# The GM's input for this turn, as `loremaster rule` records it.
campaign: the-example-war
turn: 3
password: 6nk0-5aba-hwaq-fyya
