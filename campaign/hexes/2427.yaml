worlds:
  belarash:
    name: Belarash
    owner: miralen
    x: -66.76
    y: -60.71
  orolia:
    name: Orolia
    owner: miralen
    x: -50.46
    y: -66.06
  yorumheim:
    name: Yorumheim
    status: control world
    owner: miralen
    x: -49.51
    y: -48.82
