"""Mercenaries: units on a realm's payroll, and commands that players run."""
