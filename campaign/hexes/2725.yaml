worlds:
  ranami:
    name: Ranami
    status: control world
    owner: jorov
    x: 20.34
    y: 0.23
  zelis-ii:
    name: Zelis II
    owner: jorov
    x: 34.1
    y: 11.43
