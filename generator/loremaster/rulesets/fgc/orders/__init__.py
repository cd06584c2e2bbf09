"""Every order, in the sequence that the template lists them."""

from loremaster.rulesets.fgc.orders.abandon import Abandon
from loremaster.rulesets.fgc.orders.attack import Attack
from loremaster.rulesets.fgc.orders.base import FgcOrder
from loremaster.rulesets.fgc.orders.build import Build
from loremaster.rulesets.fgc.orders.cancel import Cancel
from loremaster.rulesets.fgc.orders.circuit import Circuit
from loremaster.rulesets.fgc.orders.diplomacy import Ally, GrantPassage
from loremaster.rulesets.fgc.orders.improve import Improve
from loremaster.rulesets.fgc.orders.invade import Invade
from loremaster.rulesets.fgc.orders.move import Move
from loremaster.rulesets.fgc.orders.organisation import Regroup, Rename
from loremaster.rulesets.fgc.orders.raid import Raid
from loremaster.rulesets.fgc.orders.retool import Retool
from loremaster.rulesets.fgc.orders.stance import Stance
from loremaster.rulesets.fgc.orders.standing import StandingOrder
from loremaster.rulesets.fgc.orders.upgrade import Capital, Upgrade
from loremaster.rulesets.fgc.orders.withdraw import Withdraw

ORDERS: tuple[type[FgcOrder], ...] = (
    Move,
    Invade,
    Raid,
    Attack,
    Withdraw,
    Build,
    Abandon,
    Improve,
    Upgrade,
    Capital,
    Retool,
    Circuit,
    Ally,
    GrantPassage,
    Stance,
    Rename,
    Regroup,
    Cancel,
    StandingOrder,
)
