format: 1
id: "the-example-war"  # What orders call this campaign. Do not change it.
name: "The Example War"
ruleset: fgc

schedule:
  days_per_turn: 14  # Sets each new turn's deadline.

# This campaign has no key, so it is open: its secrets are kept in plain YAML.

# Disputed rules, and changes to the ruleset's tables by key. The manual lists both.
options: {}
tables: {}
