"""Training, repair, refits, trade, exploration and research."""
