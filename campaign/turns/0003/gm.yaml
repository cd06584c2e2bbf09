# The GM's input for this turn, as `loremaster rule` records it.
campaign: the-example-war
turn: 3
password: dsxn-dc05-p3t2-8xqd
