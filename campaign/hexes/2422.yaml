worlds:
  balande:
    name: Balande
    owner: mera
    x: -58.63
    y: 96.81
  norund:
    name: Norund
    owner: mera
    x: -40.6
    y: 90.77
  port-kesami:
    name: Port Kesami
    status: control world
    owner: mera
    x: -42.55
    y: 76.56
