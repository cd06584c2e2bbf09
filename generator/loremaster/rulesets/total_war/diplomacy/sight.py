"""What an audience knows of this chapter's state."""

from loremaster.rulesets.total_war.diplomacy.saved import Dispatches, Treaty
from loremaster.rulesets.total_war.state import State


def treaties_as_seen(state: State, me: str | None) -> dict[str, Treaty]:
    """None is the public."""
    return {i: t for i, t in state.treaties.items() if not t.secret or me in t.parties}


def dispatches_for(state: State, me: str) -> Dispatches:
    """Its own."""
    return Dispatches()
