"""Honor, trials and the Grand Council."""
