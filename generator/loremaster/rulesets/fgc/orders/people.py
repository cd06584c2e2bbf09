"""Orders for characters."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from loremaster.core import hexgrid
from loremaster.core.fields import Keyword, Switch, Text
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import did_you_mean, fold
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.movement.travel import require_one_map
from loremaster.rulesets.fgc.orders.base import FgcOrder, Plan
from loremaster.rulesets.fgc.orders.choices import legal
from loremaster.rulesets.fgc.orders.diplomacy import other_faction
from loremaster.rulesets.fgc.orders.unit_work import one_unit
from loremaster.rulesets.fgc.people.lookup import character_named, own_character
from loremaster.rulesets.fgc.people.saved import Character, Phenotype, Weapon
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Unit


@dataclass(kw_only=True, eq=False)
class CharacterPlan(Plan):
    order: "Introduce"
    id: str
    """Empty for a new one."""
    character: Character


@dataclass(kw_only=True, eq=False)
class TravelPlan(Plan):
    order: "Travel"
    id: str
    hex: str = ""
    unit: str = ""
    host: str = ""


@dataclass(kw_only=True, eq=False)
class DuelPlan(Plan):
    id: str
    rival: str
    opponent: str


class Fate(Keyword):
    RELEASE = "release"
    INJURE = "injure"
    EXECUTE = "execute"


@dataclass(kw_only=True, eq=False)
class CaptivePlan(Plan):
    rival: str
    name: str
    fate: Fate


def _able(desk: Desk, name: str, field: str) -> tuple[str, Character]:
    id_, who = own_character(desk, name, field)
    if who.held_by:
        raise RefusalError(f"{who.name} is a captive.", field)
    if who.out_until >= desk.turn:
        raise RefusalError(f"{who.name} is out of action until turn {who.out_until + 1}.", field)
    if (unit := desk.own.units.get(who.aboard or "")) and unit.away_until:
        raise RefusalError(f"{who.name} is on a voyage with {unit.name}.", field)
    return id_, who


def travel_range(rules: Rules, who: Character) -> int:
    return rules.movement.circuit.longest if who.vip else rules.characters.range


class Introduce(FgcOrder):
    """Bring a character into the story, or change one. Characters have no powers of their own."""

    verb = "character"
    example = "- character: Ardan Sortek\n  commands: 4th Davion Guards\n  vip: leads a regiment"

    character: Text
    """Their name."""
    at: Text | None = None
    """For a new one: a friendly world to start on. Left out, your capital."""
    commands: Text | None = None
    """A unit of yours, in their hex, that they lead and go about with."""
    vip: Text | None = None
    """Why the GM should count them as a VIP: a commander, a high official or a main character."""
    phenotype: Phenotype | None = None
    """For duels: `ordinary`, `elemental`, `protomech pilot` or `clan pilot`."""
    weapon: Weapon | None = None
    """For duels: `unarmed`, `simple`, `deadly`, `powered` or `firearm`."""
    retire: Switch = False
    """Take them out of the story, by whatever end you like."""

    def plan(self, desk: Desk) -> CharacterPlan:
        id_, known = character_named(desk.own, self.character)
        if self.retire:
            own_character(desk, self.character, "character")
        if known and known.held_by:
            raise RefusalError(f"{known.name} is a captive.", "character")
        unit = one_unit(desk, self.commands, "commands") if self.commands else None
        who = (
            known.model_copy()
            if known
            else Character(name=self.character, hex=self._start(desk, unit))
        )
        if known and (self.at or (self.phenotype or known.phenotype) != known.phenotype):
            message = (
                f"{known.name} exists already. Use “travel” to move them; a phenotype is for life."
            )
            raise RefusalError(message, "character")
        if unit and unit.hex != who.hex:
            raise RefusalError(f"{who.name} must first travel to hex {unit.hex}.", "commands")
        if unit:
            who.aboard, who.commands = unit.id, True
        who.phenotype, who.weapon = self.phenotype or who.phenotype, self.weapon or who.weapon
        return CharacterPlan(
            order=self,
            faction=desk.me,
            key=f"character {id_ or who.hex}",
            summary=f"{'Retire' if self.retire else 'Change' if known else 'Introduce'} {who.name}",
            rule="fgc.char.vip",
            claims={f"character {fold(who.name)}": who.name},
            id=id_,
            character=who,
        )

    def _start(self, desk: Desk, unit: Unit | None) -> str:
        if unit:
            return unit.hex
        if not (place := self.at or desk.own.capital):
            raise RefusalError("Say where they start, with “at” or “commands”.", "character")
        world = desk.world(place, "at")
        if not desk.is_friend(world.owner):
            raise RefusalError(f"{world.name} is not a friendly world.", "at")
        return world.hex


class Travel(FgcOrder):
    """Move a character, free, by themselves or with a unit. Only a blockade stops them."""

    verb = "travel"
    example = "- travel: Ardan Sortek\n  to: Tharkad"

    travel: Text
    """The character."""
    to: Text | None = None
    """A world or hex: up to 5 hexes away, or 18 for a VIP."""
    aboard: Text | None = None
    """Or a unit as far away, to go about with from now on."""
    of: Text | None = None
    """The ally whose unit that is, if it is not yours."""
    run_blockade: Switch = False
    """Try to slip through a blockade, at the risk of capture."""

    def plan(self, desk: Desk) -> TravelPlan:
        id_, who = _able(desk, self.travel, "travel")
        if bool(self.to) == bool(self.aboard) or (self.of and not self.aboard):
            raise RefusalError("Give either “to” or “aboard”.", "travel")
        plan = TravelPlan(
            order=self,
            faction=desk.me,
            key=f"travel {id_}",
            summary=f"{who.name} travels {f'to {self.to}' if self.to else f'with {self.aboard}'}",
            rule="fgc.char.movement",
            claims={f"character {fold(who.name)}": who.name},
            id=id_,
        )
        if self.of:
            plan.host = other_faction(desk, self.of, "of").id
            if not desk.is_friend(plan.host):
                raise RefusalError("Only an ally's units take your people aboard.", "of")
            return plan
        if self.aboard:
            unit = one_unit(desk, self.aboard, "aboard")
            plan.unit, plan.hex = unit.id, unit.hex
        else:
            plan.hex = desk.place(self.to or "", "to")[0]
        require_one_map(desk.rules, (who.hex, plan.hex), "travel")
        if (hexes := hexgrid.distance(who.hex, plan.hex)) > (most := travel_range(desk.rules, who)):
            raise RefusalError(f"That is {hexes} hexes, and {who.name} can go {most}.", "travel")
        return plan


class Duel(FgcOrder):
    """Fight another faction's character, who must agree by a like order or be in your power."""

    verb = "duel"
    example = "- duel: Ardan Sortek\n  opponent: Pavel Ridzik\n  against: Capellan Confederation"

    duel: Text
    """Your character. The two must end the turn in one hex."""
    opponent: Text
    """Theirs."""
    against: Text
    """Their faction."""

    def plan(self, desk: Desk) -> DuelPlan:
        (id_, who), rival = together(
            lambda: _able(desk, self.duel, "duel"),
            lambda: other_faction(desk, self.against, "against"),
        )
        return DuelPlan(
            order=self,
            faction=desk.me,
            key=f"duel {id_}",
            summary=f"{who.name} duels with {self.opponent}, of {rival.name}",
            rule="fgc.char.duel",
            claims={f"duel {id_}": f"{who.name}'s one duel a turn"},
            id=id_,
            rival=rival.id,
            opponent=self.opponent,
        )


