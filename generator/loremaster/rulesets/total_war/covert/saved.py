"""This chapter's part of the state."""

from loremaster.core.model import Model


class Agency(Model):
    """What a faction has and knows."""


class Underworld(Model):
    """What the victims do not know."""


class Contacts(Model):
    """What a faction sees of the underworld."""
