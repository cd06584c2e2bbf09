"""The opening position."""

from loremaster.core.dice import Dice
from loremaster.core.setup import Setup
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import State


def opening_position(rules: Rules, setup: Setup, dice: Dice) -> State:
    raise NotImplementedError
