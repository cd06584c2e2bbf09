"""How a view looks: the map and standings for anyone, and a faction's own papers for it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from loremaster.core.lookups import RefusalError
from loremaster.core.orders import Order
from loremaster.core.presentation import Presentation
from loremaster.rulesets.total_war.chapters import CHAPTERS, ORDERS
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.menu import menu_of
from loremaster.rulesets.total_war.orders.base import TwOrder
from loremaster.rulesets.total_war.present import papers, realms
from loremaster.rulesets.total_war.present.atlas import map_of
from loremaster.rulesets.total_war.present.markers import markers_of
from loremaster.rulesets.total_war.present.purse import purse_of
from loremaster.rulesets.total_war.present.reminders import reminders
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.screening import plan_of
from loremaster.rulesets.total_war.view import View

_KEPT, _TRIED = 2, 25
"""How many of each order's options become examples, and how many are tried for that."""


def present_view(rules: Rules, view: View) -> Presentation:
    common = map_of(rules, view)
    if view.own is None:
        profiles = {
            id_: [
                table
                for table in (
                    *realms.profile(rules, view, id_, worlds),
                    *(each for chapter in CHAPTERS for each in chapter.profile(rules, view, id_)),
                )
                if table.rows
            ]
            for id_, worlds in realms.public_holdings(view).items()
        }
        return replace(common, profiles=profiles)
    desk = Desk(rules, view)
    purse = purse_of(desk)
    tables = [*papers.tables(desk), *(t for chapter in CHAPTERS for t in chapter.tables(desk))]
    return replace(
        common,
        markers=markers_of(desk),
        figures=papers.figures(desk, purse),
        tables=[table for table in (*tables, papers.worlds(desk)) if table.rows],
        reminders=reminders(desk, purse),
        menu=menu_of(desk),
        examples=[order for kind in ORDERS for order in islice(_legal(desk, kind), _KEPT)],
    )


def _legal(desk: Desk, kind: type[TwOrder]) -> Iterator[Order]:
    for order in islice(kind.options(desk), _TRIED):
        try:
            plan = plan_of(desk, order)
        except RefusalError:
            continue
        if all(quota.amount <= quota.limit for quota in plan.quotas):
            yield order
