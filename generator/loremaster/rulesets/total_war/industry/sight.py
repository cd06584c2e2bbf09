"""What an audience knows of this chapter's state."""

from loremaster.rulesets.total_war.industry.saved import Works
from loremaster.rulesets.total_war.state import State


def works_of(state: State, me: str) -> Works:
    """Its own."""
    return Works()
