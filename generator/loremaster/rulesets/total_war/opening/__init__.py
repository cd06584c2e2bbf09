"""A new campaign's map and forces."""
