worlds:
  elami:
    name: Elami
    owner: harium
    x: 15.25
    y: -117.72
  new-quinimena:
    name: New Quinimena
    owner: harium
    x: -12.58
    y: -120.33
  torora:
    name: Torora
    status: control world
    owner: harium
    x: -10.98
    y: -110.23
