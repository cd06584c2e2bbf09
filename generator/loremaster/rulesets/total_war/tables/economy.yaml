production_every: 4    # Production turns are turn 1 and the multiples of this.
income_per_head: 0.2   # House value: credits a turn for each point of population.
least_population: 500
blackout: 50           # Percent of its income that a realm loses to a ComStar blackout.
