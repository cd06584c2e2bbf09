"""The sequence of play."""

from loremaster.core.turn import Resolved, Turn
from loremaster.rulesets.total_war.accounts import balances
from loremaster.rulesets.total_war.clans import steps as clans
from loremaster.rulesets.total_war.combat.assaults import report_assaults
from loremaster.rulesets.total_war.combat.captured_mechs import handle_prizes
from loremaster.rulesets.total_war.combat.control import settle_control
from loremaster.rulesets.total_war.combat.engagements import end_engagements
from loremaster.rulesets.total_war.combat.ground import fight_on_the_ground
from loremaster.rulesets.total_war.combat.landings import break_faith, land_forces
from loremaster.rulesets.total_war.combat.shelling import bombard_worlds, fire_artillery
from loremaster.rulesets.total_war.combat.space import fight_in_space
from loremaster.rulesets.total_war.covert import steps as covert
from loremaster.rulesets.total_war.diplomacy import steps as diplomacy
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.industry import steps as industry
from loremaster.rulesets.total_war.leaders import settle_successions
from loremaster.rulesets.total_war.markets import steps as markets
from loremaster.rulesets.total_war.movement.castaways import come_home
from loremaster.rulesets.total_war.movement.civilian import redeploy, run_circuits
from loremaster.rulesets.total_war.movement.jumps import jump_fleets
from loremaster.rulesets.total_war.phases.close import clear_lost_locations, close_turn
from loremaster.rulesets.total_war.phases.merge import adopt_standing_orders, merge_orders
from loremaster.rulesets.total_war.phases.money import collect_income, pay_for_orders, pay_upkeep
from loremaster.rulesets.total_war.phases.organisation import reorganise
from loremaster.rulesets.total_war.phases.sightings import look_around
from loremaster.rulesets.total_war.raids.strikes import run_raids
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
    handle_prizes(game)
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
    redeploy(game)
    industry.ship_lines(game)
    run_circuits(game)
    # 6. Jumps
    jump_fleets(game)
    # 7. Challenges
    break_faith(game)
    clans.answer_challenges(game)
    covert.reveal_turncoats(game)
    # 8. Space combat
    fight_in_space(game)
    # 9. Interface
    land_forces(game)
    covert.rally_rebels(game)
    # 10. Raids
    run_raids(game)
    # 11. Ground combat
    bombard_worlds(game)
    fire_artillery(game)
    fight_on_the_ground(game)
    clans.fight_trials(game)
    markets.capitulate(game)
    industry.wreck_factories(game)
    clear_lost_locations(game)
    # 12. Control
    covert.welcome_invaders(game)
    settle_control(game)
    report_assaults(game)
    diplomacy.divide_realms(game)
    # 13. Covert action, which can take a world too
    covert.run_missions(game)
    industry.settle_captures(game)
    # 14. Aftermath
    end_engagements(game)
    come_home(game)
    settle_successions(game)
    diplomacy.judge_conduct(game)
    clans.award_honor(game)
    markets.review_contracts(game)
    # 15. Completion
    industry.complete_work(game)
    markets.deliver(game)
    reorganise(game)
    diplomacy.close_business(game)
    covert.hunt_pirates(game)
    # 16. Reports
    clear_lost_locations(game)
    look_around(game)
    covert.file_reports(game)
    close_turn(game)

    accounts = game.ledger.close(balances(game.factions.values()))
    landed = {world.owner for world in game.worlds.values()}
    out = [id_ for id_, own in game.factions.items() if id_ not in landed and not own.units]
    return Resolved(game.state, game.journal.events, accounts, game.journal.questions, out)
