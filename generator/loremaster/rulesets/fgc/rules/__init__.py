"""The game's numbers: one model for each file in `tables/`."""

from decimal import Decimal

from loremaster.core.amounts import cents
from loremaster.core.fields import Keyword
from loremaster.core.hexgrid import Grid
from loremaster.core.model import Frozen
from loremaster.rulesets.fgc.rules.combat import CombatRules
from loremaster.rulesets.fgc.rules.comms import CommsRules
from loremaster.rulesets.fgc.rules.development import DevelopmentRules
from loremaster.rulesets.fgc.rules.economy import EconomyRules
from loremaster.rulesets.fgc.rules.forces import ForceRules
from loremaster.rulesets.fgc.rules.intelligence import IntelligenceRules
from loremaster.rulesets.fgc.rules.movement import MovementRules
from loremaster.rulesets.fgc.rules.opening import OpeningRules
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


class Options(Frozen):
    """Disputed rules."""

    rounding: Rounding
    salvage: SalvageBasis
    winner: Winner
    swap: Swap


class MapRules(Frozen):
    terra: HexId
    light_years: float
    sightings_last: int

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
    opening: OpeningRules

    def strength(self, unit: Unit) -> Decimal:
        """Current FP with skill: what counts in combat (fgc.fp.skill)."""
        return cents(unit.fp * self.forces.skill[unit.skill])
