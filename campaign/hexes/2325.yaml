worlds:
  malane:
    name: Malane
    status: control world
    owner: miralen
    x: -78.13
    y: 18.3
