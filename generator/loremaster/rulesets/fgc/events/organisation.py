"""Answers to standing orders, renaming and regrouping. Each order's summary says the rest."""

from loremaster.core.events import Event


class NameTaken(Event):
    """By a unit that the faction gained during the turn."""

    kind = "name_taken"
    name: str


class Reorganised(Event):
    kind = "reorganised"
    done: int
    lost: int
    """How many of its units did not survive the turn."""
