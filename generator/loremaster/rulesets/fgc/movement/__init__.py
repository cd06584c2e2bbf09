"""Carrying out moves and marches. `phases/movement.py` gives the sequence."""
