"""What a player needs at hand to write orders, as lines for the template's comments."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from loremaster.core.amounts import show
from loremaster.core.names import counted, listing
from loremaster.core.presentation import packed, sectioned
from loremaster.core.standing import typed_choices
from loremaster.rulesets.total_war.chapters import CHAPTERS
from loremaster.rulesets.total_war.clans.choices import ClanChoices
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.gauge import makeup
from loremaster.rulesets.total_war.phrases import place, status
from loremaster.rulesets.total_war.present.papers import in_order
from loremaster.rulesets.total_war.present.purse import Purse
from loremaster.rulesets.total_war.words import Spot


def reminders(desk: Desk, purse: Purse) -> list[str]:
    return sectioned(
        {
            "This turn": [
                *_means(desk, purse),
                *(line for chapter in CHAPTERS for line in chapter.reminders(desk)),
            ],
            "Orders that carry over (stop one with “cancel: TAG”)": [
                f"{tag}: {carried.summary}" for tag, carried in sorted(desk.own.carried.items())
            ],
            "Your standing orders": _standing(desk),
            "Your forces (AV is attack value, from house values)": list(_forces(desk)),
        }
    )


def _means(desk: Desk, purse: Purse) -> Iterator[str]:
    own = desk.own
    yield (
        f"{show(purse.to_spend)} credits to spend: {show(own.credits)} in cash and "
        f"{show(purse.income)} of income, less {show(purse.upkeep)} of upkeep."
    )
    if purse.unpaid:
        more = [f"{len(purse.unpaid) - 3} more"] * (len(purse.unpaid) > 3)
        yield f"You cannot pay {listing(purse.unpaid[:3] + more)}."
    if own.leader:
        yield f"{own.leader.name} is at {place(desk, own.leader.world)}."


def _standing(desk: Desk) -> list[str]:
    """Without those that only Clans use, unless it is one."""
    unused = () if desk.own.is_clan else ClanChoices.model_fields
    choices = typed_choices(desk.standing).items()
    return packed([f"{name}: {value}" for name, value in choices if name not in unused])


def _forces(desk: Desk) -> Iterator[str]:
    """A fleet's ships in one system take one line between them."""
    for world, there in groupby(in_order(desk, desk.own.units.values()), lambda unit: unit.world):
        yield place(desk, world)
        fleets: dict[str, list[Unit]] = {}
        for unit in there:
            if unit.hull and unit.formation:
                fleets.setdefault(unit.formation, []).append(unit)
            else:
                yield f"  {_unit(desk, unit)}"
        for name, ships in fleets.items():
            spots = groupby(sorted(ships, key=lambda ship: ship.at), lambda ship: ship.at)
            parts = [f"{makeup(some)} {_at(at)}" for at, some in spots]
            yield f"  [{name}]: {'; '.join(parts + _room(desk, ships))}"


def _unit(desk: Desk, unit: Unit) -> str:
    name = desk.unit_spelling(unit)
    name = name if name == unit.name else f"{unit.name} ({name})"
    fleet = f" [{unit.formation}]" if unit.formation else ""
    what = _room(desk, [unit]) if unit.hull else [f"AV {int(desk.gauge.av(unit))}"]
    return (
        f"{name}{fleet} {_at(unit.at)}: {'; '.join([makeup([unit]), *what, *status(desk, unit)])}"
    )


def _at(spot: Spot) -> str:
    return "in orbit" if spot == Spot.ORBIT else f"at {spot}"


def _room(desk: Desk, ships: Sequence[Unit]) -> list[str]:
    bays = sum(kind.battalions for kind in map(desk.gauge.ship, ships) if not kind.assault)
    return [f"lifts {counted(bays, 'battalion')}"] if bays else []
