"""What an audience knows of this chapter's state."""

from loremaster.rulesets.total_war.clans.saved import Council
from loremaster.rulesets.total_war.state import State


def council_as_seen(state: State, me: str | None) -> Council:
    """None is the public."""
    return state.council
