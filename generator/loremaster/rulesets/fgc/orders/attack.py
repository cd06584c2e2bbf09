"""A battle: an attack of any size that takes no ground."""

from collections.abc import Iterator, Sequence
from typing import Self

from loremaster.core.fields import Keyword, Switch, Text
from loremaster.core.lookups import RefusalError
from loremaster.rulesets.fgc.arms import has_ground_fp, has_space_fp
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders.base import RepeatableOrder
from loremaster.rulesets.fgc.orders.choices import legal, unit_spelling
from loremaster.rulesets.fgc.orders.march import force_name
from loremaster.rulesets.fgc.orders.strike import (
    Aim,
    StrikeOrder,
    enemy_world,
    openings,
)
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Operation


class Theatre(Keyword):
    GROUND = "ground"
    SPACE = "space"


class Attack(StrikeOrder, RepeatableOrder):
    """Fight a battle of any size against the forces at a place, then withdraw."""

    verb = "attack"
    operation = Operation.BATTLE
    example = "- attack: Tikonov\n  with: FSS Intrepid\n  in: space"

    attack: Text
    """A world, or a hex for a battle in space."""
    in_: Theatre | None = None
    """`ground` or `space`. If left out: `ground` at a world, and `space` at a hex."""
    pirate: Switch = False
    """Enter by a pirate point: past interdiction if it works, but at the risk of a misjump."""

    def _aim(self, desk: Desk) -> Aim:
        hex_id, named = desk.place(self.attack, "attack")
        if named or self.in_ == Theatre.GROUND:
            world = enemy_world(desk, self.attack, "attack")
            if self.in_ != Theatre.SPACE:
                words = f"Attack the ground forces on {desk.label(hex_id, world.id)}"
                return Aim(words, hex_id, world.id)
        # r.hex-world: a fight in space is for the whole hex.
        return Aim(f"Attack the space forces in hex {hex_id}", hex_id, None)

    def _check_force(self, desk: Desk, aim: Aim, units: Sequence[Unit]) -> list[str]:
        if aim.world:
            if desk.worlds[aim.world].station:
                if not has_ground_fp(units, station=True):
                    raise RefusalError("Only marines can fight on a space station.", "with")
            elif not has_ground_fp(units):
                raise RefusalError(
                    "A ground battle needs ground FP. Add a ground unit, or write “in: space”.",
                    "with",
                )
            return []
        if not has_space_fp(units):
            raise RefusalError(
                "A battle in space needs fighters, DropShips or ships. Add some, or name a world "
                "to attack on the ground.",
                "with",
            )
        troops = [unit for unit in units if has_ground_fp([unit])]
        return [f"{force_name(troops)} cannot fight in space."] if troops else []

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        candidates = (
            cls(
                attack=desk.spelling(world),
                with_=(unit_spelling(desk, unit),),
                in_=Theatre.SPACE if unit.arm.in_space else Theatre.GROUND,
            )
            for unit, world in openings(desk)
            if world.owner
        )
        return legal(desk, candidates)
