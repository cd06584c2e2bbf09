"""How an opening position is generated: the shape of `tables/opening.yaml`."""

from loremaster.core.model import Frozen


class OpeningRules(Frozen):
    pass
