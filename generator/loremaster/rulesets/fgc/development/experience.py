"""The operations that count toward a unit's training (fgc.train.prerequisite, r.training)."""

from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Skill


def shifted(skill: Skill, levels: int) -> Skill:
    """So many levels higher or lower, stopping at green and at elite."""
    ladder = list(Skill)
    now = ladder.index(skill)
    return ladder[min(max(now + levels, 0), max(now, ladder.index(Skill.ELITE)))]


def recent_operations(rules: Rules, unit: Unit, turn: int) -> list[int]:
    return [each for each in unit.operations if each >= turn - rules.development.training.turns]
