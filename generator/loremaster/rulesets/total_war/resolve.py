"""The sequence of play."""

from loremaster.core.turn import Resolved, Turn
from loremaster.rulesets.total_war.accounts import balances
from loremaster.rulesets.total_war.clans import steps as clans
from loremaster.rulesets.total_war.covert import steps as covert
from loremaster.rulesets.total_war.diplomacy import steps as diplomacy
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.industry import steps as industry
from loremaster.rulesets.total_war.leaders import settle_successions
from loremaster.rulesets.total_war.markets import steps as markets
from loremaster.rulesets.total_war.phases.close import clear_lost_locations, close_turn, look_around
from loremaster.rulesets.total_war.phases.merge import adopt_standing_orders, merge_orders
from loremaster.rulesets.total_war.phases.money import collect_income, pay_for_orders, pay_upkeep
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import State


def resolve_turn(rules: Rules, state: State, turn: Turn) -> Resolved[State]:
    game = Game(rules, state, turn)

    # 1. Merge
    clear_lost_locations(game)
    diplomacy.admit_orders(game)
    merge_orders(game)
    adopt_standing_orders(game)
    diplomacy.mark_absences(game)
    # 2. Diplomacy
    diplomacy.settle_treaties(game)
    clans.hold_council(game)
    # 3. Money
    collect_income(game)
    diplomacy.make_transfers(game)
    pay_upkeep(game)
    # 4. Spending
    markets.hold_auctions(game)
    pay_for_orders(game)
    markets.deal(game)
    clans.raise_bondsmen(game)
    diplomacy.invest(game)
    industry.start_work(game)
    covert.start_missions(game)
    # 5. Redeployment and civilian transport
    industry.ship_lines(game)
    # 6. Jumps
    # 7. Challenges
    clans.answer_challenges(game)
    covert.reveal_turncoats(game)
    # 8. Space combat
    # 9. Interface
    covert.rally_rebels(game)
    # 10. Raids
    # 11. Ground combat
    clans.fight_trials(game)
    markets.capitulate(game)
    industry.wreck_factories(game)
    clear_lost_locations(game)
    # 12. Control
    diplomacy.divide_realms(game)
    industry.settle_captures(game)
    # 13. Covert action
    covert.run_missions(game)
    # 14. Aftermath
    settle_successions(game)
    diplomacy.judge_conduct(game)
    clans.award_honor(game)
    markets.review_contracts(game)
    # 15. Completion
    industry.complete_work(game)
    markets.deliver(game)
    diplomacy.close_business(game)
    # 16. Reports
    clear_lost_locations(game)
    look_around(game)
    covert.file_reports(game)
    close_turn(game)

    accounts = game.ledger.close(balances(game.factions.values()))
    landed = {world.owner for world in game.worlds.values()}
    out = [id_ for id_, own in game.factions.items() if id_ not in landed and not own.units]
    return Resolved(game.state, game.journal.events, accounts, game.journal.questions, out)
