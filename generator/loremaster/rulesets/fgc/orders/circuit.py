"""Setting up a command circuit, and keeping it running."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from itertools import groupby
from typing import Self

from loremaster.core import hexgrid
from loremaster.core.amounts import CENT
from loremaster.core.fields import Switch, Texts
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import listing
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.movement.routes import Route, direct_length, find_route
from loremaster.rulesets.fgc.movement.territory import Territory
from loremaster.rulesets.fgc.orders.base import Expense, Plan, RepeatableOrder
from loremaster.rulesets.fgc.orders.choices import legal
from loremaster.rulesets.fgc.orders.diplomacy import other_faction
from loremaster.rulesets.fgc.orders.march import hostile_hexes
from loremaster.rulesets.fgc.words import MP, RP, Passage, WorldClass


@dataclass(kw_only=True, eq=False)
class CircuitPlan(Plan):
    hexes: Route
    """From its lower end, so that all who order one circuit give the same hexes."""
    owners: tuple[str, ...]
    capacity: Decimal
    """The FP that this owner can put on it."""


class Circuit(RepeatableOrder):
    """Keep a chain of JumpShips that carries a few transported units any distance along it."""

    verb = "circuit"
    example = "- circuit: [New Avalon, Kathil]"

    circuit: Texts
    """Its two ends, with any worlds or hexes between that it must pass through."""
    shared_with: Texts = ()
    """Factions that split its cost and capacity with you. Each orders it, naming the others."""
    repeat: Switch = True
    """It runs, and is paid for, every turn until you cancel it. `no` runs it once."""

    def plan(self, desk: Desk) -> CircuitPlan:
        hexes, *partners = together(
            lambda: self._hexes(desk),
            *(partial(other_faction, desk, text, "shared_with") for text in self.shared_with),
        )
        names = {partner.id: partner.name for partner in partners}
        owners = tuple(sorted({desk.me, *names}))
        table = desk.rules.movement.circuit
        capacity = min(table.capacity[desk.view.factions[owner].tech] for owner in owners)
        # r.circuit-cost: both ends count, and an odd hex is paid for in full.
        payments = -(-len(hexes) // table.hexes_per_payment)

        def share(price: Decimal) -> Decimal:
            return (price * payments / len(owners)).quantize(CENT, "ROUND_UP")

        shared = f", shared with {listing(sorted(names.values()))}" if names else ""
        return CircuitPlan(
            order=self,
            faction=desk.me,
            key=f"circuit {' '.join(hexes)}",
            summary=f"Run a command circuit from hex {hexes[0]} to hex {hexes[-1]}{shared}",
            rule="fgc.move.command-circuit",
            expense=Expense.MOVEMENT,
            cost={RP: share(table.rp), MP: share(table.mp)},
            claims={f"circuit {hex_id}": f"hex {hex_id} for a circuit" for hex_id in hexes},
            pinned=self.model_copy(update={"circuit": hexes, "shared_with": (*sorted(names),)}),
            hexes=hexes,
            owners=owners,
            capacity=(capacity / len(owners)).quantize(CENT, "ROUND_DOWN"),
        )

    def _hexes(self, desk: Desk) -> Route:
        places = together(*(partial(desk.place, text, "circuit") for text in self.circuit))
        stops = [hex_id for hex_id, _ in groupby(hex_id for hex_id, _ in places)]
        if len(set(stops)) < 2:
            raise RefusalError("Name both ends of the circuit, in different hexes.", "circuit")
        longest, length = desk.rules.movement.circuit.longest, direct_length(stops) + 1
        if length > longest:
            raise RefusalError(
                f"A circuit has at most {longest} hexes, counting both ends. This needs {length}.",
                "circuit",
            )
        territory = Territory.as_known(desk, Passage.MOVE)
        hexes = find_route(territory, min(stops, stops[::-1]), longest - length)
        if hostile := territory.hostile(hexes):
            where = hostile_hexes(desk, territory, hostile)
            raise RefusalError(f"A circuit cannot run through {where}.", "circuit")
        if twice := [hex_id for hex_id, visits in Counter(hexes).items() if visits > 1]:
            raise RefusalError(
                f"The circuit would pass through hex {twice[0]} twice. List its stops in order, "
                "from one end to the other.",
                "circuit",
            )
        return hexes

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        capital = desk.worlds.get(desk.own.capital or "")
        if not capital or desk.own.circuits:
            return iter(())
        seats = (world for world in desk.holdings if world.status == WorldClass.REGIONAL_CAPITAL)
        return legal(desk, (cls(circuit=(desk.spelling(capital), desk.spelling(s))) for s in seats))


def contact(a: Iterable[str], b: Sequence[str]) -> str | None:
    """The first hex of `a` that is on or beside `b` (fgc.move.circuit-layout)."""
    return next((x for x in a if any(hexgrid.distance(x, y) <= 1 for y in b)), None)
