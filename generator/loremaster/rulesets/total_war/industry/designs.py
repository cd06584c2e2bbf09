"""What a line makes, and what it and its products cost."""

from decimal import Decimal
from typing import NamedTuple

from loremaster.core.amounts import cents, percent_of
from loremaster.core.lookups import RefusalError
from loremaster.core.names import did_you_mean, fold
from loremaster.rulesets.total_war.industry.plant import Line, Plant
from loremaster.rulesets.total_war.industry.saved import Batch, StoredLine
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import Faction
from loremaster.rulesets.total_war.words import Arm, Make, Track


class Design(NamedTuple):
    product: str
    make: Make = Make.INNER_SPHERE

    def __str__(self) -> str:
        return self.product if self.make == Make.INNER_SPHERE else self.in_full

    @property
    def in_full(self) -> str:
        return f"{self.make} {self.product}"


def design_of(rules: Rules, thing: Line | StoredLine | Batch) -> Design:
    """Ships have no makes."""
    is_ship = thing.product in rules.ship_types
    return Design(thing.product) if is_ship else Design(thing.product, thing.make)


def is_known(rules: Rules, design: Design) -> bool:
    """A GM may have mistyped a line's product, or dropped its type from the tables."""
    return design.product in rules.troop_types or design.product in rules.ship_types


def read_design(rules: Rules, text: str, field: str) -> tuple[str, Make | None]:
    """The type in `heavy mech` or `omni heavy mech lines`, and the make if there is one."""
    types = [*rules.troop_types, *rules.ship_types]
    typed = fold(text)
    makes = [make for make in Make if typed.startswith(fold(make))]
    for make in (None, *makes):
        rest = typed.removeprefix(fold(make)) if make else typed
        for ending in ("", "s", "line", "lines"):
            for product in types:
                if rest == fold(product) + ending:
                    return product, None if product in rules.ship_types else make
    hint = did_you_mean(text, types)
    raise RefusalError(f"“{text}” is not a type of battalion or ship.{hint}", field)


def arm_of(rules: Rules, design: Design) -> Arm | None:
    troop = rules.troop_types.get(design.product)
    return troop.arm if troop else None


def plant_for(rules: Rules, design: Design) -> Plant:
    if ship := rules.ship_types.get(design.product):
        return Plant(ship.kind.value)
    return Plant.FIGHTER if arm_of(rules, design) == Arm.FIGHTER else Plant.GROUND


def batch_size(rules: Rules, design: Design) -> int:
    ship = rules.ship_types.get(design.product)
    return ship.batch if ship else 1


def list_price(rules: Rules, design: Design) -> Decimal:
    if ship := rules.ship_types.get(design.product):
        return ship.price
    troop = rules.troop_types.get(design.product)
    return cents(troop.price * rules.units.makes[design.make]) if troop else Decimal(0)


def unit_price(rules: Rules, builder: Faction, design: Design) -> Decimal:
    """Jumpship technology makes ships cheaper (tw.tech.research)."""
    price = list_price(rules, design)
    if design.product not in rules.ship_types:
        return price
    off = (builder.level(Track.JUMPSHIP) - 1) * rules.research.ship_discount
    return Decimal(int(percent_of(price, 100 - min(off, Decimal(100)))))


def line_price(rules: Rules, design: Design) -> Decimal:
    times = rules.industry.line_price[plant_for(rules, design)]
    return Decimal(int(list_price(rules, design) * times))
