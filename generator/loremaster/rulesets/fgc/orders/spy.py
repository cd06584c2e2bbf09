"""Intelligence operations."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Self

from loremaster.core import hexgrid
from loremaster.core.fields import Switch, Text, Whole
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import fold
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.income import spendable
from loremaster.rulesets.fgc.orders.base import Expense, Plan, RepeatableOrder
from loremaster.rulesets.fgc.people.lookup import require_vip
from loremaster.rulesets.fgc.rules.intelligence import Task
from loremaster.rulesets.fgc.words import RP

RULES = {
    Task.GARRISON: "fgc.intel.garrison",
    Task.ORDERS: "fgc.intel.orders",
    Task.FORMATION: "fgc.intel.formation",
    Task.COUNTER: "fgc.intel.counter",
    Task.TURN_AGENT: "fgc.intel.turn-agent",
    Task.INVESTIGATION: "fgc.intel.investigation",
    Task.ESPIONAGE: "fgc.intel.espionage",
    Task.VIP: "fgc.intel.vip",
    Task.TEAM: "fgc.intel.formation",
}
# The fields that each operation needs, and those that it may also have.
_FIELDS: dict[Task, tuple[tuple[str, ...], tuple[str, ...]]] = {
    Task.GARRISON: (("at",), ("departures", "repeat")),
    Task.ORDERS: (("at",), ("last_turn", "repeat")),
    Task.FORMATION: (("unit", "against"), ("last_turn", "repeat")),
    Task.COUNTER: ((), ("repeat",)),
    Task.TURN_AGENT: (("against",), ("repeat",)),
    Task.INVESTIGATION: (("about",), ("against",)),
    Task.ESPIONAGE: (("against",), ("design", "repeat")),
    Task.VIP: (("name", "against"), ("last_turn", "repeat")),
    Task.TEAM: (("at",), ("repeat",)),
}
_MEANINGS = {
    "at": "the hex or world to watch",
    "unit": "the name of the unit to find",
    "against": "the faction to spy on",
    "about": "the question to look into",
    "design": "the design to steal",
    "name": "the name of the VIP",
}


@dataclass(kw_only=True, eq=False)
class SpyPlan(Plan):
    order: "Spy"
    expense: Expense = Expense.INTELLIGENCE
    hex: str
    rival: str
    subject: str
    """What it is aimed at, in words that its target may be shown."""


class Spy(RepeatableOrder):
    """Run an intelligence operation. You never see its dice, and a report may be false."""

    verb = "spy"
    example = (
        "- spy: garrison\n  at: 2828\n  bonus: +1\n"
        "- spy: formation\n  unit: 4th Tau Ceti Rangers\n  against: Capellan Confederation"
    )

    spy: Task
    """`garrison`, `orders`, `formation`, `team`, `vip`, `espionage`, `counterintelligence`,
    `turn agent` or `investigation`."""
    at: Text | None = None
    """For `garrison` or `orders`: a hex, or a world in it. For `team`: where special forces
    struck last turn."""
    unit: Text | None = None
    """For `formation` or `orders`: a rival's unit. Nothing checks the name, so spell it well."""
    against: Text | None = None
    """The faction that the operation is aimed at."""
    name: Text | None = None
    """For `vip`: whom to find."""
    design: Text | None = None
    """For `espionage`: what to steal. Left out, anything, which is easier."""
    about: Text | None = None
    """For `investigation`: your question for the GM."""
    bonus: Whole = 0
    """+1, +2 or +3 on the roll, for 2, 4 or 8 times the price."""
    departures: Switch = False
    """For `garrison`: on a high roll, learn who is leaving instead of who is coming."""
    last_turn: Switch = False
    """For `orders`, `formation` or `vip`: ask about last turn instead of this one."""

    def plan(self, desk: Desk) -> SpyPlan:
        if self.spy == Task.DISINFORMATION:
            raise RefusalError("Disinformation is an order of its own: “deceive”.", "spy")
        # A rival's unit is never looked up here, so the check cannot tell whether it exists.
        hex_id, rival, *_ = together(
            lambda: desk.place(self.at, "at")[0] if self.at else "",
            lambda: self._rival(desk),
            lambda: require_bonus(desk, self.bonus),
            *(partial(self._check_field, f) for f in (*_MEANINGS, "departures", "last_turn")),
            lambda: self._check_field("repeat"),
        )
        if self.spy == Task.VIP:
            require_vip(desk, rival, self.name or "", "name")
        if self.spy == Task.ESPIONAGE and rival not in bordering(desk):
            raise RefusalError("Industrial espionage works only on a neighbour.", "against")
        subject = self._subject(desk, hex_id, rival)
        named = fold(self.unit or self.name or self.design or "")
        key = " ".join(filter(None, ("spy", self.spy, hex_id, rival, named)))
        bonus = f", at +{self.bonus}" if self.bonus else ""
        return SpyPlan(
            order=self,
            faction=desk.me,
            key=key,
            summary=f"Spy: {subject}{bonus}",
            rule=RULES[self.spy],
            cost={RP: desk.rules.intelligence.price(self.spy, self.bonus)},
            # fgc.intel.stacking
            claims={f"{key} {fold(self.about or '')}": f"this turn's one try at {subject}"},
            pinned=self.model_copy(update={"at": hex_id or None, "against": rival or None}),
            hex=hex_id,
            rival=rival,
            subject=subject,
        )

    def _rival(self, desk: Desk) -> str:
        rival = desk.faction(self.against, "against").id if self.against else ""
        if rival == desk.me:
            raise RefusalError("You cannot spy on yourself. Name another faction.", "against")
        return rival

    def _check_field(self, field: str) -> None:
        by_unit = self.spy == Task.ORDERS and bool(self.unit)
        needed, optional = _FIELDS[Task.FORMATION if by_unit else self.spy]
        what = f"“spy: {self.spy}”{' for a unit' if by_unit else ''}"
        if field in needed and not getattr(self, field):
            other = ", or else “unit” and “against”" if self.spy == Task.ORDERS else ""
            hint = _MEANINGS[field] + ("" if by_unit else other)
            raise RefusalError(f"{what} needs “{field}”: {hint}.", "spy")
        if getattr(self, field) and field not in (*needed, *optional):
            raise RefusalError(f"{what} does not use “{field}”. Remove it.", field)

    def _subject(self, desk: Desk, hex_id: str, rival: str) -> str:
        name = desk.view.factions[rival].name if rival else ""
        whom = f"“{self.unit}” of {name}" if self.unit else f"hex {hex_id}"
        plans = f"the “{self.design}” plans" if self.design else "any plans"
        when = " last turn" if self.last_turn else ""
        return {
            Task.GARRISON: f"the garrison of {whom}",
            Task.ORDERS: f"the orders for {whom}{when}",
            Task.FORMATION: f"the whereabouts of {whom}{when}",
            Task.COUNTER: "counterintelligence",
            Task.ESPIONAGE: f"{plans} of {name}",
            Task.VIP: f"the whereabouts of {self.name}, of {name}{when}",
            Task.TEAM: f"the special forces that struck in {whom}",
            Task.TURN_AGENT: f"turning an agent of {name}",
            Task.INVESTIGATION: f"the question “{self.about}”",
        }[self.spy]

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        if spendable(desk) < desk.rules.intelligence.price(Task.GARRISON, 0):
            return
        near = {each for world in desk.holdings for each in hexgrid.neighbours(world.hex)}
        for hex_id in sorted(near & desk.view.hexes.keys()):
            if set(desk.view.hexes[hex_id].owners) - {desk.me, *desk.view.allies}:
                yield cls(spy=Task.GARRISON, at=hex_id)


def require_bonus(desk: Desk, bonus: int) -> None:
    most = desk.rules.intelligence.most_bonus
    if not 0 <= bonus <= most:
        raise RefusalError(f"Choose a bonus from 0 to +{most}.", "bonus")


def bordering(desk: Desk) -> set[str]:
    """By a shared hex border (r.espionage). A mercenary command goes by where its units are."""
    own = {world.hex for world in desk.holdings}
    if desk.own.mercenary:
        own = {unit.hex for unit in desk.own.units.values()}
    near = {each for hex_id in own for each in hexgrid.neighbours(hex_id)} | own
    return {world.owner for world in desk.worlds.values() if world.owner and world.hex in near}
