# The GM's input for this turn, as `loremaster rule` records it.
campaign: the-example-war
turn: 4
password: wrh6-7c1y-ytgk-e6ee
