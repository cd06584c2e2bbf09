# The GM's input for this turn. Leave the first three lines as they are.
# answers: each question's key, with its answer
# overrides: a list of forced rolls, each with purpose, roll and reason, and optionally
#   place, round, role and count
campaign: the-example-war
turn: 3
password: 4yhn-cnge-gg4z-9vcr
