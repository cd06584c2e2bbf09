"""The steps of a turn that belong to no other chapter."""
