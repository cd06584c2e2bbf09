"""Factories and their lines, which are public."""

from loremaster.core.amounts import Count
from loremaster.core.fields import Keyword
from loremaster.core.model import Model
from loremaster.rulesets.total_war.rules.units import Some
from loremaster.rulesets.total_war.words import Make


class Plant(Keyword):
    GROUND = "ground"
    FIGHTER = "fighter"
    DROPSHIP = "dropship"
    JUMPSHIP = "jumpship"
    WARSHIP = "warship"

    @property
    def is_yard(self) -> bool:
        return self not in (Plant.GROUND, Plant.FIGHTER)

    @property
    def noun(self) -> str:
        return f"{self} {'yard' if self.is_yard else 'factory'}"


class Line(Model):
    product: str
    """A type of battalion or ship."""
    make: Make = Make.INNER_SPHERE
    """It means nothing for ships."""
    ready: Some = 0
    """While it is being built or retooled, the first turn in which it works."""


class Factory(Model):
    kind: Plant = Plant.GROUND
    size: Count = 1
    """Its class, which is how many lines it holds."""
    wounds: Some = 0
    """HP lost."""
    ready: Some = 0
    """While it is being built or converted, the first turn in which it works."""
    upgrade_ready: Some = 0
    """While it is being upgraded, the first turn in which it has the next class."""
    lines: list[Line] = []
