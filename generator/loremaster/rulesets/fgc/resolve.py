"""The sequence of play."""

from loremaster.core.ledger import Balances, Ledger
from loremaster.core.turn import Resolved, Turn
from loremaster.rulesets.fgc.development.commerce import settle_trades
from loremaster.rulesets.fgc.funding import balances
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.intelligence.logbook import write_logbook
from loremaster.rulesets.fgc.mercenaries.commands import review_commands
from loremaster.rulesets.fgc.movement.voyages import make_landfall
from loremaster.rulesets.fgc.people.duels import fight_duels
from loremaster.rulesets.fgc.people.fates import deal_with_captives
from loremaster.rulesets.fgc.people.travels import (
    follow_units,
    introduce_characters,
    move_characters,
    remember_whereabouts,
)
from loremaster.rulesets.fgc.phases.agreements import settle_agreements
from loremaster.rulesets.fgc.phases.close import close_turn
from loremaster.rulesets.fgc.phases.combat import fight
from loremaster.rulesets.fgc.phases.comms import run_networks
from loremaster.rulesets.fgc.phases.completion import complete_work, start_work
from loremaster.rulesets.fgc.phases.departures import forget_the_departed
from loremaster.rulesets.fgc.phases.development import develop
from loremaster.rulesets.fgc.phases.intelligence import gather_intelligence
from loremaster.rulesets.fgc.phases.merge import merge_orders
from loremaster.rulesets.fgc.phases.movement import move_forces
from loremaster.rulesets.fgc.phases.organisation import adopt_standing_orders, reorganise
from loremaster.rulesets.fgc.phases.payment import collect_income, pay_for_orders
from loremaster.rulesets.fgc.phases.special import end_confusion, run_special_operations
from loremaster.rulesets.fgc.phases.statuses import update_statuses
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.special.rebels import settle_revolts
from loremaster.rulesets.fgc.special.roster import heal_teams
from loremaster.rulesets.fgc.state import State


def resolve_turn(rules: Rules, state: State, turn: Turn) -> Resolved[State]:
    game = Game(rules, state, turn, Ledger(_balances(state)))

    forget_the_departed(game)
    merge_orders(game)
    adopt_standing_orders(game)
    collect_income(game)
    settle_agreements(game)
    settle_trades(game)
    pay_for_orders(game)
    start_work(game)
    introduce_characters(game)
    gather_intelligence(game)
    move_characters(game)
    move_forces(game)
    follow_units(game)
    run_special_operations(game)
    fight(game)
    end_confusion(game)
    settle_revolts(game)
    follow_units(game)
    fight_duels(game)
    deal_with_captives(game)
    complete_work(game)
    develop(game)
    reorganise(game)
    run_networks(game)
    review_commands(game)
    heal_teams(game)
    make_landfall(game)
    follow_units(game)
    update_statuses(game)
    remember_whereabouts(game)
    write_logbook(game)
    close_turn(game)

    accounts = game.ledger.close(_balances(game.state))
    journal = game.journal
    return Resolved(game.state, journal.events, accounts, journal.questions, _eliminated(game))


def _eliminated(game: Game) -> list[str]:
    return [id_ for id_ in sorted(game.state.factions) if not game.state.in_the_war(id_)]


def _balances(state: State) -> Balances:
    return {key: value for each in state.factions.values() for key, value in balances(each).items()}
