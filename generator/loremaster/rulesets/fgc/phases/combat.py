"""Phases 7 and 8: the rounds of combat, on one clock for the whole map, and their aftermath."""

from collections.abc import Container, Sequence

from loremaster.core.events import Event, Verdict
from loremaster.rulesets.fgc.combat import control, debrief, prizes, spill
from loremaster.rulesets.fgc.combat.fights import Fight, order_out
from loremaster.rulesets.fgc.combat.guerrillas import hunt_guerrillas
from loremaster.rulesets.fgc.combat.losses import exists
from loremaster.rulesets.fgc.combat.muster import open_fights, open_hunt, places_of
from loremaster.rulesets.fgc.combat.orbital import bombard_worlds
from loremaster.rulesets.fgc.combat.patrols import Patrols
from loremaster.rulesets.fgc.combat.refuge import go_home
from loremaster.rulesets.fgc.combat.reserves import Reserves
from loremaster.rulesets.fgc.combat.rounds import fight_round
from loremaster.rulesets.fgc.combat.salvage import pay_salvage
from loremaster.rulesets.fgc.combat.saved import Leaving
from loremaster.rulesets.fgc.combat.theatre import Theatre
from loremaster.rulesets.fgc.combat.trials import answer_challenges, award_prizes
from loremaster.rulesets.fgc.combat.withdrawal import give_up
from loremaster.rulesets.fgc.comms.stations import attack_stations
from loremaster.rulesets.fgc.events.combat import Action
from loremaster.rulesets.fgc.events.tactics import Hunted
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.mission import Mission
from loremaster.rulesets.fgc.movement.hunting import bring_home, corner
from loremaster.rulesets.fgc.navy.blockading import take_station
from loremaster.rulesets.fgc.navy.sorties import settle_sorties
from loremaster.rulesets.fgc.nuclear.fallout import settle_fallout
from loremaster.rulesets.fgc.orders.base import Plan
from loremaster.rulesets.fgc.orders.hunt import HuntMarch
from loremaster.rulesets.fgc.orders.withdraw import WithdrawPlan
from loremaster.rulesets.fgc.special.timed import TimedMissions
from loremaster.rulesets.fgc.words import Objective


def fight(game: Game) -> None:
    theatre = Theatre(game)
    returning = settle_sorties(game, theatre)
    hunts = [mission for mission in game.missions if mission.objective == Objective.HUNT]
    game.missions = [mission for mission in game.missions if mission not in hunts]
    answer_challenges(game)
    patrols = Patrols(game, theatre)
    patrols.respond()
    fights, idle = open_fights(game, theatre)
    _take_up_invasions(game, theatre)
    reserves, saboteurs = Reserves(game, theatre, fights), TimedMissions(game)
    for number in range(1, game.rules.combat.rounds + 1):
        going_on = _begin_round(fights, number)
        reserves.arrive(number)
        saboteurs.strike(going_on, number)
        fight_round(game, theatre, going_on)
        reserves.call()
    for each in fights:
        # Only an invasion can outlast the turn.
        each.over |= each.action != Action.INVASION
    reserves.arrive(None)
    reserves.stand_down()
    saboteurs.stand_down()
    outcomes = _aftermath(game, theatre, fights, [*idle, *returning])
    patrols.go_back()
    _report(game, theatre, fights, idle)
    for outcome in outcomes:
        game.report(*outcome)
    _run_down(game, theatre, hunts)
    hunt_guerrillas(game, Theatre(game))
    settle_fallout(game)


def _begin_round(fights: Sequence[Fight], number: int) -> list[Fight]:
    going_on = [each for each in fights if not each.over]
    for each in going_on:
        each.cup.round = number
    return going_on


