"""The shape of `tables/development.yaml`."""

from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import Amount, Number
from loremaster.core.model import Frozen
from loremaster.rulesets.fgc.words import Skill

Price = Annotated[Amount, Field(ge=0)]


class TrainingRules(Frozen):
    turns: int
    operations: dict[Skill, int]


class RetentionRules(Frozen):
    safe_below: Number
    targets: Annotated[dict[int, int], Field(min_length=1)]


class RefitRules(Frozen):
    credit: Number
    growth_share: Number
    growth_fp: Amount


class ExplorationRules(Frozen):
    price: Price
    target: int
    per_extra_world: int
    most_from_worlds: int
    uncharted: int
    lead: int
    settling_turns: int
    range: int | None = None


class ResearchRules(Frozen):
    price: Price
    target: int
    most_facilities: int
    first_free_turn: int
    free_every: Annotated[int, Field(gt=0)]

    def next_free(self, turn: int) -> int:
        """The first turn, from `turn` on, with a free roll."""
        return max(self.first_free_turn, turn + (self.first_free_turn - turn) % self.free_every)


class ChartRow(Frozen):
    text: str
    rp: Price


class DevelopmentRules(Frozen):
    training: TrainingRules
    retention: RetentionRules
    refit: RefitRules
    exploration: ExplorationRules
    research: ResearchRules
    breakthroughs: Annotated[dict[int, ChartRow], Field(min_length=1)]
