campaign: the-example-war
faction: panther
turn: 3
password: gd9m-0rxf-mqvc-q43q
orders:
  - move: Marica military factory
    to: yorande
  - move: 6th New Quinon Garrison Cluster
    avoid_hostile: true
    to: Halux
standing: {}
# Sent 0-bot-20261225-161346-366374
