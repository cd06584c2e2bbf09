"""How a view looks: the map and standings for anyone, and a faction's own papers for it."""

from dataclasses import replace
from itertools import islice

from loremaster.core.presentation import Presentation
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.funding import trial_purse
from loremaster.rulesets.fgc.menu import menu_of
from loremaster.rulesets.fgc.orders import ORDERS
from loremaster.rulesets.fgc.present import atlas, papers, realms, reminders
from loremaster.rulesets.fgc.present.assets import asset_tables
from loremaster.rulesets.fgc.present.comms import comms_tables
from loremaster.rulesets.fgc.present.development import development_tables
from loremaster.rulesets.fgc.present.tiles import tiles
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.view import View

OPTIONS_OF_EACH_ORDER = 2


def present_view(rules: Rules, view: View) -> Presentation:
    drawn = tiles(rules, view)
    far = sorted(site.id for tile in drawn if tile.homeworlds for site in tile.sites)
    common = Presentation(
        sites=[site for tile in drawn for site in tile.sites],
        cells=[tile.cell for tile in drawn],
        ranks=atlas.RANKS,
        insets={"Clan homeworlds": far} if far else {},
        standings=realms.standings(view, (stake for tile in drawn for stake in tile.stakes)),
    )
    if view.own is None:
        held = realms.public_holdings(view)
        return replace(
            common, profiles={id_: realms.profile(rules, view, each) for id_, each in held.items()}
        )
    desk = Desk(rules, view)
    purse = trial_purse(desk)
    places = papers.forces_by_place(desk)
    return replace(
        common,
        cells=[*common.cells, *atlas.empty_cells(desk)],
        menu=menu_of(desk),
        markers=atlas.markers(desk),
        figures=papers.figures(desk, purse),
        tables=papers.tables(desk, places)
        + comms_tables(desk)
        + development_tables(desk)
        + asset_tables(desk),
        reminders=reminders.reminders(desk, purse, places),
        examples=[
            each for kind in ORDERS for each in islice(kind.options(desk), OPTIONS_OF_EACH_ORDER)
        ],
    )
