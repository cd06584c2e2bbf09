"""The orders for units and fleets."""

from loremaster.rulesets.total_war.chapter import Chapter
from loremaster.rulesets.total_war.orders.attack import Assault, Bombard, Shell
from loremaster.rulesets.total_war.orders.lead import Lead
from loremaster.rulesets.total_war.orders.move import Deploy, Move, Ride
from loremaster.rulesets.total_war.orders.organise import Detach, Group, Join, Rename
from loremaster.rulesets.total_war.orders.raid import Raid
from loremaster.rulesets.total_war.orders.standing import Cancel, Stance, StandingOrder
from loremaster.rulesets.total_war.orders.transport import Transport

WAR = Chapter(
    orders=(
        Move,
        Transport,
        Deploy,
        Ride,
        Assault,
        Raid,
        Bombard,
        Shell,
        Lead,
        Join,
        Detach,
        Group,
        Rename,
        Stance,
        Cancel,
        StandingOrder,
    )
)
