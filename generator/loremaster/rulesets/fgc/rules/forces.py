"""Force points: the shape of `tables/forces.yaml`."""

from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import Number
from loremaster.core.fields import Keyword
from loremaster.core.model import Frozen
from loremaster.rulesets.fgc.words import Arm, Mobility, Skill, Tech


class Level(Keyword):
    """The rulebook's three grades of equipment."""

    INTRODUCTORY = "introductory"
    STANDARD = "standard"
    CLAN = "clan"

    @property
    def tech(self) -> Tech:
        return Tech.CLAN if self == Level.CLAN else Tech.INNER_SPHERE


class Rated(Frozen):
    """A kind of unit that has no fixed FP."""

    arm: Arm
    movement: Annotated[tuple[Mobility, ...], Field(min_length=1)]
    title: str
    aliases: tuple[str, ...] = ()


class ForceRules(Frozen):
    skill: dict[Skill, Number]
    new_skill: Skill
    bv_per_fp: Annotated[int, Field(gt=0)]
    marine_mechs: Annotated[Number, Field(ge=0)]
    collars_per_fp: Number
    ground: dict[Level, dict[str, Annotated[Number, Field(ge=0)]]]
    rated: dict[str, Rated]
