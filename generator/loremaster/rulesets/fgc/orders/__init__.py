"""Every order, in the sequence that the template lists them."""

from loremaster.rulesets.fgc.orders.abandon import Abandon
from loremaster.rulesets.fgc.orders.attack import Attack
from loremaster.rulesets.fgc.orders.base import FgcOrder
from loremaster.rulesets.fgc.orders.build import Build
from loremaster.rulesets.fgc.orders.cancel import Cancel
from loremaster.rulesets.fgc.orders.circuit import Circuit
from loremaster.rulesets.fgc.orders.comms_technology import Advance, Deliver, Manufacture
from loremaster.rulesets.fgc.orders.deceive import Deceive
from loremaster.rulesets.fgc.orders.develop import Develop
from loremaster.rulesets.fgc.orders.diplomacy import Ally, GrantPassage
from loremaster.rulesets.fgc.orders.discovery import Explore, Research
from loremaster.rulesets.fgc.orders.haul import Pack, Unpack
from loremaster.rulesets.fgc.orders.host import Host
from loremaster.rulesets.fgc.orders.hpg import Hpg
from loremaster.rulesets.fgc.orders.hpg_service import Blackout, Calibrate, Peer, Serve, Subscribe
from loremaster.rulesets.fgc.orders.hunt import Hunt
from loremaster.rulesets.fgc.orders.improve import Improve
from loremaster.rulesets.fgc.orders.invade import Invade
from loremaster.rulesets.fgc.orders.mercenaries import Charter, Employ
from loremaster.rulesets.fgc.orders.move import Move
from loremaster.rulesets.fgc.orders.naval import Blockade, Bombard, Disrupt, Recon, Strike
from loremaster.rulesets.fgc.orders.organisation import Regroup, Rename
from loremaster.rulesets.fgc.orders.people import Captive, Duel, Introduce, Travel
from loremaster.rulesets.fgc.orders.raid import Raid
from loremaster.rulesets.fgc.orders.refit import Refit
from loremaster.rulesets.fgc.orders.repair import Repair
from loremaster.rulesets.fgc.orders.reserve import Patrol, Reserve
from loremaster.rulesets.fgc.orders.retool import Retool
from loremaster.rulesets.fgc.orders.spy import Spy
from loremaster.rulesets.fgc.orders.stance import Stance
from loremaster.rulesets.fgc.orders.standing import StandingOrder
from loremaster.rulesets.fgc.orders.station import BuildStation
from loremaster.rulesets.fgc.orders.teams import Recruit, TeamMission
from loremaster.rulesets.fgc.orders.trade import Trade
from loremaster.rulesets.fgc.orders.train import Train
from loremaster.rulesets.fgc.orders.trial import Trial
from loremaster.rulesets.fgc.orders.upgrade import Capital, Upgrade
from loremaster.rulesets.fgc.orders.voyage import Voyage
from loremaster.rulesets.fgc.orders.warheads import ArmWith, Warheads
from loremaster.rulesets.fgc.orders.withdraw import Withdraw
from loremaster.rulesets.fgc.orders.wrecks import Recover, ScuttleWreck

ORDERS: tuple[type[FgcOrder], ...] = (
    Move,
    Invade,
    Raid,
    Attack,
    Withdraw,
    Trial,
    Hunt,
    Recon,
    Strike,
    Blockade,
    Disrupt,
    Bombard,
    Reserve,
    Patrol,
    Voyage,
    Build,
    Abandon,
    Improve,
    Upgrade,
    Capital,
    Retool,
    BuildStation,
    Pack,
    Unpack,
    Host,
    Train,
    Repair,
    Refit,
    Recover,
    ScuttleWreck,
    Explore,
    Research,
    Develop,
    Warheads,
    ArmWith,
    Trade,
    Employ,
    Charter,
    Circuit,
    Spy,
    Deceive,
    Recruit,
    TeamMission,
    Introduce,
    Travel,
    Duel,
    Captive,
    Ally,
    GrantPassage,
    Hpg,
    Serve,
    Subscribe,
    Blackout,
    Peer,
    Calibrate,
    Advance,
    Manufacture,
    Deliver,
    Stance,
    Rename,
    Regroup,
    Cancel,
    StandingOrder,
)
