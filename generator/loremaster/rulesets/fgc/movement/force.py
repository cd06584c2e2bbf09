"""Units on their way somewhere."""

from dataclasses import dataclass, field

from loremaster.rulesets.fgc.events.movement import Ending
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.movement.territory import Footing, Territory
from loremaster.rulesets.fgc.orders.march import Column, MarchPlan, force_name
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Stealth


@dataclass(eq=False)
class Force:
    """One column of one order, as it moves."""

    game: Game
    plan: MarchPlan
    column: Column
    territory: Territory
    steps: int = 0
    """How many hexes it has entered."""
    halted: Ending | None = None
    """What cut its journey short, if anything has."""
    unseen: bool = False
    """It made a pirate transit into its last hex."""
    found_in: str = ""
    """Where its clandestine move was discovered."""
    past: set[str] = field(default_factory=set)
    """The hexes whose blockade it has got by."""
    seen_in: list[str] = field(default_factory=list)
    fought_in: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.name = force_name(self.units)
        self.home = {unit.id: unit.world for unit in self.units}
        self.hex = self.column.route[0]

    @property
    def faction(self) -> str:
        return self.plan.faction

    @property
    def units(self) -> list[Unit]:
        """Those that survive."""
        return self.game.units(self.faction, self.column.units)

    @property
    def hidden(self) -> bool:
        return self.plan.stealth != Stealth.NONE and not self.found_in

    @property
    def shown(self) -> str:
        """Whose it seems to be."""
        return self.game.masked.get(self.column.units[0], self.faction)

    @property
    def moving(self) -> bool:
        return not self.halted and self.steps < len(self.column.route) - 1

    @property
    def arrived(self) -> bool:
        return not self.halted and not self.moving and self.column.arrives

    def advance(self) -> None:
        self.steps += 1
        self._enter(self.column.route[self.steps])

    def fall_back(self, why: Ending) -> None:
        """To the last friendly hex that it came through, or its start (r.transit-fight)."""
        behind = self.column.route[: self.steps]
        friendly = (Footing.HOME, Footing.GUEST)
        refuges = [hex_id for hex_id in behind if self.territory.footing(hex_id) in friendly]
        self.halted = why
        self._enter(refuges[-1] if refuges else self.column.route[0])

    def _enter(self, hex_id: str) -> None:
        self.hex = hex_id
        for unit in self.units:
            unit.hex, unit.world = hex_id, None
