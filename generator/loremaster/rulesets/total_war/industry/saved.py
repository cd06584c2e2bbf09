"""This chapter's part of the state."""

from loremaster.core.model import Model


class Works(Model):
    pass
