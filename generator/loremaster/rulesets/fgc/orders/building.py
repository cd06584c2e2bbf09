"""The orders that spend RP on units and worlds."""

from loremaster.rulesets.fgc.orders.abandon import Abandon
from loremaster.rulesets.fgc.orders.base import FgcOrder
from loremaster.rulesets.fgc.orders.build import Build
from loremaster.rulesets.fgc.orders.works import Capital, Improve, Retool, Upgrade

BUILDING_ORDERS: tuple[type[FgcOrder], ...] = (Build, Abandon, Improve, Upgrade, Capital, Retool)
