"""Reading the combat results table."""

import math
from collections.abc import Mapping
from decimal import Decimal

from loremaster.rulesets.total_war.rules.combat import CombatRules, Result


def odds_of(rules: CombatRules, attack: Decimal, defence: Decimal) -> tuple[str, int]:
    """The odds, rounded in the defender's favour, and what they add to the roll."""
    if attack >= defence:
        ratio = int(attack / defence) if defence else max(rules.odds_for)
        column = _at_most(rules.odds_for, ratio)
        return f"{column}:1", rules.odds_for[column]
    ratio = math.ceil(defence / attack) if attack else max(rules.odds_against)
    column = _at_most(rules.odds_against, ratio)
    return f"1:{column}", rules.odds_against[column]


def result_of(rules: CombatRules, score: int) -> Result:
    return rules.results[_at_most(rules.results, score)]


def _at_most(table: Mapping[int, object], value: int) -> int:
    """The highest key that the value reaches, or else the lowest."""
    return max((key for key in table if key <= value), default=min(table))
