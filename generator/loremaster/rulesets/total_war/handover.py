"""Handing worlds over."""

from collections.abc import Sequence

from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import State


def hand_over_worlds(rules: Rules, state: State, sites: Sequence[str], taker: str) -> State:
    raise NotImplementedError
