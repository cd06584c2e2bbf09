"""Naming units and grouping them into formations. Both take effect as the turn ends."""

from collections.abc import Collection
from dataclasses import dataclass

from loremaster.core.fields import Text, Texts
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import fold
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders.base import FgcOrder, Plan
from loremaster.rulesets.fgc.orders.march import force_name
from loremaster.rulesets.fgc.state import Unit

RULE = "fgc.admin.orders"
NO_FORMATION = "none"


@dataclass(kw_only=True, eq=False)
class RenamePlan(Plan):
    unit: str
    name: str


@dataclass(kw_only=True, eq=False)
class RegroupPlan(Plan):
    units: list[str]
    formation: str
    """Empty for none."""


class Rename(FgcOrder):
    """Rename a unit or a formation. This turn's orders still use the old name."""

    verb = "rename"
    example = "- rename: 1st Kathil Uhlans\n  to: The Uhlans"

    rename: Text
    """One unit, or one formation."""
    to: Text
    """The new name, which none of your other units or formations may have."""

    def plan(self, desk: Desk) -> RenamePlan | RegroupPlan:
        units, _ = together(
            lambda: desk.units([self.rename], "rename"), lambda: require_usable(self.to, "to")
        )
        unit, typed = units[0], fold(self.rename)
        if len(units) == 1 and typed in (fold(unit.name), fold(unit.id)):
            _require_no_unit(desk, self.to, "to", ignoring=[unit.id])
            _require_no_formation(desk, self.to)
            return RenamePlan(
                order=self,
                faction=desk.me,
                key=f"rename {unit.id}",
                summary=f"Rename {unit.name} to {self.to}",
                rule=RULE,
                claims={f"rename {unit.id}": f"the name of {unit.name}", **_name_claim(self.to)},
                unit=unit.id,
                name=self.to,
            )
        if typed != fold(unit.formation):
            raise RefusalError("Name one unit or one formation to rename.", "rename")
        _require_no_unit(desk, self.to, "to")
        if fold(self.to) != typed:
            _require_no_formation(desk, self.to)
        summary = f"Rename the formation {unit.formation} to {self.to}"
        plan = _regrouping(self, desk, units, self.to, summary)
        plan.claims |= _name_claim(self.to)
        return plan


class Regroup(FgcOrder):
    """Put units into a formation, so that from next turn one name orders them all."""

    verb = "regroup"
    example = "- regroup: [4th Davion Guards, FSS Intrepid]\n  into: Task Force Sword"

    regroup: Texts
    """Units, formations, or `all at` a world or hex. They need not be in one place."""
    into: Text
    """A new or existing formation, or `none` to leave theirs."""

    def plan(self, desk: Desk) -> RegroupPlan:
        if fold(self.into) == NO_FORMATION:
            units = desk.units(self.regroup, "regroup")
            return _regrouping(self, desk, units, "", f"Detach {force_name(units)}")
        units, *_ = together(
            lambda: desk.units(self.regroup, "regroup"),
            lambda: require_usable(self.into, "into"),
        )
        existing = _formation_called(desk, self.into)
        name = existing or self.into
        plan = _regrouping(self, desk, units, name, f"Put {force_name(units)} into {name}")
        if not existing:
            _require_no_unit(desk, name, "into")
            plan.claims |= _name_claim(name)
        return plan


def _regrouping(
    order: FgcOrder, desk: Desk, units: Collection[Unit], formation: str, summary: str
) -> RegroupPlan:
    ids = [unit.id for unit in units]
    return RegroupPlan(
        order=order,
        faction=desk.me,
        key=f"regroup {' '.join(ids)}",
        summary=summary,
        rule=RULE,
        claims={f"regroup {unit.id}": f"the formation of {unit.name}" for unit in units},
        units=ids,
        formation=formation,
    )


def _name_claim(name: str) -> dict[str, str]:
    return {f"name {fold(name)}": f"the name “{name}”"}


def require_usable(name: str, field: str) -> None:
    if not (name.isprintable() and any(letter.isalnum() for letter in name)):
        raise RefusalError("A name needs a letter or a digit, and no invisible characters.", field)
    opening = [fold(word) for word in name.split()[:2]]
    like_place = opening in (["all", "at"], ["all", "in"], ["all", "on"])
    digits = fold(name).removeprefix("hex")
    if like_place or (digits.isdigit() and len(digits) > 2) or fold(name) == NO_FORMATION:
        raise RefusalError(f"“{name}” means something else in orders. Choose another name.", field)


def _require_no_unit(desk: Desk, name: str, field: str, ignoring: Collection[str] = ()) -> None:
    # Case, spacing, accents and punctuation do not tell names apart.
    wanted = fold(name)
    for unit in desk.own.units.values():
        if wanted in (fold(unit.name), fold(unit.id)) and unit.id not in ignoring:
            raise RefusalError(
                f"“{name}” would be mistaken for your unit {unit.name}. Choose another name.", field
            )


def _require_no_formation(desk: Desk, name: str) -> None:
    if existing := _formation_called(desk, name):
        raise RefusalError(
            f"“{name}” would be mistaken for your formation {existing}. Choose another name, "
            "or use “regroup” to join it.",
            "to",
        )


def _formation_called(desk: Desk, name: str) -> str:
    formations = {unit.formation for unit in desk.own.units.values()}
    return min((each for each in formations if fold(each) == fold(name)), default="")
