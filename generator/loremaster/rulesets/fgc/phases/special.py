"""Phase 6: guards take post, teams fight teams, and then the other missions are tried."""

from collections.abc import Sequence

from loremaster.core import hexgrid
from loremaster.rulesets.fgc.combat.losses import exists
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.movement.travel import reach
from loremaster.rulesets.fgc.orders.teams import AGAINST_VIPS, TIMED, TeamPlan
from loremaster.rulesets.fgc.people.lookup import character_named
from loremaster.rulesets.fgc.relations import friendly
from loremaster.rulesets.fgc.rules.special import Job
from loremaster.rulesets.fgc.special import missions
from loremaster.rulesets.fgc.special.agent import Agent
from loremaster.rulesets.fgc.special.firefights import attack_team, get_past

_MISSIONS = {
    Job.TERRORISM: missions.spread_terror,
    Job.REVOLT: missions.incite_revolt,
    Job.HEADHUNTING: missions.hunt_heads,
}


def run_special_operations(game: Game) -> None:
    agents = [_deploy(game, plan) for plan in game.plans_of(TeamPlan)]
    agents.sort(key=lambda agent: game.lot("missions", agent.unit.id))
    guards = [each for each in agents if each.plan.job in (Job.PROTECT_HEX, Job.PROTECT_VIP)]
    fighters = [each for each in agents if each.plan.job == Job.ATTACK_TEAM]
    for agent in (*fighters, *(each for each in agents if each not in (*fighters, *guards))):
        if not _is_fit(agent):
            agent.report("mauled" if exists(game, agent.unit) else "lost")
        elif agent.plan.job not in TIMED:
            _carry_out(agent, [guard for guard in guards if _is_fit(guard)])
    for guard in guards:
        ward = game.state.factions[guard.plan.faction].characters.get(guard.plan.ward)
        absent = guard.plan.ward and (not ward or ward.hex != guard.unit.hex)
        if _is_fit(guard):
            guard.report("no target" if absent else "guarding")
        else:
            guard.report("mauled" if exists(game, guard.unit) else "lost")


def end_confusion(game: Game) -> None:
    for unit, skill in game.confused.values():
        unit.skill = skill


def _is_fit(agent: Agent) -> bool:
    team = agent.unit.team
    return exists(agent.game, agent.unit) and team is not None and not team.repair_turns


def _deploy(game: Game, plan: TeamPlan) -> Agent:
    """A bodyguard follows its ward, as far as its range allows."""
    own = game.state.factions[plan.faction]
    unit = own.units[plan.team]
    ward = own.characters.get(plan.ward)
    if ward and hexgrid.distance(unit.hex, ward.hex) <= reach(game.rules, [unit]):
        plan.hex = ward.hex
    if unit.hex != plan.hex:
        unit.hex, unit.world = plan.hex, None
    assert unit.team
    unit.team.acted, unit.team.acted_in = game.turn, plan.hex
    hex_ = game.state.hexes.get(plan.hex)
    owners = [id_ for id_ in (hex_.owners if hex_ else ()) if not friendly(game.state, own.id, id_)]
    return Agent(game, plan, unit, [plan.rival] if plan.job in AGAINST_VIPS else owners)


def _carry_out(agent: Agent, guards: Sequence[Agent]) -> None:
    plan = agent.plan
    here = [guard for guard in guards if guard.unit.hex == plan.hex]
    if plan.job == Job.ATTACK_TEAM:
        attack_team(agent)
    elif plan.job == Job.SABOTAGE:
        if get_past(agent, [guard for guard in here if guard.plan.job == Job.PROTECT_HEX]):
            missions.wreck_improvement(agent)
    elif plan.job in AGAINST_VIPS:
        id_, vip = character_named(agent.game.state.factions[plan.rival], plan.order.target or "")
        agent.target = vip.name if vip else ""
        if not vip or vip.hex != plan.hex or vip.held_by:
            agent.report("no target")
        elif get_past(agent, [guard for guard in here if guard.plan.ward == id_]):
            missions.attack_vip(agent, vip)
    else:
        _MISSIONS[plan.job](agent)
