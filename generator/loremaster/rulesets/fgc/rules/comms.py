"""Communications: the shape of `tables/comms.yaml`."""

from decimal import Decimal
from typing import Generic, TypeVar

from loremaster.core.amounts import Number
from loremaster.core.model import Frozen
from loremaster.rulesets.fgc.comms.saved import (
    BoxRating,
    Comms,
    Equipment,
    HpgRating,
    Ladder,
    Rate,
    StationClass,
)
from loremaster.rulesets.fgc.rules.economy import Turns
from loremaster.rulesets.fgc.words import WorldClass

R = TypeVar("R", HpgRating, BoxRating)


class Provider(Frozen):
    build_time: Turns
    network: int | None = None
    """The most hexes that it serves for each of its own. None for any number."""
    most_ics: int | None = None
    serves_others: bool = True


class Rung(Frozen, Generic[R]):
    to: R
    price: Rate
    steps: Turns
    needs_ic: bool = False


class Research(Frozen):
    succeeds_from: int
    most_bonus: int
    hpg: dict[HpgRating, Rung[HpgRating]]
    black_box: dict[BoxRating, Rung[BoxRating]]


class EquipmentRules(Frozen):
    price: Rate
    range: int
    turns: Turns
    made_by: tuple[str, ...]


class Easing(Frozen):
    step: Number
    least: Number

    def after(self, first: Decimal, turns: int) -> Decimal:
        return max(self.least, first - self.step * turns)


class Routing(Frozen):
    fails_to: int
    hexes: int
    duration_modifier: int


class Partial(Easing):
    threshold: Number
    divisor: Number


class Outages(Easing):
    first: Number
    own_intel: int
    outsider_intel: int


class Calibration(Frozen):
    interval: dict[StationClass, Turns]
    year: Turns
    fails_to: int


class CommsRules(Frozen):
    in_play: bool
    unrated: HpgRating
    providers: dict[HpgRating, Provider]
    station_prices: dict[WorldClass, Rate]
    station_turns: Turns
    outages: Outages
    routing: Routing
    partial: Partial
    research: Research
    calibration: Calibration
    equipment: dict[Equipment, EquipmentRules]
    box_batches: tuple[Number, ...]
    diplomatic_relief: dict[BoxRating, Number]
    homeworld_ics: int
    sale_profit: Rate

    def rating(self, comms: Comms) -> HpgRating:
        return comms.hpg or self.unrated

    def provider(self, comms: Comms) -> Provider | None:
        """None for a client of either kind."""
        return self.providers.get(self.rating(comms))

    def rung(self, comms: Comms, ladder: Ladder) -> Rung[HpgRating] | Rung[BoxRating] | None:
        if ladder == Ladder.HPG:
            return self.research.hpg.get(self.rating(comms))
        return self.research.black_box.get(comms.black_box)

    def needs_calibration(self, comms: Comms) -> bool:
        return self.rating(comms) == HpgRating.ADVANCED_CLIENT and not comms.provider
