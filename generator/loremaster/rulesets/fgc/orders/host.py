"""Giving another faction the output of an improvement (fgc.econ.guest)."""

from dataclasses import dataclass

from loremaster.core.fields import Switch, Text
from loremaster.core.lookups import RefusalError, together
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders.base import FgcOrder, Plan
from loremaster.rulesets.fgc.orders.diplomacy import other_faction
from loremaster.rulesets.fgc.orders.sites import own_site
from loremaster.rulesets.fgc.words import Facility


@dataclass(kw_only=True, eq=False)
class HostPlan(Plan):
    world: str
    facility: Facility
    guest: str
    end: bool


class Host(FgcOrder):
    """Let another faction use one of your improvements. You keep its revenue."""

    verb = "host"
    example = "- host: Lyran Alliance\n  at: Kathil\n  improvement: shipyard"

    host: Text
    """The guest."""
    at: Text
    """Your world."""
    improvement: Facility
    """The kind."""
    end: Switch = False
    """Take one of the guest's facilities there for yourself instead."""

    def plan(self, desk: Desk) -> HostPlan:
        guest, world = together(
            lambda: other_faction(desk, self.host, "host"), lambda: own_site(desk, self.at, "at")
        )
        kind, user = self.improvement, guest.id if self.end else None
        if not any((i.kind, i.guest, i.afloat) == (kind, user, False) for i in world.improvements):
            whose = guest.name if self.end else "your own"
            raise RefusalError(f"{world.name} has no {kind} of {whose}.", "improvement")
        verb = "Take back from" if self.end else "Lend"
        return HostPlan(
            order=self,
            faction=desk.me,
            key=f"host {world.id} {kind}",
            summary=f"{verb} {guest.name} the {kind} at {world.name}",
            rule="fgc.econ.guest",
            claims={f"pack {world.id} {kind}": f"the {kind} there"},
            world=world.id,
            facility=kind,
            guest=guest.id,
            end=self.end,
        )
