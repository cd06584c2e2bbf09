"""The game's numbers: one model for each file in `tables/`."""

from decimal import Decimal

from loremaster.core.amounts import cents
from loremaster.core.model import Frozen
from loremaster.rulesets.fgc.rules.characters import CharacterRules
from loremaster.rulesets.fgc.rules.combat import CombatRules
from loremaster.rulesets.fgc.rules.comms import CommsRules
from loremaster.rulesets.fgc.rules.development import DevelopmentRules
from loremaster.rulesets.fgc.rules.economy import EconomyRules
from loremaster.rulesets.fgc.rules.forces import ForceRules
from loremaster.rulesets.fgc.rules.intelligence import IntelligenceRules
from loremaster.rulesets.fgc.rules.map import MapRules
from loremaster.rulesets.fgc.rules.mercenaries import MercenaryRules
from loremaster.rulesets.fgc.rules.movement import MovementRules
from loremaster.rulesets.fgc.rules.navy import NavyRules
from loremaster.rulesets.fgc.rules.nuclear import NuclearRules
from loremaster.rulesets.fgc.rules.opening import OpeningRules
from loremaster.rulesets.fgc.rules.options import Options
from loremaster.rulesets.fgc.rules.special import SpecialRules
from loremaster.rulesets.fgc.rules.tactics import TacticsRules
from loremaster.rulesets.fgc.rules.works import WorksRules
from loremaster.rulesets.fgc.standing import Standing
from loremaster.rulesets.fgc.state import Unit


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
