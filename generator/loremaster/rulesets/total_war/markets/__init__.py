"""Mercenaries and the black market."""
