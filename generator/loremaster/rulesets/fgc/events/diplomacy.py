"""Alliances and passage. Only the two factions hear of them."""

from enum import StrEnum

from loremaster.core.events import Event
from loremaster.rulesets.fgc.words import Passage


class Overture(StrEnum):
    OFFERED = "offered"
    FORMED = "formed"
    STANDS = "stands"
    ENDED = "ended"
    WITHDRAWN = "withdrawn"
    DECLINED = "declined"


class Alliance(Event):
    kind = "alliance"
    section = "Diplomacy"
    other: str
    change: Overture
    yours: bool
    """Whether it was the reader's own order."""


class PassageSet(Event):
    kind = "passage_set"
    section = "Diplomacy"
    other: str
    passage: Passage
    yours: bool
