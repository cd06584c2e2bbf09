"""The game's numbers: one model for each file in `tables/`."""

from functools import cached_property

from loremaster.core.fields import Keyword, Switch
from loremaster.core.model import Frozen
from loremaster.rulesets.total_war.clans.rules import ClanRules
from loremaster.rulesets.total_war.covert.rules import CovertRules, PirateRules
from loremaster.rulesets.total_war.diplomacy.rules import DiplomacyRules
from loremaster.rulesets.total_war.industry.rules import IndustryRules, ResearchRules
from loremaster.rulesets.total_war.markets.rules import MarketRules, MercenaryRules
from loremaster.rulesets.total_war.opening.rules import OpeningRules
from loremaster.rulesets.total_war.raids.rules import RaidRules
from loremaster.rulesets.total_war.rules.combat import CombatRules, DefenceRules
from loremaster.rulesets.total_war.rules.economy import EconomyRules
from loremaster.rulesets.total_war.rules.movement import MapRules, MovementRules
from loremaster.rulesets.total_war.rules.ships import ShipRules, ShipType
from loremaster.rulesets.total_war.rules.units import TroopType, UnitRules
from loremaster.rulesets.total_war.standing import Standing


class Rounding(Keyword):
    UP = "up"
    THREE_QUARTERS = "three quarters"


class RaidSize(Keyword):
    FIVE = "five"
    UNLIMITED = "unlimited"


class IntelRaid(Keyword):
    TWO_ROLLS = "two rolls"
    BASE = "base only"
    PAPERS = "papers only"


class Absence(Keyword):
    MARKED = "when marked"
    AT_ONCE = "at once"


class BatchallTiming(Keyword):
    SAME_TURN = "same turn"
    NEXT_TURN = "next turn"


class Options(Frozen):
    """Disputed rules."""

    xp_rounding: Rounding
    raid_size: RaidSize
    raid_first_counts: Switch
    intel_raid: IntelRaid
    absence_ends_treaties: Absence
    batchall: BatchallTiming


class Rules(Frozen):
    options: Options
    map: MapRules
    standing: Standing
    economy: EconomyRules
    units: UnitRules
    ships: ShipRules
    movement: MovementRules
    combat: CombatRules
    defences: DefenceRules
    raids: RaidRules
    industry: IndustryRules
    research: ResearchRules
    mercenaries: MercenaryRules
    market: MarketRules
    covert: CovertRules
    pirates: PirateRules
    diplomacy: DiplomacyRules
    clans: ClanRules
    opening: OpeningRules

    @cached_property
    def troop_types(self) -> dict[str, TroopType]:
        return self.units.types | self.units.more_types

    @cached_property
    def ship_types(self) -> dict[str, ShipType]:
        return self.ships.types | self.ships.more_types

    def is_production_turn(self, turn: int) -> bool:
        """tw.turn.calendar."""
        return turn == 1 or turn % self.economy.production_every == 0

    def next_production_turn(self, turn: int) -> int:
        """The first after this one."""
        return (turn // self.economy.production_every + 1) * self.economy.production_every
