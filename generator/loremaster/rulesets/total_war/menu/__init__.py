"""A faction's menu: what it may order by pointing, and at what price."""

from loremaster.core.menu import Menu
from loremaster.core.offers import Limits, ongoing
from loremaster.core.standing import typed_choices
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.menu.covert import covert_offers
from loremaster.rulesets.total_war.menu.forces import unit_offers
from loremaster.rulesets.total_war.menu.industry import lab_offers, world_offers
from loremaster.rulesets.total_war.menu.markets import market_offers
from loremaster.rulesets.total_war.menu.rosters import unit_roster, world_roster
from loremaster.rulesets.total_war.menu.vocabulary import HINTS, vocabularies
from loremaster.rulesets.total_war.screening import check_screened, screen


def menu_of(desk: Desk) -> Menu:
    screened = screen(desk, [])
    names = {id_: desk.unit_spelling(unit) for id_, unit in desk.own.units.items()}
    limits: Limits = {}
    return Menu(
        budget=check_screened(desk, screened).budget,
        units=unit_roster(desk, unit_offers(desk, limits)),
        worlds=world_roster(desk, world_offers(desk, limits)),
        offers=[*covert_offers(desk, limits), *lab_offers(desk), *market_offers(desk)],
        limits=limits,
        ongoing=ongoing(screened.plans, names),
        standing=typed_choices(desk.standing),
        spellings=desk.gazetteer.twins,
        words=vocabularies(desk),
        hints=HINTS,
    )
