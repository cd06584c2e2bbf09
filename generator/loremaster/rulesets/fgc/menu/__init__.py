"""A faction's menu: what it may order by pointing, and at what price."""

from loremaster.core.menu import Menu
from loremaster.core.offers import Limits, ongoing
from loremaster.core.standing import typed_choices
from loremaster.rulesets.fgc.check import check_screened
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.menu.covert import spy_offers
from loremaster.rulesets.fgc.menu.forces import unit_offers, withdrawals
from loremaster.rulesets.fgc.menu.industry import realm_offers, world_offers
from loremaster.rulesets.fgc.menu.rosters import unit_roster, world_roster
from loremaster.rulesets.fgc.menu.vocabulary import HINTS, vocabularies
from loremaster.rulesets.fgc.orders.choices import unit_spelling
from loremaster.rulesets.fgc.screening import screen


def menu_of(desk: Desk) -> Menu:
    screened = screen(desk, [])
    names = {id_: unit_spelling(desk, unit) for id_, unit in desk.own.units.items()}
    limits: Limits = {}
    return Menu(
        budget=check_screened(desk, screened).budget,
        units=unit_roster(desk, names, unit_offers(desk, limits)),
        worlds=world_roster(desk, world_offers(desk, limits)),
        offers=[*spy_offers(desk), *realm_offers(desk, screened.plans, limits), *withdrawals(desk)],
        limits=limits,
        ongoing=ongoing(screened.plans, names),
        standing=typed_choices(desk.standing),
        spellings=desk.twins,
        words=vocabularies(desk, names),
        hints=HINTS,
    )
