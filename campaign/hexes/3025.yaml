worlds:
  galane:
    name: Galane
    status: control world
    owner: mantis
    x: 97.11
    y: 5.75
  haris:
    name: Haris
    owner: mantis
    x: 113.76
    y: -1.35
  rosion:
    name: Rosion
    owner: mantis
    x: 100.81
    y: -13.05
