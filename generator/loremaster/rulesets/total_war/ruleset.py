"""Total War, as the rest of Loremaster sees it.

What `check` does not need is imported when it is first used, so that the command starts quickly.
"""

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
from loremaster.rulesets.total_war.chapters import ORDERS
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.screening import check_orders
from loremaster.rulesets.total_war.state import State
from loremaster.rulesets.total_war.view import View, view_of


class TotalWar(Ruleset[Rules, State, View]):
    title = "Battletech Total War"
    data = files("loremaster.rulesets.total_war")
    orders = ORDERS
    rules_model = Rules
    state_model = State
    view_model = View

    def create(self, rules: Rules, setup: Setup, dice: Dice) -> State:
        from loremaster.rulesets.total_war.opening.position import opening_position

        return opening_position(rules, setup, dice)

    def resolve(self, rules: Rules, state: State, turn: Turn) -> Resolved[State]:
        from loremaster.rulesets.total_war.resolve import resolve_turn

        return resolve_turn(rules, state, turn)

    def hand_over(self, rules: Rules, state: State, sites: Sequence[str], taker: str) -> State:
        from loremaster.rulesets.total_war.handover import hand_over_worlds

        return hand_over_worlds(rules, state, sites, taker)

    def view(self, rules: Rules, state: State, who: Audience) -> View:
        return view_of(state, who)

    def check(self, rules: Rules, view: View, orders: Sequence[Order]) -> Checked:
        return check_orders(Desk(rules, view), orders)

    def bot(self, rules: Rules, view: View, dice: Dice) -> list[Order]:
        from loremaster.rulesets.total_war.bot import bot_orders

        return bot_orders(Desk(rules, view), dice)

    def present(self, rules: Rules, view: View) -> Presentation:
        from loremaster.rulesets.total_war.present import present_view

        return present_view(rules, view)

    def workbook(self, rules: Rules) -> Workbook:
        from loremaster.rulesets.total_war.workbook import workbook

        return workbook(rules)
