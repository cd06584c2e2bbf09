"""Combat by simple resolution."""
