"""The game's vocabulary."""

from typing import Annotated, Self

from pydantic import AfterValidator

from loremaster.core.events import ALIAS
from loremaster.core.fields import Keyword
from loremaster.core.model import Id

CREDITS = "credits"
HONOR = "honor"
SALVAGE = "salvage"
BATTALIONS = "battalions"
SHIPS = "ships"

REBELS = f"{ALIAS}Rebels"
"""The side of units that no faction commands (twr.rebels)."""


class WorldRef(str):
    """Marks an id that the state checks against its map when it loads."""


class FactionRef(str):
    """The same for its factions."""


WorldId = Annotated[Id, AfterValidator(WorldRef)]
FactionId = Annotated[Id, AfterValidator(FactionRef)]


class Ranked(Keyword):
    """Words in rising order."""

    @property
    def rank(self) -> int:
        return list(type(self)).index(self)

    def shifted(self, by: int) -> Self:
        """It stops at either end."""
        members = list(type(self))
        return members[max(0, min(len(members) - 1, self.rank + by))]


class Experience(Ranked):
    GREEN = "green"
    REGULAR = "regular"
    VETERAN = "veteran"
    ELITE = "elite"


class Loyalty(Ranked):
    QUESTIONABLE = "questionable"
    RELIABLE = "reliable"
    FANATICAL = "fanatical"


class Mood(Ranked):
    """A world's loyalty."""

    REBELLIOUS = "rebellious"
    DISCONTENT = "discontent"
    NEUTRAL = "neutral"
    CONTENT = "content"
    LOYAL = "loyal"


class Power(Keyword):
    HOUSE = "great house"
    PERIPHERY = "periphery realm"
    CLAN = "clan"
    MERCENARY = "mercenary"
    PIRATE = "pirate"


class Arm(Keyword):
    MECH = "mech"
    VEHICLE = "vehicle"
    INFANTRY = "infantry"
    ARMOUR = "battle armour"
    LAM = "lam"
    FIGHTER = "fighter"


class Make(Keyword):
    INNER_SPHERE = "inner sphere"
    OMNI = "omni"
    STAR_LEAGUE = "star league"
    SECOND_LINE = "second line"
    FRONT_LINE = "front line"

    @property
    def clan(self) -> bool:
        return self in (Make.SECOND_LINE, Make.FRONT_LINE)


class Vessel(Keyword):
    DROPSHIP = "dropship"
    JUMPSHIP = "jumpship"
    WARSHIP = "warship"


class Track(Keyword):
    MECH = "mech"
    VEHICLE = "vehicle"
    INFANTRY = "infantry"
    FIGHTER = "fighter"
    JUMPSHIP = "jumpship"


class Advance(Keyword):
    """A technology that is known or not, and has no levels."""

    BATTLE_ARMOUR = "battle armour"
    ADVANCED_ARMOUR = "advanced battle armour"
    WARSHIPS = "warships"
    LONG_RANGE_FINDERS = "long range target finders"
    FIGHTER_FINDERS = "fighter target finders"
    EFFICIENT_CREW = "efficient crew"
    HULL_SEALANT = "hull sealant"
    EFFICIENT_HULL = "efficient hull design"


class Spot(Keyword):
    """Where in a system a unit is."""

    CITY = "city"
    BASE = "base"
    PORT = "port"
    FACTORY = "factory"
    ORBITAL = "orbital facility"
    REPOSITORY = "repository"
    ORBIT = "orbit"
    ZENITH = "zenith"
    NADIR = "nadir"
    PIRATE = "pirate point"

    @property
    def in_space(self) -> bool:
        return self == Spot.ORBIT or self in POINTS


POINTS = (Spot.ZENITH, Spot.NADIR, Spot.PIRATE)


class Location(Keyword):
    """The spots on a world, for orders."""

    CITY = "city"
    BASE = "base"
    PORT = "port"
    FACTORY = "factory"
    ORBITAL = "orbital facility"


class JumpPoint(Keyword):
    ZENITH = "zenith"
    NADIR = "nadir"
    PIRATE = "pirate point"


class Pact(Keyword):
    PEACE = "non-aggression"
    ALLIANCE = "alliance"
    TRADE = "trade"


class RaidType(Keyword):
    SMASH = "smash and grab"
    ECONOMIC = "economic disruption"
    DEFENCES = "pd reduction"
    TECHNOLOGY = "technology grab"
    INTEL = "intel"
    HEADHUNTING = "headhunting"
