"""A Clan's challenge for a stated prize (fgc.order.trial)."""

from collections.abc import Iterator, Sequence
from typing import Self

from loremaster.core.fields import Text
from loremaster.core.lookups import RefusalError
from loremaster.rulesets.fgc.arms import has_ground_fp
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders.choices import legal, unit_spelling
from loremaster.rulesets.fgc.orders.strike import (
    Aim,
    Prize,
    StrikeOrder,
    StrikePlan,
    enemy_world,
    openings,
)
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Objective, Operation, Tech, WorldClass


class Trial(StrikeOrder):
    """Challenge a world's owner to one fight against a force that matches your bid."""

    verb = "trial"
    operation = Operation.BATTLE
    example = "- trial: Twycross\n  with: Falcon Guards\n  for: world"

    trial: Text
    """The world. Only a faction with Clan technology can issue a challenge."""
    for_: Prize = Prize.WORLD
    """`world`, `resources` for a turn of its hex's RP, or `honour` alone."""

    def _aim(self, desk: Desk) -> Aim:
        if desk.own.tech != Tech.CLAN:
            raise RefusalError(
                "Only a Clan can declare a Trial. Use “attack” or “invade”.", "trial"
            )
        world = enemy_world(desk, self.trial, "trial")
        if not world.owner:
            raise RefusalError(f"No one holds {world.name} to answer. Use “invade”.", "trial")
        if self.for_ == Prize.WORLD and world.status == WorldClass.NATIONAL_CAPITAL:
            raise RefusalError("No one stakes a national capital on a Trial. Use “invade”.", "for")
        words = f"Trial at {desk.label(world.hex, world.id)}, for {self.for_},"
        return Aim(words, world.hex, world.id, objective=Objective.TRIAL, prize=self.for_)

    def _check_force(self, desk: Desk, aim: Aim, units: Sequence[Unit]) -> list[str]:
        station = desk.worlds[aim.world or ""].station
        if not has_ground_fp(units, station):
            raise RefusalError(f"Bid some {'marines' if station else 'ground troops'}.", "with")
        return []

    def plan(self, desk: Desk) -> StrikePlan:
        plan = super().plan(desk)
        plan.claims[f"trial {plan.world}"] = f"your one Trial at {desk.label(plan.hex, plan.world)}"
        return plan

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        candidates = (
            cls(trial=desk.spelling(world), with_=(unit_spelling(desk, unit),))
            for unit, world in (openings(desk) if desk.own.tech == Tech.CLAN else ())
        )
        return legal(desk, candidates)
