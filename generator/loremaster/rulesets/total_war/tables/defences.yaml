# By level: what the defenders soak in a turn, the extra damage to attackers, what each squadron kept
# for ground attack gains, and what each infantry battalion soaks in the city.
levels:
  1: {soak: 10, fire: 10, bombs: 0, urban_soak: 0}
  2: {soak: 15, fire: 15, bombs: 0, urban_soak: 0}
  3: {soak: 30, fire: 30, bombs: 2, urban_soak: 0}
  4: {soak: 45, fire: 45, bombs: 5, urban_soak: 5}
  5: {soak: 75, fire: 75, bombs: 7, urban_soak: 7}

price: 5000           # For each level.
capital: 2            # The level that it starts with.
factory_world: 1
casualties: 50        # Percent of the damage that reaches defenders with any level.
focus_from: 3         # The level that can aim its fire at one dropship.
full_control_from: 5  # The level that can split its fire, find leaders and cancel surprise.
