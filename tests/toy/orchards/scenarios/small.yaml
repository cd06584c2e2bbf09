title: Three families
realms:
  - {id: ash, name: "Smith & Sons <3", colour: "#CC3333"}
  - {id: "no", name: "A|B {{ x }} *Don't*", colour: "#3355CC"}
  - {id: "12e4", name: "=1+1 Hódmezovásárhely", colour: "#339944"}
systems:
  - {name: Middle, x: 0, y: 0}
  - {name: Pippin, x: -4, y: 1, owner: ash}
  - {name: Russet, x: 3, y: 3, owner: "no"}
  - {name: Codlin, x: 2, y: -3, owner: "12e4"}
