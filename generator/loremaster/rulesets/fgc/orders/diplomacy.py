"""Alliances and passage."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from loremaster.core.fields import Keyword, Switch, Text
from loremaster.core.lookups import RefusalError
from loremaster.rulesets.fgc.comms.limits import check_diplomacy
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders.base import FgcOrder, Plan
from loremaster.rulesets.fgc.orders.choices import faction_spellings, legal
from loremaster.rulesets.fgc.state import PublicFaction
from loremaster.rulesets.fgc.words import Passage

RULE = "fgc.move.allied"


@dataclass(kw_only=True, eq=False)
class AllyPlan(Plan):
    other: str
    end: bool


@dataclass(kw_only=True, eq=False)
class PassagePlan(Plan):
    guest: str
    passage: Passage | None
    """None for the default, which depends on whether the two are allies."""


class Ally(FgcOrder):
    """Offer or accept an alliance. It starts once both have offered, and either can end it."""

    verb = "ally"
    example = "- ally: Lyran Alliance"

    ally: Text
    """The other faction, which is told of your offer."""
    end: Switch = False
    """End the alliance instead, or take back your offer, or turn down theirs."""

    def plan(self, desk: Desk) -> AllyPlan:
        other = other_faction(desk, self.ally, "ally")
        if self.end and other.id not in (*desk.own.friends, *desk.view.suitors):
            raise RefusalError(f"There is no alliance or offer with {other.name} to end.", "end")
        if not self.end:
            check_diplomacy(desk, "ally")
        return AllyPlan(
            order=self,
            faction=desk.me,
            key=f"ally {other.id}",
            summary=f"{'No alliance' if self.end else 'Ally'} with {other.name}",
            rule=RULE,
            claims={f"ally {other.id}": f"your alliance with {other.name}"},
            other=other.id,
            end=self.end,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        strangers = sorted(set(desk.view.factions) - {*desk.own.friends, *desk.view.suitors})
        names = faction_spellings(desk, [*desk.view.suitors, *strangers])
        return legal(desk, (cls(ally=name) for name in names))


class Allow(Keyword):
    NONE = "none"
    MOVE = "move"
    ATTACK = "attack"
    DEFAULT = "default"


class GrantPassage(FgcOrder):
    """Say what another faction may do in your space, from this turn's movement on."""

    verb = "passage"
    example = "- passage: Lyran Alliance\n  allow: attack"

    passage: Text
    """The other faction."""
    allow: Allow = Allow.MOVE
    """`move`; `attack`, to cross on the way to fight others too; `none`; or `default`, which
    lets allies move and no one else."""

    def plan(self, desk: Desk) -> PassagePlan:
        guest = other_faction(desk, self.passage, "passage")
        return PassagePlan(
            order=self,
            faction=desk.me,
            key=f"passage {guest.id}",
            summary=f"Passage for {guest.name}: {self.allow}",
            rule=RULE,
            claims={f"passage {guest.id}": f"passage for {guest.name}"},
            guest=guest.id,
            passage=None if self.allow == Allow.DEFAULT else Passage(self.allow),
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        allies = (ally for ally in desk.view.allies if desk.own.passage.get(ally) != Passage.ATTACK)
        names = faction_spellings(desk, allies)
        return legal(desk, (cls(passage=name, allow=Allow.ATTACK) for name in names))


def other_faction(desk: Desk, text: str, field: str) -> PublicFaction:
    other = desk.faction(text, field)
    if other.id == desk.me:
        raise RefusalError(f"{other.name} is your own faction. Name another.", field)
    return other
