"""What the state remembers of communications."""

from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import ZERO, Amount
from loremaster.core.fields import Keyword
from loremaster.core.model import Frozen, Id, Model

Rate = Annotated[Amount, Field(ge=0)]


class HpgRating(Keyword):
    CLIENT = "client"
    ADVANCED_CLIENT = "advanced client"
    TERTIARY = "tertiary"
    SECONDARY = "secondary"
    PRIMARY = "primary"


class BoxRating(Keyword):
    NONE = "none"
    LIMITED = "limited"
    ADVANCED_CLIENT = "advanced client"
    SECONDARY = "secondary"
    PRIMARY = "primary"


class Ladder(Keyword):
    HPG = "hpg"
    BLACK_BOX = "black box"


class Equipment(Keyword):
    MOBILE_HPG = "mobile HPG"
    BOX_1A = "black box 1A"
    BOX_9 = "black box 9"
    BOX_10 = "black box 10"


class HpgStatus(Keyword):
    WORKING = "working"
    OFF = "switched off"
    DESTROYED = "destroyed"


class StationClass(Keyword):
    C = "C"
    D = "D"


class Peering(Keyword):
    """From the most open to the least."""

    FULL = "full"
    INSPECTED = "inspected"
    ONE_WAY = "one way"
    NONE = "none"


class Cause(Keyword):
    BLANKET = "blanket interdiction"
    FAILURE = "network failure"
    ROUTING = "routing damage"
    STATION = "HPG outage"


class Outage(Frozen):
    cause: Cause
    since: int
    """The first turn whose income it cuts."""


class Terms(Frozen):
    """RP a turn (r.hpg-fees)."""

    per_hex: Rate = ZERO
    """For each of the client's hexes."""
    per_ic: Rate = ZERO
    """For each of the provider's ICs."""


class Blockage(Frozen):
    since: int
    blocked: int
    border: int
    """Both count the foreign hexes that touch the realm."""


class StationJob(Frozen):
    world: Id
    price: Amount
    due: int


class Batch(Frozen):
    equipment: Equipment
    count: int
    due: int


class Comms(Model):
    """One faction's."""

    hpg: HpgRating | None = None
    """None for the table's `unrated`."""
    black_box: BoxRating = BoxRating.NONE
    steps: dict[Ladder, int] = {}
    """Successful turns of research toward the next rating."""
    provider: Id | None = None
    terms: Terms = Terms()
    cut_off_since: int | None = None
    offers: dict[Id, Terms] = {}
    """Of service, to others."""
    peering: dict[Id, Peering] = {}
    """What it allows other networks, where that is less than full."""
    station_class: StationClass = StationClass.D
    calibrated: int | None = None
    failed_since: int | None = None
    silent_until: int = 0
    """The last turn in which an outage of the whole realm stops its diplomacy."""
    blockage: Blockage | None = None
    equipment: dict[Equipment, int] = {}
    station_jobs: list[StationJob] = []
    batches: list[Batch] = []

    @property
    def realm_outage(self) -> Outage | None:
        if self.cut_off_since is not None:
            return Outage(cause=Cause.BLANKET, since=self.cut_off_since)
        if self.failed_since is not None:
            return Outage(cause=Cause.FAILURE, since=self.failed_since)
        return None


class RoutingDamage(Frozen):
    origin: str
    """The hex that lost its IC."""
    hexes: tuple[str, ...]
    since: int
    until: int


class Networks(Model):
    """What belongs to no one faction."""

    routing: list[RoutingDamage] = []
    stations_down: dict[Id, int] = {}
    """By world, the first turn of the outage that its missing HPG causes."""
    tolerated: list[tuple[Id, Id]] = []
    """Pairs of networks whose limited peering the GM has ruled to be no blockage."""


class Dealings(Frozen):
    """What a faction knows of other networks."""

    offers: dict[Id, Terms] = {}
    """Of service, to it."""
    clients: dict[Id, Terms] = {}
    cut_off: tuple[Id, ...] = ()
    peering: dict[Id, Peering] = {}
    """What others allow it, where that is less than full."""
