worlds:
  erund:
    name: Erund
    status: control world
    owner: eressa
    x: -16.5
    y: -13.62
  garisdale:
    name: Garisdale
    status: control world
    owner: eressa
    x: -28.25
    y: -28.41
