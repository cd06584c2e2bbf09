"""Trading RP, MP and units with another faction."""

from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from loremaster.core.amounts import ZERO, show, total
from loremaster.core.fields import Quantity, Switch, Text, Texts
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import counted, did_you_mean, fold, listing
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.development.designs import design_named, known_designs
from loremaster.rulesets.fgc.orders.base import Expense, Plan, RepeatableOrder
from loremaster.rulesets.fgc.orders.diplomacy import other_faction
from loremaster.rulesets.fgc.orders.unit_work import require_disengaged, work_claim
from loremaster.rulesets.fgc.projects import Blueprint
from loremaster.rulesets.fgc.purse import Purse
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import MP, RP


class Goods(NamedTuple):
    """One side of a trade, as both factions can state it."""

    rp: Decimal
    mp: Decimal
    fp: Decimal | None
    """Of all the units together. None if there are no units."""
    plans: frozenset[str] = frozenset()
    """Their names, folded."""
    prisoners: bool = False

    def __str__(self) -> str:
        parts = [f"{show(sum_)} {name}" for sum_, name in ((self.rp, RP), (self.mp, MP)) if sum_]
        units = [] if self.fp is None else [f"{show(self.fp)} FP of units"]
        plans = [counted(len(self.plans), "design")] if self.plans else []
        return listing([*parts, *units, *plans, *["prisoners"] * self.prisoners]) or "nothing"


NOTHING = Goods(ZERO, ZERO, None)


@dataclass(kw_only=True, eq=False)
class TradePlan(Plan):
    other: str
    gives: Goods
    gets: Goods
    units: list[str]
    designs: list[Blueprint]

    def pay(self, purse: Purse) -> dict[str, Decimal]:
        """Merchants' MP cannot be sold on."""
        lacking = {k: due - purse.has(k) for k, due in self.cost.items() if due > purse.has(k)}
        return lacking or super().pay(purse)


class Trade(RepeatableOrder):
    """Exchange RP, MP, units or plans. The other faction must file the same terms this turn."""

    verb = "trade"
    example = "- trade: Lyran Alliance\n  give_rp: 6\n  get_mp: 10"

    trade: Text
    """The other faction, which is told of your terms."""
    give_rp: Quantity = ZERO
    """The RP that you pay."""
    give_mp: Quantity = ZERO
    """The MP that you hand over, from your own pools."""
    give_units: Texts = ()
    """Units or formations that you hand over, where they stand."""
    get_rp: Quantity = ZERO
    """The RP that you are paid."""
    get_mp: Quantity = ZERO
    """The MP that you receive. They lapse at the end of the turn."""
    get_fp: Quantity | None = None
    """If you receive units: their total FP now, before skill."""
    give_plans: Texts = ()
    """Designs that you know, which they can then develop."""
    get_plans: Texts = ()
    """The names of the designs that you receive."""
    give_prisoners: Switch = False
    """Set free their crews that you hold, as for a ransom."""
    get_prisoners: Switch = False
    """Have your own crews set free."""

    def plan(self, desk: Desk) -> TradePlan:
        other, units = together(
            lambda: other_faction(desk, self.trade, "trade"), lambda: self._units(desk)
        )
        designs = together(*(partial(_known, desk, name) for name in self.give_plans))
        if self.give_prisoners and other.id not in desk.own.prisoners:
            raise RefusalError(f"You hold no crews of {other.name}.", "give_prisoners")
        fp = total(unit.fp for unit in units) if units else None
        given, got = (frozenset(map(fold, names)) for names in (self.give_plans, self.get_plans))
        gives = Goods(self.give_rp, self.give_mp, fp, given, self.give_prisoners)
        gets = Goods(self.get_rp, self.get_mp, self.get_fp, got, self.get_prisoners)
        if gives == gets == NOTHING:
            message = "Say what changes hands, as in “give_rp: 6” and “get_mp: 10”."
            raise RefusalError(message, "trade")
        ids = [unit.id for unit in units]
        return TradePlan(
            order=self,
            faction=desk.me,
            key=" ".join([f"trade {other.id} {gives} for {gets}", *ids]),
            summary=f"Trade with {other.name}: {gives} for {gets}",
            rule="fgc.econ.commerce",
            # Trades are settled before anything is paid for.
            expense=Expense.UPKEEP,
            cost={name: due for name, due in ((RP, gives.rp), (MP, gives.mp)) if due},
            claims={k: v for u in units for k, v in {u.id: u.name, **work_claim(u)}.items()},
            pinned=self.model_copy(update={"trade": other.id}),
            other=other.id,
            gives=gives,
            gets=gets,
            units=ids,
            designs=designs,
        )

    def _units(self, desk: Desk) -> list[Unit]:
        if not self.give_units:
            return []
        if self.repeat:
            raise RefusalError("A unit can be given only once. Leave out “repeat”.", "repeat")
        units = desk.units(self.give_units, "give_units")
        for unit in units:
            require_disengaged(unit, "give_units")
            if unit.team or unit.unpacked_at:
                message = f"{unit.name} cannot change hands: it is a team, or its yard is unpacked."
                raise RefusalError(message, "give_units")
            if unit.world and (unit.world not in desk.worlds or desk.worlds[unit.world].hidden):
                message = f"{unit.name} stands on a hidden world. Move it off before trading it."
                raise RefusalError(message, "give_units")
        return units


def _known(desk: Desk, name: str) -> Blueprint:
    known = known_designs(desk)
    if not (design := design_named(known, name)):
        hint = did_you_mean(name, (each.name for each in known))
        raise RefusalError(f"You have no design called “{name}”.{hint}", "give_plans")
    return design
