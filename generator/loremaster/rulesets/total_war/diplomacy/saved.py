"""This chapter's part of the state."""

from loremaster.core.model import Model
from loremaster.rulesets.total_war.words import FactionId, Pact, WorldId


class Treaty(Model):
    kind: Pact
    parties: tuple[FactionId, FactionId]
    secret: bool = False
    signed: int = 0
    signed_at: list[WorldId] = []


class Chancery(Model):
    """A faction's own."""


class Dispatches(Model):
    """What others have sent it."""
