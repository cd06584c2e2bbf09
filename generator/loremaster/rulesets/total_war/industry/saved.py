"""This chapter's part of the state: all of it is private to the faction concerned."""

from loremaster.core.amounts import Count
from loremaster.core.fields import Keyword
from loremaster.core.model import Id, Model
from loremaster.rulesets.total_war.rules.units import Some
from loremaster.rulesets.total_war.words import Advance, FactionId, Make, Track, WorldId


class Subject(Keyword):
    EXPERIENCE = "experience"
    LOYALTY = "loyalty"


class Batch(Model):
    """What one line is building."""

    faction: FactionId
    world: WorldId
    factory: Id
    product: str
    make: Make = Make.INNER_SPHERE
    count: Count = 1
    due: int
    """The turn at whose end it is finished."""
    name: str = ""
    """What the player wants it called."""


class StoredLine(Model):
    """A line that waits at a port (tw.factory.stored-line)."""

    faction: FactionId
    world: WorldId
    product: str
    make: Make = Make.INNER_SPHERE
    captured: bool = False
    """Whether it was taken with this port, and so can leave at the civilian fare."""
    passing: bool = False
    """Whether it is on its way elsewhere this turn, and is not to be set up here."""


class Course(Model):
    """A unit's progress towards its next rank."""

    subject: Subject
    turns: Some = 0
    """How many have been paid for."""
    battalions: Some = 0
    """How many they were paid for."""


class Academy(Model):
    world: WorldId
    courses: dict[Id, Course] = {}
    """By unit id."""


class Lab(Model):
    world: WorldId
    ready: Some = 0
    """While it is being built, the first turn in which it works."""
    project: Track | Advance | None = None
    """What it is researching."""
    level: Some = 0
    """For a track, the level that the project reaches."""
    due: Some = 0
    """The first turn in which the project's result is known."""


class Findings(Model):
    """Technology that has been taken from others."""

    tech: dict[Track, Count] = {}
    advances: list[Advance] = []


class Works(Model):
    batches: list[Batch] = []
    stored: list[StoredLine] = []
    academies: dict[FactionId, Academy] = {}
    labs: dict[FactionId, Lab] = {}
    dormant: dict[FactionId, Findings] = {}
    """What each cannot use until it has a lab (twr.lab-capture)."""
    samples: list[FactionId] = []
    """Those that have captured Clan battle armour, and so may research it."""
    armour_adopted: bool = False
    """Whether anyone outside the Clans has learned to make battle armour."""
