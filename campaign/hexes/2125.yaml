worlds:
  delos:
    name: Delos
    owner: miralen
    x: -121.06
    y: 3.08
  halia-prime:
    name: Halia Prime
    owner: miralen
    x: -134.89
    y: 12.66
  mirenas-world:
    name: "Mirena's World"
    status: regional capital
    owner: miralen
    x: -125.63
    y: 16.94
