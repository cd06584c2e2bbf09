"""News of communications."""

from typing import Literal

from loremaster.core.amounts import ZERO, Amount, Number
from loremaster.core.dice import Roll
from loremaster.core.events import Event
from loremaster.rulesets.fgc.comms.saved import Cause, Equipment, HpgStatus, Ladder, Peering

ContractNews = Literal[
    "offered", "signed", "ended", "withdrawn", "no offer", "too large", "held", "serving", "lapsed"
]
StationNews = Literal[
    "begun", "finished", "needless", "changed", "not yours", "no landing", "withstood", "wrecked"
]


class CommsEvent(Event):
    section = "Communications"


class Contract(CommsEvent):
    kind = "hpg_contract"
    what: ContractNews
    provider: str
    client: str
    fee: Amount = ZERO


class RealmOutage(CommsEvent):
    kind = "realm_outage"
    headline = True
    faction: str
    cause: Cause
    begins: bool
    provider: str | None = None


class OutageEffects(CommsEvent):
    """What an outage will cost in the turn that now opens."""

    kind = "outage_effects"
    cause: Cause
    worlds: int
    percent: Number
    own_intel: int
    outsider_intel: int


class BordersBlocked(CommsEvent):
    kind = "borders_blocked"
    blocked: int
    border: int
    percent: Number
    """Zero once it is over."""


class Silenced(CommsEvent):
    kind = "diplomacy_silenced"
    ruled: int
    turns: int


class RoutingLost(CommsEvent):
    kind = "routing_lost"
    tests: tuple[Roll, ...]
    dark: tuple[str, ...]
    duration: Roll
    turns: int


class RoutingRestored(CommsEvent):
    kind = "routing_restored"
    replaced: bool


class StationChanged(CommsEvent):
    kind = "hpg_changed"
    world: str
    station: HpgStatus


class StationWork(CommsEvent):
    kind = "hpg_work"
    what: StationNews
    world: str
    ready: int = 0
    price: Amount = ZERO
    roll: Roll | None = None
    damage: Amount = ZERO


class PeeringSet(CommsEvent):
    kind = "peering_set"
    other: str
    peering: Peering
    blocked: bool


class ProviderResearch(CommsEvent):
    kind = "provider_research"
    roll: Roll
    bonus: int
    target: int
    steps: int
    needed: int
    needs_ic: bool


class Promoted(CommsEvent):
    kind = "provider_promoted"
    ladder: Ladder
    rating: str


class Calibrated(CommsEvent):
    kind = "calibrated"
    provider: str
    client: str


class CalibrationMissed(CommsEvent):
    kind = "calibration_missed"
    roll: Roll
    fails_to: int


class EquipmentMade(CommsEvent):
    kind = "equipment_made"
    equipment: Equipment
    count: int
    ready: int | None = None


class EquipmentDelivered(CommsEvent):
    kind = "equipment_delivered"
    equipment: Equipment
    count: int
    sender: str
    receiver: str
    profit: Amount = ZERO
