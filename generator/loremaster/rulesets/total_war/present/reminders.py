"""What a player needs at hand to write orders, as lines for the template's comments."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from loremaster.core.amounts import show
from loremaster.core.names import counted, listing
from loremaster.core.presentation import packed, sectioned
from loremaster.core.standing import typed_choices
from loremaster.rulesets.total_war.chapters import CHAPTERS
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.gauge import makeup
from loremaster.rulesets.total_war.present.papers import in_order
from loremaster.rulesets.total_war.present.purse import Purse
from loremaster.rulesets.total_war.present.wording import place, status


def reminders(desk: Desk, purse: Purse) -> list[str]:
    standing = [f"{name}: {value}" for name, value in typed_choices(desk.standing).items()]
    return sectioned(
        {
            "This turn": [
                *_means(desk, purse),
                *(line for chapter in CHAPTERS for line in chapter.reminders(desk)),
            ],
            "Orders that carry over (stop one with “cancel: TAG”)": [
                f"{tag}: {carried.summary}" for tag, carried in sorted(desk.own.carried.items())
            ],
            "Your standing orders": packed(standing),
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


def _forces(desk: Desk) -> Iterator[str]:
    """A fleet's ships take one line between them."""
    for world, there in groupby(in_order(desk, desk.own.units.values()), lambda unit: unit.world):
        yield place(desk, world)
        fleets: dict[tuple[str, str], list[Unit]] = {}
        for unit in there:
            if unit.hull and unit.formation:
                fleets.setdefault((unit.formation, unit.at), []).append(unit)
            else:
                yield f"  {_unit(desk, unit)}"
        for (name, at), ships in fleets.items():
            yield f"  [{name}] at {at}: {makeup(ships)}; {_room(desk, ships)}"


def _unit(desk: Desk, unit: Unit) -> str:
    name = desk.unit_spelling(unit)
    name = name if name == unit.name else f"{unit.name} ({name})"
    fleet = f" [{unit.formation}]" if unit.formation else ""
    what = _room(desk, [unit]) if unit.hull else f"AV {int(desk.gauge.av(unit))}"
    return f"{name}{fleet} at {unit.at}: {'; '.join([makeup([unit]), what, *status(desk, unit)])}"


def _room(desk: Desk, ships: Sequence[Unit]) -> str:
    kinds = [kind for kind in map(desk.gauge.ship, ships) if not kind.assault]
    return f"lifts {counted(sum(kind.battalions for kind in kinds), 'battalion')}"
