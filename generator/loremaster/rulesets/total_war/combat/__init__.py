"""Fighting in space and on the ground."""
