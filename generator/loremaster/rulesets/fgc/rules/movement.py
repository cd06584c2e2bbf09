"""Movement: the shape of `tables/movement.yaml`."""

from loremaster.core.amounts import Number
from loremaster.core.model import Frozen


class MovementRules(Frozen):
    mp_price: Number
