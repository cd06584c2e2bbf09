format: 1
id: "the-example-war"  # What orders call this campaign. Do not change it.
name: "The Example War"
ruleset: fgc

schedule:
  days_per_turn: 14
  resolve: manually  # Or: when all orders are in, when closed.
  at_deadline: no  # Whether a turn also resolves at its deadline, with some orders missing.
  grace_hours: 12  # How long a deadline waits for punctual pull requests to be merged.
  remind_hours: 48  # How long before a deadline Discord reminds the missing players.

ignore_other_pull_requests: yes  # This repository holds the engine too.
bots_play_unseated: yes
hold_for: []  # Keys of the GM's questions that hold a turn. ["*"] is all of them.

# This campaign has no key, so it is open: its secrets are kept in plain YAML.
gms:
  - name: GM

# Disputed rules, and changes to the ruleset's tables by key. The manual lists both.
options: {}
tables: {}
