campaign: the-example-war
faction: panther
turn: 2
password: 7p4j-vx7h-garq-7xx2
orders:
  - travel: c-2q4za4yx
    to: Helen
  - pack: military factory
    at: Marica
  - invade: "Merion's Landing"
    with: 13th Halux Provisional Cluster
  - raid: Narmont
    with: 4th New Quinon Provisional Cluster
    for: resources
  - patrol: 13th New Wesash Naval Star
    also: Halux
standing: {}
# Sent 0-bot-20261225-161340-152429
