"""This chapter's part of the state."""

from loremaster.core.model import Model


class Markets(Model):
    pass
