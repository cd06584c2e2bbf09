"""Recovering a wrecked WarShip, or making sure that no one else does."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from loremaster.core.amounts import cents, show
from loremaster.core.fields import Quantity, Text
from loremaster.core.lookups import RefusalError
from loremaster.core.names import did_you_mean, fold, listing
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.plants import working_plants
from loremaster.rulesets.fgc.orders.base import Expense, FgcOrder, PaidOrder, Plan
from loremaster.rulesets.fgc.orders.choices import legal
from loremaster.rulesets.fgc.orders.station import has_yardship
from loremaster.rulesets.fgc.orders.unit_work import require_disengaged
from loremaster.rulesets.fgc.words import RP, Facility


@dataclass(kw_only=True, eq=False)
class RecoverPlan(Plan):
    expense: Expense = Expense.REPAIR
    ship: str
    """The id of the wreck, or of the unit that it has become."""
    name: str
    hex: str
    fp: Decimal


@dataclass(kw_only=True, eq=False)
class ScuttlePlan(Plan):
    wreck: str
    name: str
    hex: str


def _wreck(desk: Desk, text: str, field: str) -> str:
    wrecks = desk.view.wrecks
    found = sorted(
        id_ for id_, each in wrecks.items() if text == id_ or fold(text) == fold(each.name)
    )
    if len(found) > 1:
        raise RefusalError(f"There is more than one “{text}”. Write {listing(found, 'or')}.", field)
    if not found:
        hint = did_you_mean(text, (each.name for each in wrecks.values()))
        raise RefusalError(f"You know of no wreck called “{text}”.{hint}", field)
    return found[0]


def _require_yard(desk: Desk, hex_id: str) -> None:
    worlds = desk.worlds_in(hex_id)
    yard = any(plant.kind == Facility.SY for w in worlds for plant in working_plants(desk, w))
    calm = any(desk.is_friend(w.owner) for w in worlds) and not desk.view.hexes[hex_id].contested
    if not (calm and (yard or has_yardship(desk.own, hex_id))):
        raise RefusalError(
            f"Recovery needs hex {hex_id} to be friendly and uncontested, with a shipyard or a "
            "yardship of your own in it.",
            "recover",
        )


class Recover(PaidOrder):
    """Restore a wrecked WarShip, far more cheaply than building one. It needs no capacity."""

    verb = "recover"
    example = "- recover: FSS Intrepid\n  fp: 4"

    recover: Text
    """The wreck, or the unit that it became once it could move."""
    fp: Quantity | None = None
    """How much to restore now. Left out, all of it, with the escorts that it had."""

    def plan(self, desk: Desk) -> RecoverPlan:
        afloat = [unit for _, unit in sorted(desk.own.units.items()) if unit.recovering]
        unit = next(
            (u for u in afloat if self.recover == u.id or fold(self.recover) == fold(u.name)), None
        )
        if unit:
            require_disengaged(unit, "recover")
            id_, name, hex_id, missing = unit.id, unit.name, unit.hex, unit.full_fp - unit.fp
        else:
            id_ = _wreck(desk, self.recover, "recover")
            wreck = desk.view.wrecks[id_]
            name, hex_id = wreck.name, wreck.hex
            missing = max(wreck.flotilla_fp, wreck.hull_fp) - wreck.restored
        _require_yard(desk, hex_id)
        if not (fp := min(missing, missing if self.fp is None else self.fp)):
            raise RefusalError("That would restore nothing.", "fp")
        return RecoverPlan(
            order=self,
            faction=desk.me,
            key=f"recover {id_}",
            summary=f"Restore {show(fp)} FP of {name}",
            rule="fgc.naval.recovery",
            cost={RP: cents(fp * desk.rules.navy.wrecks.price_per_fp)},
            claims={id_: name},
            ship=id_,
            name=name,
            hex=hex_id,
            fp=fp,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        names = [unit.name for unit in desk.own.units.values() if unit.recovering]
        names += [wreck.name for wreck in desk.view.wrecks.values()]
        return legal(desk, (cls(recover=name) for name in sorted(names)))


class ScuttleWreck(FgcOrder):
    """Try, free, to destroy a wreck. A space force of yours must end the turn in its hex."""

    verb = "scuttle"
    example = "- scuttle: CCS Xizang"

    scuttle: Text
    """The wreck."""

    def plan(self, desk: Desk) -> ScuttlePlan:
        id_ = _wreck(desk, self.scuttle, "scuttle")
        wreck = desk.view.wrecks[id_]
        return ScuttlePlan(
            order=self,
            faction=desk.me,
            key=f"scuttle {id_}",
            summary=f"Destroy the wreck of {wreck.name}",
            rule="fgc.naval.scuttle-wreck",
            claims={id_: wreck.name},
            wreck=id_,
            name=wreck.name,
            hex=wreck.hex,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        wrecks = (each for _, each in sorted(desk.view.wrecks.items()))
        abroad = (
            w for w in wrecks if not any(desk.is_friend(x.owner) for x in desk.worlds_in(w.hex))
        )
        return legal(desk, (cls(scuttle=wreck.name) for wreck in abroad))
