worlds:
  analena:
    name: Analena
    status: control world
    owner: mera
    x: -81.37
    y: 74.08
