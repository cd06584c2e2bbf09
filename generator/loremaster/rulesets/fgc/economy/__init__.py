"""Income, building and the ownership of worlds."""
