"""A bot keeps its HPGs working, and takes no one else's down."""

from itertools import islice

from loremaster.rulesets.fgc.bot.staff import Staff
from loremaster.rulesets.fgc.comms.income import fee
from loremaster.rulesets.fgc.economy.income import income
from loremaster.rulesets.fgc.orders.choices import faction_spellings
from loremaster.rulesets.fgc.orders.comms_technology import Advance
from loremaster.rulesets.fgc.orders.hpg import Hpg
from loremaster.rulesets.fgc.orders.hpg_service import Calibrate, Serve, Subscribe
from loremaster.rulesets.fgc.words import RP

_REPAIRS = 3
_FEE_IN_INCOME = 20
_RICH = 120


def keep_in_touch(staff: Staff) -> None:
    desk = staff.desk
    if not desk.rules.comms.in_play:
        return
    for repair in islice(Hpg.options(desk), _REPAIRS):
        staff.issue(repair)
    comms, dealings = desk.own.comms, desk.view.comms
    if not (comms.provider or desk.rules.comms.provider(comms)):
        for id_, terms in dealings.offers.items():
            if fee(desk, id_, desk.me, terms) * _FEE_IN_INCOME <= income(desk):
                staff.issue(Subscribe(subscribe=id_))
    strangers = [id_ for id_ in desk.view.allies if id_ not in dealings.clients]
    for id_, name in zip(strangers, faction_spellings(desk, strangers), strict=True):
        if id_ not in comms.offers:
            staff.issue(Serve(serve=name))
        elif desk.turn % min(desk.rules.comms.calibration.interval.values()) == 0:
            staff.issue(Calibrate(calibrate=name))
    if staff.purse.has(RP) >= _RICH:
        for research in islice(Advance.options(desk), 1):
            staff.issue(research)
