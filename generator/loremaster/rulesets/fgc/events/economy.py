"""Building, conquest and the statuses of hexes. Worlds are given by name."""

from enum import StrEnum

from loremaster.core.amounts import ZERO, Amount
from loremaster.core.events import Event
from loremaster.rulesets.fgc.words import Facility, WorldClass


class Setback(StrEnum):
    """Why work stopped. Templates find the words."""

    CONTESTED = "contested"
    IDLE = "idle"
    WORLD_LOST = "world lost"
    PLANT_LOST = "plant lost"
    SECOND_IC = "second ic"
    OVERTAKEN = "overtaken"


class Delivery(Event):
    """A turn's progress on a build."""

    kind = "delivery"
    section = "Construction"
    world: str
    build: str
    tag: str
    paid: Amount
    """This turn."""
    owed: Amount
    finished: bool
    unit: str = ""
    """The unit that this turn's part formed or joined, if any left the plant."""
    part: str = ""
    fp: Amount = ZERO
    joined: bool = False
    name_taken: str = ""
    short_of: str = ""
    setback: Setback | None = None


class BuildLost(Event):
    kind = "build_lost"
    section = "Construction"
    world: str
    build: str
    setback: Setback


class Abandoned(Event):
    kind = "abandoned"
    builds: tuple[str, ...]


class PlantsSpent(Event):
    kind = "plants_spent"
    section = "Construction"
    world: str
    plants: str
    price: Amount


class WorkProgress(Event):
    """Where an improvement, upgrade or retooling stands, for the world's owner."""

    kind = "work_progress"
    section = "Construction"
    world: str
    work: str
    ready: int | None = None
    """The first turn in which it should serve. None once it is finished."""
    setback: Setback | None = None
    refund: Amount = ZERO


class ImprovementOpened(Event):
    kind = "improvement_opened"
    section = "Realms"
    world: str
    owner: str | None
    facility: Facility
    retooled: bool = False


class WorldReclassed(Event):
    kind = "world_reclassed"
    section = "Realms"
    world: str
    owner: str | None
    status: WorldClass


class StatusChanged(Event):
    kind = "status_changed"
    section = "Realms"
    status: str
    begins: bool
    worlds: tuple[str, ...]


class WorldTaken(Event):
    """Public, or for a hidden world told only to the two sides."""

    kind = "world_taken"
    section = "Conquests"
    world: str
    status: WorldClass
    """What it was as it fell."""
    victor: str
    loser: str | None
    improvements: tuple[str, ...] = ()


class CapitalTaken(WorldTaken):
    """A national capital's fall is told as any other world's, but leads the news."""

    headline = True


class MembersSurrendered(Event):
    kind = "members_surrendered"
    section = "Conquests"
    worlds: tuple[str, ...]
    victor: str
    loser: str | None


class RealmFallen(Event):
    kind = "realm_fallen"
    section = "Conquests"
    headline = True
    faction: str


class CapitalLost(Event):
    kind = "capital_lost"
    section = "Your worlds"
    world: str
    national: bool
    radius: int
    until: int


class Spoils(Event):
    """What a world's new owner finds there that the map does not show."""

    kind = "spoils"
    section = "Your worlds"
    world: str
    projects: tuple[str, ...]
    captured: tuple[str, ...]
    """Plants of the other technology that still have parts."""
