"""Factories, academies, labs and repairs."""
