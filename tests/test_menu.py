"""Whatever a game's menu offers passes its check, at the menu's price."""

import random
from collections import Counter, defaultdict

import pytest

from loremaster.core.events import Audience
from loremaster.core.menu import PLACES, UNITS, WORLDS
from loremaster.core.orders import Order, Source
from loremaster.core.reading import read_order, read_standing
from loremaster.workflow.position import load_truth
from tests.support.games import GAMES
from tests.support.length import LONG
from tests.support.table import Table

DRAWN = 6
"""Of each action's offers, with one target from each band. The long mode tries them all."""


class Desk:
    """One faction's menu, used as the desk uses it."""

    def __init__(self, engine, state, faction):
        self.engine, self.view = engine, engine.ruleset.view(engine.rules, state, Audience(faction))
        self.shown = engine.ruleset.present(engine.rules, self.view)
        self.menu = self.shown.menu
        self.names = {site.id: site.name for site in self.shown.sites} | dict(self.menu.spellings)
        self.pieces = [*self.menu.units.pieces, *self.menu.worlds.pieces]

    def choices(self, rng):
        """By action: each piece, offer, target and price."""
        found = defaultdict(list)
        offers = [(piece, offer) for piece in self.pieces for offer in piece.offers]
        for piece, offer in [*offers, *((None, offer) for offer in self.menu.offers)]:
            assert bool(offer.targets) == bool(offer.action.target_field)
            for band, price in zip(offer.targets or [[None]], offer.prices, strict=False):
                if price is not None and band:
                    for target in band if LONG else [rng.choice(band)]:
                        found[offer.action].append((piece, offer, target, price))
        return found

    def written(self, action, pieces, target):
        fields = dict(action.fixed)
        if pieces:
            names = [piece.spelling for piece in pieces]
            fields[action.piece_field] = names if names[1:] else names[0]
        if target:
            fields[action.target_field] = self.names.get(target, target)
        return fields

    def check(self, *written):
        ruleset = self.engine.ruleset
        orders = [read_order(ruleset.orders, w, Source(n, n)) for n, w in enumerate(written, 1)]
        assert all(isinstance(order, Order) for order in orders), orders
        checked = ruleset.check(self.engine.rules, self.view, orders)
        assert [p.message for p in checked.problems if p.error] == [], written
        return {each.resource: each.asked for each in checked.budget}

    def assert_costs(self, written, *prices):
        """With nothing carried over, so that the order is all that is asked for."""
        cancel = [{"cancel": "all"}] if self.menu.ongoing else []
        before, after = self.check(*cancel), self.check(*cancel, written)
        assert {name for price in prices for name in price} <= {*after, *self.menu.limits}
        expected = {name: before[name] + sum(p.get(name, 0) for p in prices) for name in after}
        assert after == expected, written

    def fits(self, prices):
        used = sum(map(Counter, prices), Counter())
        return all(used[name] <= limit for name, limit in self.menu.limits.items())


@pytest.fixture(scope="module", params=GAMES)
def desks(request, demos):
    truth = load_truth(Table(demos(request.param)).campaign)
    return [Desk(truth.engine, truth.state, faction) for faction in truth.active]


def assert_offers_pass(desk, rng):
    """Returns the verbs that it tried."""
    verbs = set()
    for action, choices in desk.choices(rng).items():
        drawn = rng.sample(choices, min(len(choices), DRAWN))
        for piece, offer, target, price in choices if LONG else drawn:
            company = {piece.spelling: (piece, offer, price)} if piece else {}
            others = [
                (other, its, its.prices[n])
                for other in (desk.pieces if action.together else ())
                if other.place == piece.place
                for its in other.offers
                if its.action is action
                for n, band in enumerate((its.targets or [[None]])[: len(its.prices)])
                if target in band and its.prices[n] is not None
            ]
            if offer.follows:
                leaders = [each for each in others if not each[1].follows]
                company |= {each[0].spelling: each for each in leaders[:1]}
                if not leaders:
                    continue
            elif not desk.fits([price]):
                pytest.fail(f"{action.label} alone passes a limit")
            for group in (list(company.values()), others)[: 1 + bool(others[1:])]:
                prices = [each[2] for each in group] or [price]
                if desk.fits(prices):
                    written = desk.written(action, [each[0] for each in group], target)
                    desk.assert_costs(written, *prices)
            if action.times and desk.fits([price, price]):
                twice = desk.written(action, [piece] if piece else [], target) | {action.times: "2"}
                desk.assert_costs(twice, price, price)
            verbs.add(action.verb)
    return verbs


def test_each_offer_passes_the_check_at_its_price(desks):
    rng = random.Random(0)
    verbs = {
        verb for desk in desks[: None if LONG else 2] for verb in assert_offers_pass(desk, rng)
    }
    assert {"move", "raid", "build", "spy"} <= verbs


def test_the_budget_and_the_ongoing_orders_are_the_checks(desks):
    for desk in desks:
        asked = {each.resource: each.asked for each in desk.menu.budget}
        assert asked == desk.check() != {}
        for each in desk.menu.ongoing:
            without = {name: amount - each.cost.get(name, 0) for name, amount in asked.items()}
            assert desk.check({"cancel": each.tag}) == without, each


def test_the_rosters_hints_and_standing_orders_are_sound(desks):
    for desk in desks:
        menu, kinds = desk.menu, desk.engine.ruleset.orders
        places = {each.id for each in (*desk.shown.sites, *desk.shown.cells)}
        for roster in (menu.units, menu.worlds):
            assert len({piece.spelling for piece in roster.pieces}) == len(roster.pieces) > 0
            assert {len(piece.row) for piece in roster.pieces} == {len(roster.columns)}
            assert {piece.place for piece in roster.pieces} <= places
        fields = {(k.verb, name) for k in kinds for name in k.model_json_schema()["properties"]}
        assert set(menu.hints) <= {name for pair in fields for name in (".".join(pair), pair[1])}
        assert set(menu.hints.values()) <= {UNITS, WORLDS, PLACES, *menu.words}
        standing = [read_standing(kinds, *each, Source()) for each in menu.standing.items()]
        assert standing
        assert all(isinstance(each, Order) for each in standing)
