"""Phases 7 and 8: the rounds of combat, on one clock for the whole map, and their aftermath."""

from collections.abc import Sequence

from loremaster.rulesets.fgc.combat import (
    account,
    actions,
    control,
    debrief,
    interdiction,
    prizes,
    raids,
    spill,
    victory,
    withdrawal,
)
from loremaster.rulesets.fgc.combat.fights import Fight, order_out
from loremaster.rulesets.fgc.combat.fire import exchange_fire
from loremaster.rulesets.fgc.combat.muster import open_fights
from loremaster.rulesets.fgc.combat.refuge import go_home
from loremaster.rulesets.fgc.combat.salvage import pay_salvage
from loremaster.rulesets.fgc.combat.saved import Leaving
from loremaster.rulesets.fgc.combat.service import credit_operation
from loremaster.rulesets.fgc.combat.theatre import Theatre
from loremaster.rulesets.fgc.combat.volley import Arena
from loremaster.rulesets.fgc.comms.stations import attack_stations
from loremaster.rulesets.fgc.events.combat import Action
from loremaster.rulesets.fgc.game import Game, Mission
from loremaster.rulesets.fgc.orders.withdraw import WithdrawPlan


def fight(game: Game) -> None:
    theatre = Theatre(game)
    fights, idle = open_fights(game, theatre)
    _take_up_invasions(game, theatre)
    for number in range(1, game.rules.combat.rounds + 1):
        _fight_round(game, theatre, [each for each in fights if not each.over], number)
    _aftermath(game, theatre, fights, idle)
    _report(game, theatre, fights, idle)


def _take_up_invasions(game: Game, theatre: Theatre) -> None:
    for invasion in theatre.invasions.values():
        if invasion.idle_turns >= game.rules.combat.stalled_turns:
            spill.ask_about_stall(game, invasion)
    for plan in game.plans_of(WithdrawPlan):
        members = theatre.invasions[plan.world].members if plan.world in theatre.invasions else []
        for member in (member for member in members if member.unit.id in plan.units):
            order_out([member], Leaving.ORDERED, 1)
            if plan.refuge:
                member.standing = member.standing.model_copy(update={"retreat_to": plan.refuge})


def _fight_round(game: Game, theatre: Theatre, fights: Sequence[Fight], number: int) -> None:
    raiding = [each for each in fights if each.action == Action.RAID]
    battles = [each for each in fights if each.action != Action.RAID]
    for each in fights:
        each.cup.round = number

    # Standing orders pick each side's action.
    for each in raiding:
        raids.approach(game, each)
    for each in battles:
        withdrawal.declare_withdrawals(game, theatre, each)
        interdiction.raise_interdictions(game, each)

    # The space exchange, then the interdiction check.
    in_space = [e for each in battles for e in actions.space_engagements(game, each)]
    in_space += [e for each in raiding for e in raids.engagements(game, each, Arena.SPACE, ())]
    hits = exchange_fire(game, in_space)
    for each in battles:
        interdiction.wear_down(game, each, hits)

    # Landings and the ground exchange.
    for each in battles:
        actions.land(each)
    on_ground = [e for each in battles for e in actions.ground_engagements(each, busy=hits)]
    on_ground += [e for each in raiding for e in raids.engagements(game, each, Arena.GROUND, hits)]
    hits = exchange_fire(game, on_ground)

    # Victory, retreat and surrender.
    for each in raiding:
        raids.settle(each)
    for each in battles:
        interdiction.wear_down(game, each, hits)
        victory.judge(game, each)
    withdrawal.move_retreats(game, theatre, battles)
    for each in battles:
        victory.conclude(game, each)


def _aftermath(
    game: Game, theatre: Theatre, fights: Sequence[Fight], idle: Sequence[Mission]
) -> None:
    for each in fights:
        # Only an invasion can outlast the turn.
        each.over |= each.action != Action.INVASION
    prizes.take_loot(game, fights)
    prizes.wreck_facilities(game, fights)
    attack_stations(game, fights)
    fallen = control.change_control(game, fights)
    control.disperse(game, theatre, fights, fallen)
    for mission in idle:
        for unit in game.units(mission.plan.faction, (unit.id for unit in mission.units)):
            go_home(game, theatre, unit, mission.route, mission.home.get(unit.id))
    game.state.invasions = {}
    for each in fights:
        if each.over:
            pay_salvage(game, each)
        else:
            spill.save(game, each)


def _report(game: Game, theatre: Theatre, fights: Sequence[Fight], idle: Sequence[Mission]) -> None:
    for each in fights:
        account.announce(game, each)
        account.record_sightings(game, each)
        debrief.report_missions(game, each)
        debrief.tell_casualties(game, each)
        credit_operation(game.rules, each, game.turn)
    prizes.report_reconnaissance(game, theatre, fights)
    for mission in idle:
        debrief.report_idle(game, mission)
    for plan in game.plans_of(WithdrawPlan):
        debrief.report_withdrawal(game, plan, theatre.invasions.get(plan.world))
