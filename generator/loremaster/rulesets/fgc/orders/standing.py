"""The `standing:` block, and what every order that sets standing orders shares."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import fold
from loremaster.core.orders import STANDING
from loremaster.core.standing import written_choices
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders.base import FgcOrder, Plan
from loremaster.rulesets.fgc.standing import CombatStanding, Standing


@dataclass(kw_only=True, eq=False)
class StandingPlan(Plan):
    standing: Standing


class StandingOrder(FgcOrder, Standing):
    """What your forces do when you are not there to ask. Each holds until you change it."""

    verb = STANDING
    example = "engage_transit: when stronger\nretreat_when: 50%"

    def plan(self, desk: Desk) -> StandingPlan:
        standing = chosen_standing(desk, self)
        if not (fields := list(choices_in(standing))):
            raise RefusalError("This standing order needs a value after its colon.")
        return StandingPlan(
            order=self,
            faction=desk.me,
            key=f"standing {' '.join(fields)}",
            summary=f"Standing order {as_written(self)}",
            rule="fgc.admin.orders",
            claims={f"standing {field}": f"“{field}”" for field in fields},
            standing=standing,
        )


def standing_after(desk: Desk, plans: Iterable[Plan]) -> Standing:
    """The faction's full standing orders once these plans are adopted."""
    standing = desk.standing
    for plan in plans:
        if isinstance(plan, StandingPlan):
            standing = plan.standing.over(standing)
    return standing


def choices_in(order: CombatStanding) -> dict[str, Any]:
    """The standing orders that it sets, by field."""
    given = vars(order)
    values = ((name, given.get(name)) for name in Standing.model_fields)
    return {name: value for name, value in values if value is not None}


def as_written(order: FgcOrder) -> str:
    return written_choices(order, Standing)


def chosen_standing(desk: Desk, order: CombatStanding) -> Standing:
    """What an order sets, with each place and faction checked and spelt beyond doubt."""
    chosen = choices_in(order)
    named = [field for field in _NAMING if field in chosen]
    ids = together(*(partial(_id_of, desk, field, chosen[field]) for field in named))
    return Standing.model_validate(chosen | dict(zip(named, ids, strict=True)))


def pinned_choices(desk: Desk, order: CombatStanding) -> dict[str, Any]:
    """What an order sets, with its world named by id, so that it can carry over."""
    chosen = choices_in(chosen_standing(desk, order))
    if order.retreat_to and fold(order.retreat_to) != _NAMING["retreat_to"][0]:
        hex_id, world = desk.place(order.retreat_to, "retreat_to")
        chosen["retreat_to"] = world.id if world else hex_id
    return chosen


def stale_choices(desk: Desk, standing: Standing) -> dict[str, str]:
    """The fields that name a world or a faction that can no longer be found, with their values."""
    stale = {}
    for field in _NAMING:
        if text := getattr(standing, field):
            try:
                _id_of(desk, field, text)
            except RefusalError:
                stale[field] = text
    return stale


def _faction(desk: Desk, text: str, field: str) -> str:
    return desk.faction(text, field).id


def _place(desk: Desk, text: str, field: str) -> str:
    hex_id, world = desk.place(text, field)
    return desk.spelling(world) if world else hex_id


# The fields that name something: the word that names nothing, and how to find the rest.
_NAMING: dict[str, tuple[str, Callable[[Desk, str, str], str]]] = {
    "retreat_to": ("safest", _place),
    "target_priority": ("none", _faction),
    "claimant": ("strongest", _faction),
    "commander": ("largest", _faction),
}


def _id_of(desk: Desk, field: str, text: str) -> str:
    word, find = _NAMING[field]
    return word if fold(text) == word else find(desk, text, field)
