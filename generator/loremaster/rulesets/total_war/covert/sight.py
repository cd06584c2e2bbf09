"""What an audience knows of this chapter's state."""

from loremaster.rulesets.total_war.covert.saved import Contacts
from loremaster.rulesets.total_war.state import State


def contacts_of(state: State, me: str) -> Contacts:
    """Its own."""
    return Contacts()
