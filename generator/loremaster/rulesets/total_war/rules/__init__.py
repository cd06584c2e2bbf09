"""The shapes of the tables in `tables/`."""
