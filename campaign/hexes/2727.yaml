worlds:
  anons-landing:
    name: "Anon's Landing"
    owner: branara
    x: 12.69
    y: -45.48
  arena:
    name: Arena
    status: control world
    owner: branara
    x: 34.35
    y: -31.01
  haruldale:
    name: Haruldale
    owner: branara
    x: 33.19
    y: -43.51
  helash:
    name: Helash
    owner: branara
    x: 28.58
    y: -57.66
