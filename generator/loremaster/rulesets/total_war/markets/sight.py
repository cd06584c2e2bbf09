"""What an audience knows of this chapter's state."""

from loremaster.rulesets.total_war.markets.saved import Markets
from loremaster.rulesets.total_war.state import State


def markets_as_seen(state: State, me: str | None) -> Markets:
    """None is the public."""
    return Markets()
