find: 15          # Percent chance that a search of the right hex finds the base.
hear: 5           # Percent chance, each turn, that pirates hear of a search.
population: 500   # Of a new base.
loyalty: neutral  # Of a new base.
reach: 2          # House value: how many hexes from its own a fleet can search.
earshot: 1        # House value: how many hexes from their base pirates can hear of a search.
