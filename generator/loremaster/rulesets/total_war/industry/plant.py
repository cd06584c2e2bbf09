"""Factories and their lines, which are public."""

from loremaster.core.fields import Keyword
from loremaster.core.model import Model
from loremaster.rulesets.total_war.words import Make


class Plant(Keyword):
    GROUND = "ground"
    FIGHTER = "fighter"
    DROPSHIP = "dropship"
    JUMPSHIP = "jumpship"
    WARSHIP = "warship"


class Line(Model):
    product: str
    """A type of battalion or ship."""
    make: Make = Make.INNER_SPHERE


class Factory(Model):
    kind: Plant = Plant.GROUND
    size: int = 1
    """Its class."""
    wounds: int = 0
    lines: list[Line] = []
