"""Finding one enemy unit, and forcing it to fight (fgc.move.hunting)."""

from dataclasses import dataclass

from loremaster.core.fields import Text, Texts, Whole
from loremaster.core.lookups import RefusalError, together
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.movement.travel import reach
from loremaster.rulesets.fgc.orders.base import Expense, PaidOrder
from loremaster.rulesets.fgc.orders.march import (
    by_hex,
    force_name,
    own_fare,
    require_fit,
    require_free,
)
from loremaster.rulesets.fgc.orders.spy import Spy, SpyPlan
from loremaster.rulesets.fgc.orders.standing import chosen_standing
from loremaster.rulesets.fgc.orders.strike import StrikePlan
from loremaster.rulesets.fgc.rules.intelligence import Task
from loremaster.rulesets.fgc.standing import CombatStanding, Standing
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import MP


@dataclass(kw_only=True, eq=False)
class HuntPlan(SpyPlan):
    hunt: "Hunt"
    units: list[str]
    start: str
    reach: int
    standing: Standing

    @property
    def verb(self) -> str:
        return self.hunt.verb


@dataclass(kw_only=True, eq=False)
class HuntMarch(StrikePlan):
    """The journey to wherever the spies said. It is made after they report."""

    quarry: frozenset[str]
    rival: str
    ambush: bool
    sprung: bool = False


class Hunt(PaidOrder, CombatStanding):
    """Have spies find an enemy unit and send a force after it. You pay for its whole range."""

    verb = "hunt"
    example = (
        "- hunt: 4th Tau Ceti Rangers\n  against: Capellan Confederation\n  with: FSS Intrepid"
    )

    hunt: Text
    """The name of a rival's unit. Nothing checks it, so spell it well."""
    against: Text
    """Its faction."""
    with_: Texts
    """Units, formations, or `all at` a world or hex. They must be in one hex."""
    bonus: Whole = 0
    """On the spies' roll, as for `spy`."""

    def plan(self, desk: Desk) -> HuntPlan:
        spy = Spy(
            spy=Task.FORMATION,
            unit=self.hunt,
            against=self.against,
            bonus=self.bonus,
            priority=self.priority,
            source=self.source,
        )
        search, units, standing = together(
            lambda: spy.plan(desk), lambda: self._hunters(desk), lambda: chosen_standing(desk, self)
        )
        if desk.is_friend(search.rival):
            raise RefusalError("You cannot hunt an ally's unit.", "against")
        ids, hexes = tuple(unit.id for unit in units), reach(desk.rules, units)
        name = desk.view.factions[search.rival].name
        own = {
            "key": f"hunt {search.rival} {' '.join(ids)}",
            "summary": f"Hunt “{self.hunt}” of {name} with {force_name(units)}",
            "rule": "fgc.move.hunting",
            "expense": Expense.MOVEMENT,
            "cost": {**search.cost, MP: own_fare(desk, units, hexes)},
            "claims": search.claims | {unit.id: unit.name for unit in units},
            "pinned": None,
        }
        return HuntPlan(
            **vars(search) | own,
            hunt=self,
            units=list(ids),
            start=units[0].hex,
            reach=hexes,
            standing=standing,
        )

    def _hunters(self, desk: Desk) -> list[Unit]:
        units = desk.units(self.with_, "with")
        require_free(desk, units, "with")
        require_fit(units, "with")
        if len(by_hex(units)) > 1:
            raise RefusalError("Hunters must set out from one hex.", "with")
        return units
