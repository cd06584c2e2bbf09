"""Every order, in the sequence that the template lists them."""

from loremaster.rulesets.fgc.orders.attack import Attack
from loremaster.rulesets.fgc.orders.base import FgcOrder
from loremaster.rulesets.fgc.orders.building import BUILDING_ORDERS
from loremaster.rulesets.fgc.orders.cancel import Cancel
from loremaster.rulesets.fgc.orders.circuit import Circuit
from loremaster.rulesets.fgc.orders.diplomacy import Ally, GrantPassage
from loremaster.rulesets.fgc.orders.invade import Invade
from loremaster.rulesets.fgc.orders.move import Move
from loremaster.rulesets.fgc.orders.organisation import Regroup, Rename
from loremaster.rulesets.fgc.orders.raid import Raid
from loremaster.rulesets.fgc.orders.stance import Stance
from loremaster.rulesets.fgc.orders.standing import StandingOrder
from loremaster.rulesets.fgc.orders.withdraw import Withdraw

ORDERS: tuple[type[FgcOrder], ...] = (
    Move,
    Invade,
    Raid,
    Attack,
    Withdraw,
    *BUILDING_ORDERS,
    Circuit,
    Ally,
    GrantPassage,
    Stance,
    Rename,
    Regroup,
    Cancel,
    StandingOrder,
)  # fmt: skip
