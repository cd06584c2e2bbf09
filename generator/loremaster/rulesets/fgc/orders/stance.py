"""Standing orders for some units or hexes, in place of the faction's."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Self

from loremaster.core.fields import Switch, Texts
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import listing
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders.base import FgcOrder, Plan
from loremaster.rulesets.fgc.orders.choices import legal
from loremaster.rulesets.fgc.orders.march import force_name
from loremaster.rulesets.fgc.orders.standing import as_written, choices_in, chosen_standing
from loremaster.rulesets.fgc.standing import Standing, When
from loremaster.rulesets.fgc.state import Unit


@dataclass(kw_only=True, eq=False)
class StancePlan(Plan):
    units: list[str]
    hexes: list[str]
    standing: Standing
    reset: bool


class Stance(FgcOrder, Standing):
    """Give units or a hex standing orders of their own. A unit's outrank its hex's."""

    verb = "stance"
    example = "- stance: [4th Davion Guards, Kathil]\n  retreat_when: 80%"

    stance: Texts
    """Units or formations; or a world or hex, for whichever of your units are in that hex."""
    reset: Switch = False
    """First put them back on the faction's standing orders."""

    def plan(self, desk: Desk) -> StancePlan:
        standing, *found = together(
            partial(self._standing, desk), *(partial(_subject, desk, text) for text in self.stance)
        )
        hexes = sorted({each for each in found if isinstance(each, str)})
        units = {unit.id: unit for each in found if isinstance(each, list) for unit in each}
        names = {id_: unit.name for id_, unit in units.items()} | {h: f"hex {h}" for h in hexes}
        fields = list(Standing.model_fields if self.reset else choices_in(standing))
        subjects = [force_name(list(units.values()))] if units else []
        changes = ["as the faction's"] if self.reset else []
        return StancePlan(
            order=self,
            faction=desk.me,
            key=f"stance {' '.join([*sorted(names), *fields])}",
            summary=(
                f"Standing orders for {listing(subjects + [names[h] for h in hexes])}: "
                + ", but ".join(filter(None, [*changes, as_written(self)]))
            ),
            rule="fgc.admin.orders",
            claims={
                f"stance {id_} {field}": f"“{field}” for {name}"
                for id_, name in names.items()
                for field in fields
            },
            units=sorted(units),
            hexes=hexes,
            standing=standing,
            reset=self.reset,
        )

    def _standing(self, desk: Desk) -> Standing:
        if not self.stance:
            raise RefusalError("Name at least one unit or hex.", "stance")
        for field in ("buy_mp", "pay_mrbc"):
            if getattr(self, field) is not None:
                message = f"“{field}” is for the whole faction. Put it under “standing:”."
                raise RefusalError(message, field)
        if not (self.reset or choices_in(self)):
            raise RefusalError(
                "Add a standing order, such as “retreat_when: 80%”, or “reset: yes” to go back "
                "to the faction's.",
                "stance",
            )
        return chosen_standing(desk, self)

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        yield from (cls(stance=(f"hex {hex_id}",), reset=True) for hex_id in desk.own.hex_standing)
        if capital := desk.worlds.get(desk.own.capital or ""):
            guard = cls(stance=(desk.spelling(capital),), engage_transit=When.ALWAYS)
            yield from legal(desk, [guard])


def _subject(desk: Desk, text: str) -> list[Unit] | str:
    """The units that a name means, or else its hex."""
    if not desk.is_force(text):
        with suppress(RefusalError):
            return desk.place(text, "stance")[0]
    try:
        return desk.units([text], "stance")
    except RefusalError:
        with suppress(RefusalError):
            return desk.place(text, "stance")[0]
        raise
