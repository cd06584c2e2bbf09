# The GM's input for this turn, as `loremaster rule` records it.
campaign: the-example-war
turn: 2
password: cfyn-5f3v-0k3g-8p47
