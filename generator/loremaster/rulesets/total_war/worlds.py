"""Worlds and the hexes that they are filed by. All of this is public, unless a world is hidden."""

from collections.abc import Mapping

from loremaster.core.model import Derived, Id, Model, Name
from loremaster.rulesets.total_war.industry.plant import Factory
from loremaster.rulesets.total_war.rules.units import Some
from loremaster.rulesets.total_war.words import Mood, Spot


class World(Model):
    id: Derived = ""
    hex: Derived = ""
    name: Name
    x: float = 0
    y: float = 0
    owner: Id | None = None
    population: Some = 2000
    loyalty: Mood = Mood.CONTENT
    pd: Some = 0
    """Its planetary defence level."""
    links: list[Id] = []
    """The worlds one jump away. A link counts if either end lists it."""
    held: dict[Spot, Id] = {}
    """The locations that someone other than its owner holds."""
    factories: dict[Id, Factory] = {}
    orbital: bool = False
    """Whether it has an orbital facility, as one more location."""
    conquered: int = 0
    """The turn in which it last changed hands by force."""
    unrest: bool = False
    """Whether that cost it a rank of loyalty which a new governor could restore."""
    disrupted_until: int = 0
    """The last turn in which a raid cuts its income."""
    hidden: bool = False
    """Known only to its owner and to those who have found it."""

    @property
    def locations(self) -> list[Spot]:
        more = [Spot.FACTORY] * bool(self.factories) + [Spot.ORBITAL] * self.orbital
        return [Spot.PORT, Spot.BASE, Spot.CITY, *more]

    def holder(self, location: Spot) -> str | None:
        return self.held.get(location, self.owner)


class Hex(Model):
    worlds: dict[Id, World] = {}


def worlds_in(hexes: Mapping[str, Hex]) -> dict[str, World]:
    """By id."""
    return {id_: world for hex_ in hexes.values() for id_, world in hex_.worlds.items()}
