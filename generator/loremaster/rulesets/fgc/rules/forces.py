"""Force points: the shape of `tables/forces.yaml`."""

from loremaster.core.amounts import Number
from loremaster.core.model import Frozen
from loremaster.rulesets.fgc.words import Skill


class ForceRules(Frozen):
    skill: dict[Skill, Number]
