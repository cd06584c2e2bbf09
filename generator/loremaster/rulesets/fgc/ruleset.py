"""Fan Council 3062, as the rest of Loremaster sees it."""

from collections.abc import Sequence
from importlib.resources import files

from loremaster.core.dice import Dice
from loremaster.core.events import Audience
from loremaster.core.orders import Checked, Order
from loremaster.core.presentation import Presentation
from loremaster.core.ruleset import Ruleset
from loremaster.core.setup import Setup
from loremaster.core.turn import Resolved, Turn
from loremaster.core.workbook import Workbook
from loremaster.rulesets.fgc.check import check_orders
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders import ORDERS
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import State
from loremaster.rulesets.fgc.view import View, view_of


class FanCouncil(Ruleset[Rules, State, View]):
    """Each part is imported when it is first used, so that checking orders starts quickly."""

    title = "Fan Council 3062"
    data = files("loremaster.rulesets.fgc")
    orders = ORDERS
    rules_model = Rules
    state_model = State
    view_model = View

    def create(self, rules: Rules, setup: Setup, dice: Dice) -> State:
        from loremaster.rulesets.fgc.opening import opening_position

        return opening_position(rules, setup, dice)

    def resolve(self, rules: Rules, state: State, turn: Turn) -> Resolved[State]:
        from loremaster.rulesets.fgc.resolve import resolve_turn

        return resolve_turn(rules, state, turn)

    def hand_over(self, rules: Rules, state: State, sites: Sequence[str], taker: str) -> State:
        from loremaster.rulesets.fgc.handover import hand_over_worlds

        return hand_over_worlds(rules, state, sites, taker)

    def view(self, rules: Rules, state: State, who: Audience) -> View:
        return view_of(state, who)

    def check(self, rules: Rules, view: View, orders: Sequence[Order]) -> Checked:
        return check_orders(Desk(rules, view), orders)

    def bot(self, rules: Rules, view: View, dice: Dice) -> list[Order]:
        from loremaster.rulesets.fgc.bot import bot_orders

        return bot_orders(Desk(rules, view), dice)

    def present(self, rules: Rules, view: View) -> Presentation:
        from loremaster.rulesets.fgc.present import present_view

        return present_view(rules, view)

    def workbook(self, rules: Rules) -> Workbook:
        from loremaster.rulesets.fgc.workbook import workbook

        return workbook(rules)
