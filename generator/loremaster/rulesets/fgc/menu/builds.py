"""What each world's plants can build."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from loremaster.core.amounts import cents
from loremaster.core.menu import Action, Cost, Offer
from loremaster.core.offers import ONE, choice
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.catalogue import Design, all_designs
from loremaster.rulesets.fgc.economy.construction import price_per_fp
from loremaster.rulesets.fgc.economy.plants import CAPACITY, plants_for, pools_at
from loremaster.rulesets.fgc.menu.pricing import REPEATED
from loremaster.rulesets.fgc.orders.tooling import Tooling, choose_tooling
from loremaster.rulesets.fgc.state import World
from loremaster.rulesets.fgc.words import RP, Tech

BUILD = Action(
    "Build", "build", "at", "build", times="count", free=("name", "formation", *REPEATED)
)
PAIR = replace(BUILD, label="Build a pair", fixed={"count": "2"}, times="")
RATED = replace(BUILD, label="Build craft or defences", fixed={"fp": "1"}, times="fp")
# The other technology's formations are the same troops under other names.
_FOREIGN = {Tech.CLAN: ("company",), Tech.INNER_SPHERE: ("binary", "star")}


class Builds:
    """Worlds that draw on the same capacity share their offers."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        foreign = _FOREIGN[desk.own.tech]
        self._designs = [d for d in all_designs(desk.rules.forces) if not d.name.endswith(foreign)]
        self._known: dict[tuple[str, ...], list[Offer]] = {}

    def offers(self, world: World) -> list[Offer]:
        own, captured = (pools_at(self._desk, world, (*CAPACITY,), each) for each in (False, True))
        if (pools := (*own, *captured)) not in self._known:
            self._known[pools] = list(self._offers(world)) if pools else []
        return self._known[pools]

    def _offers(self, world: World) -> Iterator[Offer]:
        prices: dict[Action, dict[str, Cost]] = {BUILD: {}, PAIR: {}, RATED: {}}
        for design in self._designs:
            rate = price_per_fp(self._desk.rules, design.movement[0])
            for word, tooling in self._variants(world, design):
                action, fp = _size(design.values[tooling.level], rate)
                prices[action][word] = dict.fromkeys((RP, tooling.pools[0]), cents(fp * rate))
        for action, listed in prices.items():
            yield from choice(action, listed)

    def _variants(self, world: World, design: Design) -> Iterator[tuple[str, Tooling]]:
        """The design as the world would make it, and then at each other level that it can."""
        desk, kinds = self._desk, plants_for(design.arm, design.movement[0])
        own, captured = (pools_at(desk, world, kinds, each) for each in (False, True))
        if usual := choose_tooling(desk.own.tech, design, own, captured):
            yield design.name, usual
        for level, fp in design.values.items() if own or captured else ():
            if not (usual and usual.level == level):
                narrowed = replace(design, values={level: fp})
                other = choose_tooling(desk.own.tech, narrowed, own, captured)
                if other and (other.captured or not design.rated):
                    yield f"{level} {design.name}", other


def _size(each: Decimal | None, rate: Decimal) -> tuple[Action, Decimal]:
    """A formation whose FP or price would be rounded cannot be multiplied."""
    if each is None:
        return RATED, ONE
    if each == cents(each) and each * rate == cents(each * rate):
        return BUILD, each
    return PAIR, cents(2 * each)
