"""Work that takes more than a moment."""

from loremaster.core.model import Id, Model


class Build(Model):
    """A unit under construction."""

    world: Id


class Project(Model):
    """An improvement, upgrade or retooling under way on a world."""

    world: Id
