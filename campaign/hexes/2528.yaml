worlds:
  sarito:
    name: Sarito
    status: national capital
    owner: lynx
    x: -15.22
    y: -67.63
    improvements:
      - kind: military factory
