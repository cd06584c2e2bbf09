worlds:
  jorito:
    name: Jorito
    status: control world
    owner: miralen
    x: -81.62
    y: 41.81