def _take_up_invasions(game: Game, theatre: Theatre) -> None:
    for invasion in theatre.invasions.values():
        if invasion.idle_turns >= game.rules.combat.stalled_turns:
            spill.ask_about_stall(game, invasion)
    for plan in game.plans_of(WithdrawPlan):
        if not (fight := theatre.invasions.get(plan.world)):
            continue
        for side in fight.sides:
            members = [member for member in side.members if member.unit.id in plan.units]
            order_out(members, Leaving.YIELDED if plan.surrenders else Leaving.ORDERED, 1)
            for member in members if plan.refuge else ():
                member.standing = member.standing.model_copy(update={"retreat_to": plan.refuge})
            if plan.surrenders:
                give_up(game, theatre, fight, side, members)


def _aftermath(
    game: Game, theatre: Theatre, fights: Sequence[Fight], homeward: Sequence[Mission]
) -> list[tuple[Plan, Verdict, Event]]:
    """Returns the outcomes that follow those of the fights."""
    prizes.take_loot(game, fights)
    prizes.wreck_facilities(game, fights)
    attack_stations(game, fights)
    award_prizes(game, fights)
    outcomes = take_station(game, fights) + bombard_worlds(game, fights)
    fallen = control.change_control(game, fights)
    control.disperse(game, theatre, fights, fallen)
    _send_home(game, theatre, homeward)
    game.state.invasions = {}
    for each in fights:
        if each.over:
            pay_salvage(game, each)
        else:
            spill.save(game, each)
    return outcomes


def _send_home(game: Game, theatre: Theatre, missions: Sequence[Mission]) -> None:
    for mission in missions:
        for unit in game.units(mission.plan.faction, (unit.id for unit in mission.units)):
            if not unit.guerrilla:
                go_home(game, theatre, unit, mission.route, mission.home.get(unit.id))


def _report(game: Game, theatre: Theatre, fights: Sequence[Fight], idle: Sequence[Mission]) -> None:
    for each in fights:
        debrief.report_fight(game, each)
    prizes.report_reconnaissance(game, theatre, fights)
    for mission in idle:
        debrief.report_idle(game, mission)
    for plan in game.plans_of(WithdrawPlan):
        debrief.report_withdrawal(game, plan, theatre.invasions.get(plan.world))


def _run_down(game: Game, theatre: Theatre, hunts: Sequence[Mission]) -> None:
    """Hunts come last, when every quarry is where its turn ends. Each is fought in turn."""
    places, fights, misses = places_of(game, hunts), [], {}
    met: set[tuple[str, str]] = set()
    for mission in sorted(hunts, key=lambda m: game.lot("hunt", m.plan.key, m.plan.faction)):
        plan = mission.plan
        assert isinstance(plan, HuntMarch)
        if _has_met(mission, met):
            misses[mission] = Hunted(what="met")
        elif not any(exists(game, unit) for unit in mission.units):
            debrief.report_idle(game, mission)
        elif miss := corner(game, mission):
            misses[mission] = miss
        else:
            met.update((unit.id, id_) for id_ in plan.quarry for unit in mission.units)
            fights.append(open_hunt(game, theatre, mission, places[mission]))
            for number in range(1, game.rules.combat.rounds + 1):
                fight_round(game, theatre, _begin_round(fights[-1:], number))
            fights[-1].over = True
            pay_salvage(game, fights[-1])
    _send_home(game, theatre, bring_home(game, hunts))
    for each in fights:
        for prize in (member for member in each.members if member.prize and member.route):
            go_home(game, theatre, prize.unit, prize.route, prize.home)
        debrief.report_fight(game, each)
    for mission, miss in misses.items():
        what = "met" if _has_met(mission, met) else miss.what
        event = Hunted(place=mission.hex, what=what, now_at=debrief.places(game, mission.units))
        verdict = Verdict.DONE if what in ("met", "sprung") else Verdict.FAILED
        game.report(mission.plan, verdict, event)


def _has_met(mission: Mission, met: Container[tuple[str, str]]) -> bool:
    """Two forces that hunt each other fight once."""
    assert isinstance(mission.plan, HuntMarch)
    return any((id_, unit.id) in met for id_ in mission.plan.quarry for unit in mission.units)
