"""Battletech Total War (House Lords 3025)."""
