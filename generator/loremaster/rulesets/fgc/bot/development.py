"""What a bot spends on its existing units, and on discovery."""

from itertools import islice

from loremaster.rulesets.fgc.bot.staff import Staff
from loremaster.rulesets.fgc.orders.discovery import Explore, Research
from loremaster.rulesets.fgc.orders.repair import Repair
from loremaster.rulesets.fgc.orders.train import Train
from loremaster.rulesets.fgc.words import RP

_MOST_TRIED = 3
# Enough for a factory and more, so that training does not eat its savings.
_COMFORTABLE = 40
# More than the dearest improvement, for which it may be saving.
_RICH = 100


def tend_units(staff: Staff) -> None:
    """Repair a few units that have nothing else to do, and train one."""
    for kind in (Repair, Train) if staff.purse.has(RP) >= _COMFORTABLE else (Repair,):
        for order in islice(kind.options(staff.desk), _MOST_TRIED):
            staff.issue(order)


def discover(staff: Staff) -> None:
    for kind in (Research, Explore):
        if staff.purse.has(RP) >= _RICH:
            for order in islice(kind.options(staff.desk), 1):
                staff.issue(order)
