"""Packed improvements, guests, stations, designs and mercenaries."""

from typing import Literal

from loremaster.core.amounts import ZERO, Amount
from loremaster.core.dice import Roll
from loremaster.core.events import Event
from loremaster.rulesets.fgc.words import Facility


class Hauled(Event):
    kind = "hauled"
    section = "Construction"

    what: Literal["packed", "unpacked", "mended", "interrupted", "seized", "lost", "yard lost"]
    name: str
    where: str = ""
    other: str = ""


class Dismantled(Event):
    kind = "dismantled"
    section = "Realms"

    world: str
    facility: Facility


class Hosted(Event):
    kind = "hosted"
    section = "Diplomacy"

    world: str
    facility: Facility
    guest: str
    ended: bool


class StationNews(Event):
    kind = "station_news"
    section = "Realms"

    what: Literal["begun", "opened", "crowded", "prestige", "eclipsed"]
    name: str
    ready: int = 0


class WorldFreed(Event):
    kind = "world_freed"
    section = "Conquests"

    world: str
    loser: str


class Developed(Event):
    kind = "developed"
    section = "Construction"

    design: str
    what: Literal["begun", "ready", "forged"]
    roll: Roll | None = None
    turns: int = 0


class Employment(Event):
    kind = "employment"
    section = "Mercenaries"

    what: Literal[
        "signed", "unmatched", "offered", "forbidden", "ended", "short", "struck off", "relisted",
        "arrears", "forgiven", "deserted", "disbanded", "chartered", "unpaid",
    ]  # fmt: skip
    other: str = ""
    rp: Amount = ZERO
    mp: Amount = ZERO
    force: str = ""
