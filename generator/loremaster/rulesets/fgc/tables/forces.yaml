skill: {green: 0.8, regular: 1, veteran: 1.25, elite: 1.5}  # fgc.fp.skill
