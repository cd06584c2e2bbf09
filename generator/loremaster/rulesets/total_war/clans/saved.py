"""This chapter's part of the state."""

from loremaster.core.model import Model


class Heritage(Model):
    """A Clan's own."""


class Council(Model):
    """What the Clans share."""
