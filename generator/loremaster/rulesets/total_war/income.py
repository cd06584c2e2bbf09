"""What worlds pay (tw.turn.income)."""

from decimal import Decimal

from loremaster.core.amounts import percent_of
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.worlds import World


def world_income(rules: Rules, world: World, turn: int) -> Decimal:
    income = world.population * rules.economy.income_per_head
    if world.disrupted_until >= turn:
        income -= percent_of(income, rules.raids.disruption)
    return Decimal(int(income))


def depopulate(rules: Rules, world: World, people: int) -> int:
    """Returns how many are lost, which stops at the least that a world can have."""
    lost = max(0, min(people, world.population - rules.economy.least_population))
    world.population -= lost
    return lost
