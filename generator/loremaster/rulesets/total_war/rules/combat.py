"""The combat results table, bonuses and planetary defences: the shapes of their tables."""

from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import Count, Points, Share, Stock
from loremaster.core.fields import Keyword
from loremaster.core.model import Frozen
from loremaster.rulesets.total_war.rules.units import Some


class Effect(Keyword):
    NONE = "none"
    PUSH = "P"
    DEFENDER_ELIMINATED = "defender E"
    ATTACKER_ELIMINATED = "attacker E"


class Result(Frozen):
    attacker: Share
    defender: Share
    effect: Effect


class Bonuses(Frozen):
    general_steps: tuple[Count, ...]
    general_mechs: Count
    leader: int
    defending_leader: int
    dead_leader: int
    mourning_turns: Some
    galaxy: int
    surprise: int
    dull_name: int


class Wrecking(Frozen):
    spread: Share
    sacrifice: Share
    sacrifice_penalty: Points


class CombatRules(Frozen):
    dice: Count
    sides: Count
    odds_for: Annotated[dict[Count, int], Field(min_length=1)]
    odds_against: Annotated[dict[Count, int], Field(min_length=1)]
    results: Annotated[dict[int, Result], Field(min_length=1)]
    bonuses: Bonuses
    softened_elimination: Share
    fortified_elimination: Share
    wrecking: Wrecking


class Level(Frozen):
    soak: Some
    fire: Some
    bombs: Some
    urban_soak: Some


class DefenceRules(Frozen):
    levels: dict[Count, Level]
    price: Stock
    capital: Some
    factory_world: Some
    casualties: Share
    focus_from: Count
    full_control_from: Count

    @property
    def highest(self) -> int:
        return max(self.levels, default=0)

    def at(self, level: int) -> Level:
        return self.levels.get(
            min(level, self.highest), Level(soak=0, fire=0, bombs=0, urban_soak=0)
        )
