"""The game's numbers: one model for each file in `tables/`."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from loremaster.core import hexgrid
from loremaster.core.amounts import cents
from loremaster.core.fields import Keyword, Switch
from loremaster.core.hexgrid import Grid
from loremaster.core.model import Frozen
from loremaster.rulesets.fgc.rules.characters import CharacterRules
from loremaster.rulesets.fgc.rules.combat import CombatRules
from loremaster.rulesets.fgc.rules.comms import CommsRules
from loremaster.rulesets.fgc.rules.development import DevelopmentRules
from loremaster.rulesets.fgc.rules.economy import EconomyRules
from loremaster.rulesets.fgc.rules.forces import ForceRules
from loremaster.rulesets.fgc.rules.intelligence import IntelligenceRules
from loremaster.rulesets.fgc.rules.mercenaries import MercenaryRules
from loremaster.rulesets.fgc.rules.movement import MovementRules
from loremaster.rulesets.fgc.rules.navy import NavyRules
from loremaster.rulesets.fgc.rules.nuclear import NuclearRules
from loremaster.rulesets.fgc.rules.opening import OpeningRules
from loremaster.rulesets.fgc.rules.special import SpecialRules
from loremaster.rulesets.fgc.rules.tactics import TacticsRules
from loremaster.rulesets.fgc.rules.works import WorksRules
from loremaster.rulesets.fgc.standing import Standing
from loremaster.rulesets.fgc.state import HexId, Unit


class Rounding(Keyword):
    QUARTERS = "quarters"
    HUNDREDTHS = "hundredths"


class SalvageBasis(Keyword):
    LOSSES = "losses"
    OVERKILL = "overkill"


class Winner(Keyword):
    DAMAGE = "damage dealt"
    SHARE = "share lost"


class Swap(Keyword):
    PASS = "pass"
    CLASH = "clash"


class Heroic(Keyword):
    SWAPPED = "swapped"
    PRINTED = "as printed"


class Scatter(Keyword):
    PLUS = "plus five"
    TIMES = "times five"


class MercUpkeep(Keyword):
    PERCENT = "percent"
    FRACTION = "fraction"


class Options(Frozen):
    """Disputed rules."""

    rounding: Rounding
    salvage: SalvageBasis
    winner: Winner
    swap: Swap
    heroic: Heroic
    scatter: Scatter
    nuclear_weapons: Switch
    merc_upkeep: MercUpkeep


class Link(Frozen):
    """A way between the two maps."""

    ends: tuple[HexId, HexId]
    turns: Annotated[int, Field(ge=1)]


class Homeworlds(Frozen):
    centre: HexId
    radius: Annotated[int, Field(ge=0)]
    x: float
    y: float
    seat: str
    links: tuple[Link, ...]

    def holds(self, hex_id: str) -> bool:
        same_grid = len(hex_id) == len(self.centre)
        return same_grid and 0 < self.radius >= hexgrid.distance(self.centre, hex_id)


class MapRules(Frozen):
    terra: HexId
    light_years: float
    sightings_last: int
    homeworlds: Homeworlds

    @property
    def grid(self) -> Grid:
        return Grid(self.terra, self.light_years)


class Rules(Frozen):
    options: Options
    map: MapRules
    standing: Standing
    forces: ForceRules
    movement: MovementRules
    economy: EconomyRules
    combat: CombatRules
    comms: CommsRules
    development: DevelopmentRules
    intelligence: IntelligenceRules
    works: WorksRules
    tactics: TacticsRules
    navy: NavyRules
    special: SpecialRules
    nuclear: NuclearRules
    mercenaries: MercenaryRules
    characters: CharacterRules
    opening: OpeningRules

    def strength(self, unit: Unit) -> Decimal:
        """Current FP with skill: what counts in combat (fgc.fp.skill)."""
        return cents(unit.fp * self.forces.skill[unit.skill])
