"""Special forces: their missions, their guards and their escapes."""
