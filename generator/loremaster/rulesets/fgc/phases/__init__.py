"""The steps of a turn. `resolve` lists them in order."""
