"""Setting standing orders, for the whole faction or a part of it, and ending carried orders."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from functools import reduce
from typing import Self

from loremaster.core.fields import Switch, Texts
from loremaster.core.lookups import RefusalError
from loremaster.core.names import listing
from loremaster.core.orders import STANDING
from loremaster.core.plans import Cancelling
from loremaster.core.standing import written_choices
from loremaster.rulesets.total_war.desk import Desk, force_name
from loremaster.rulesets.total_war.orders.base import Plan, TwOrder
from loremaster.rulesets.total_war.standing import Standing

RULE = "tw.game.orders"


@dataclass(kw_only=True, eq=False)
class StandingPlan(Plan):
    """With no units and no worlds, it is for the whole faction."""

    standing: Standing
    units: list[str] = field(default_factory=list)
    worlds: list[str] = field(default_factory=list)
    reset: bool = False


class Setting(TwOrder, Standing):
    def choices(self) -> Standing:
        return Standing(**{name: getattr(self, name) for name in Standing.model_fields})

    def chosen(self) -> list[str]:
        return [name for name, value in self.choices() if value is not None]


class StandingOrder(Setting):
    """What your forces do when you are not there to ask. Each holds until you change it."""

    verb = STANDING
    example = "jump_point_stance: evade\nwithdraw_below: 40%"

    def plan(self, desk: Desk) -> Plan:
        if not self.chosen():
            raise RefusalError("Give this standing order a value after its colon.")
        return StandingPlan(
            order=self,
            faction=desk.me,
            key=f"standing {self.chosen()}",
            summary=f"Standing order {written_choices(self, Standing)}",
            rule=RULE,
            claims={f"standing {name}": f"“{name}”" for name in self.chosen()},
            standing=self.choices(),
        )


class Stance(Setting):
    """Set standing orders for some units or worlds alone. A unit's come before its world's."""

    verb = "stance"
    example = "- stance: 1st Davion Guards\n  withdraw_below: 50%"

    stance: Texts
    """Units, formations or worlds."""
    reset: Switch = False
    """First forget what was set for them."""

    def plan(self, desk: Desk) -> Plan:
        if not (self.chosen() or self.reset):
            raise RefusalError("Add a standing order to it, or “reset: yes”.", "stance")
        worlds = sorted({world for text in self.stance if (world := _world(desk, text))})
        named = [text for text in self.stance if not _world(desk, text)]
        units = desk.units(named, "stance") if named or not worlds else []
        whose = {unit.id: unit.name for unit in units} | {w: desk.worlds[w].name for w in worlds}
        names = [force_name(units)] * bool(units) + [whose[world] for world in worlds]
        fields = list(Standing.model_fields) if self.reset else self.chosen()
        return StandingPlan(
            order=self,
            faction=desk.me,
            key=f"stance {' '.join(whose)} {self.chosen()}",
            summary=f"For {listing(names)}, {written_choices(self, Standing) or 'no stance'}",
            rule=RULE,
            claims={
                f"stance {i} {f}": f"“{f}” for {name}" for i, name in whose.items() for f in fields
            },
            standing=self.choices(),
            units=[unit.id for unit in units],
            worlds=worlds,
            reset=self.reset,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for unit in (each for each in desk.own.units.values() if not each.hull):
            yield cls(stance=(desk.unit_spelling(unit),), withdraw_below=Decimal(50))


def _world(desk: Desk, text: str) -> str | None:
    try:
        return None if desk.unit_names.find(text) else desk.world(text, "stance").id
    except RefusalError:
        return None


class Cancel(TwOrder, Cancelling):
    """End repeating orders and unfinished journeys before they run again."""

    def plan(self, desk: Desk) -> Plan:
        return self.plan_as(Plan, desk.me, desk.own.carried, RULE)

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        if desk.own.carried:
            yield cls(cancel=(min(desk.own.carried),))


def standing_after(desk: Desk, plans: Iterable[Plan]) -> Standing:
    """The faction's full standing orders once these plans are adopted."""
    general = (p for p in plans if isinstance(p, StandingPlan) and not (p.units or p.worlds))
    return reduce(lambda wider, plan: plan.standing.over(wider), general, desk.standing)
