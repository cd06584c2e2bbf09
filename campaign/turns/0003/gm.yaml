# The GM's input for this turn, as `loremaster rule` records it.
campaign: the-example-war
turn: 3
password: z3km-k3ge-vn0g-sz11
