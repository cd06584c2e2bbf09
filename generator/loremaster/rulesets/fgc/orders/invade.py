"""Attacking a world in order to keep it."""

from collections.abc import Iterator, Sequence
from typing import Self

from pydantic import model_validator

from loremaster.core.fields import Text
from loremaster.core.lookups import RefusalError
from loremaster.core.names import fold
from loremaster.rulesets.fgc.arms import has_ground_fp
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders.choices import legal, unit_spelling
from loremaster.rulesets.fgc.orders.strike import (
    Aim,
    StrikeOrder,
    enemy_world,
    openings,
)
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Operation


class Invade(StrikeOrder):
    """Take a world. It needs ground forces, and a route that crosses no hostile hex."""

    verb = "invade"
    operation = Operation.INVASION
    example = "- invade: Tikonov\n  with: [4th Davion Guards, FSS Intrepid]\n  retreat_when: 40%"

    invade: Text
    """The world to take."""

    @model_validator(mode="before")
    @classmethod
    def _no_pirate_transit(cls, fields: object) -> object:
        """Name the rule, where an unknown field would only list the known ones."""
        if isinstance(fields, dict) and any(fold(str(name)) == "pirate" for name in fields):
            raise ValueError("An invasion cannot use pirate transit. Remove “pirate”.")
        return fields

    def _aim(self, desk: Desk) -> Aim:
        world = enemy_world(desk, self.invade, "invade")
        words = f"Invade {desk.label(world.hex, world.id)}"
        return Aim(words, world.hex, world.id)

    def _check_force(self, desk: Desk, aim: Aim, units: Sequence[Unit]) -> list[str]:
        if aim.world and desk.worlds[aim.world].station:
            if not has_ground_fp(units, station=True):
                raise RefusalError("Only marines can invade a space station.", "with")
        elif not has_ground_fp(units):
            raise RefusalError("An invasion needs ground FP. Add a ground unit.", "with")
        return []

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        candidates = (
            cls(invade=desk.spelling(world), with_=(unit_spelling(desk, unit),))
            for unit, world in openings(desk)
        )
        return legal(desk, candidates)