class Captive(FgcOrder):
    """Decide the fate of a character whom you hold. The GM can forbid harm."""

    verb = "captive"
    example = "- captive: Pavel Ridzik\n  fate: release"

    captive: Text
    """Their name."""
    fate: Fate
    """`release`, `injure` or `execute`."""
    of: Text | None = None
    """Their faction, if you hold two of that name."""

    def plan(self, desk: Desk) -> CaptivePlan:
        side = other_faction(desk, self.of, "of").id if self.of else None
        held = [(id_, name) for id_, names in sorted(desk.view.captives.items()) for name in names]
        found = [(i, n) for i, n in held if fold(n) == fold(self.captive) and side in (None, i)]
        if len(found) != 1:
            hint = " Add “of”." if found else did_you_mean(self.captive, (name for _, name in held))
            how_many = "more than one" if found else "no"
            message = f"You hold {how_many} captive called “{self.captive}”.{hint}"
            raise RefusalError(message, "captive")
        rival, name = found[0]
        return CaptivePlan(
            order=self,
            faction=desk.me,
            key=f"captive {rival} {self.fate}",
            summary=f"{self.fate.capitalize()} {name}",
            rule="fgc.char.harm",
            claims={f"captive {rival} {fold(name)}": name},
            rival=rival,
            name=name,
            fate=self.fate,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        names = (name for held in desk.view.captives.values() for name in held)
        return legal(desk, (cls(captive=name, fate=Fate.RELEASE) for name in names))
