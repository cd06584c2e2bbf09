"""The missions that need no battle."""

from decimal import Decimal
from functools import partial

from loremaster.core.names import counted
from loremaster.rulesets.fgc.combat.orbital import terrorize
from loremaster.rulesets.fgc.combat.theatre import worlds_in
from loremaster.rulesets.fgc.development.experience import shifted
from loremaster.rulesets.fgc.events.special import Rising, Sabotaged
from loremaster.rulesets.fgc.people.fates import capture, kill, strike_down_commander
from loremaster.rulesets.fgc.people.saved import Character
from loremaster.rulesets.fgc.relations import friendly
from loremaster.rulesets.fgc.rules.special import Job, result_for
from loremaster.rulesets.fgc.special.agent import Agent
from loremaster.rulesets.fgc.special.sabotage import sabotage
from loremaster.rulesets.fgc.state import World


def _targets(agent: Agent) -> list[World]:
    """The rivals' known worlds that it is aimed at, the most important first."""
    game, plan = agent.game, agent.plan
    return [
        world
        for world in worlds_in(game, plan.hex)
        if plan.world in (None, world.id)
        and world.owner
        and not (world.hidden or friendly(game.state, plan.faction, world.owner))
    ]


def wreck_improvement(agent: Agent) -> None:
    game, wanted = agent.game, agent.plan.facility
    sites = [
        (world, each)
        for world in _targets(agent)
        for each in world.improvements
        if wanted in (None, each.kind) and not friendly(game.state, agent.plan.faction, each.guest)
    ]
    sites = [site for site in sites if site[1].offline_until < game.turn] or sites
    if not sites:
        agent.report("no target")
        return
    world, target = sites[game.lot("sabotage target", agent.unit.id) % len(sites)]
    agent.victims = sorted(filter(None, {world.owner, target.guest}))
    agent.modifiers["any target"] = 0 if wanted else game.rules.special.any_target
    turns = sabotage(game, world, target, agent.attempt(), partial(agent.throw, "offline"))
    if turns == 0:
        agent.fail()
        return
    agent.succeed(offline_turns=turns, detail=f"{target.kind} on {world.name}")
    owners = tuple(filter(None, [world.owner]))
    game.journal.announce(
        Sabotaged(
            place=world.hex, factions=owners, world=world.name, facility=target.kind, turns=turns
        )
    )


def spread_terror(agent: Agent) -> None:
    table = agent.game.rules.special
    if agent.attempt() < table.terrorism_from:
        agent.fail()
    else:
        terrorize(agent.game, agent.plan.hex, table.terror_turns)
        agent.succeed()


def incite_revolt(agent: Agent) -> None:
    game, worlds = agent.game, [world for world in _targets(agent) if not world.station]
    if not worlds:
        agent.report("no target")
    elif dice := result_for(game.rules.special.revolt, agent.attempt()):
        world, fp = worlds[0], Decimal(max(1, agent.throw("rebels", dice).total))
        world.rebels += fp
        terrorize(game, world.hex, game.rules.special.terror_turns)
        agent.succeed(amount=fp, detail=world.name)
        game.journal.announce(Rising(place=world.hex, world=world.name, what="begins", fp=fp))
    else:
        agent.fail()


def hunt_heads(agent: Agent) -> None:
    """Green is the floor, and two successes do no more than one (r.commanders)."""
    game, table = agent.game, agent.game.rules.special.headhunting
    enemies = [
        unit
        for unit in game.state.units()
        if unit.hex == agent.plan.hex
        and unit.in_line
        and not game.on_hidden_world(unit)
        and not friendly(game.state, agent.plan.faction, unit.faction)
    ]
    agent.victims = sorted({unit.faction for unit in enemies})
    if not enemies:
        agent.report("no target")
    elif (total := agent.attempt()) < table.confuses_from:
        agent.fail()
    else:
        for unit in (unit for unit in enemies if unit.id not in game.confused):
            game.confused[unit.id] = (unit, unit.skill)
            unit.skill = shifted(unit.skill, -1)
        if total >= table.kills_from:
            strike_down_commander(game, enemies)
        agent.succeed(detail="commander" if total >= table.kills_from else "")


def attack_vip(agent: Agent, vip: Character) -> None:
    game, plan, table = agent.game, agent.plan, agent.game.rules.special.assassination
    total = agent.attempt()
    if total >= table.success:
        if plan.job == Job.KIDNAPPING:
            capture(game, plan.rival, vip, plan.faction)
        else:
            kill(game, plan.rival, vip)
        fate = "was taken" if plan.job == Job.KIDNAPPING else "was killed"
        agent.succeed(fate, detail=fate)
    elif total >= table.scratch:
        turns = (
            agent.throw("wound", 1).total if total >= table.wound else int(total >= table.injury)
        )
        vip.out_until = max(vip.out_until, game.turn + turns if turns else 0)
        fate = f"is out of action for {counted(turns, 'turn')}" if turns else "was barely hurt"
        if plan.job == Job.KIDNAPPING:
            agent.fail(detail=fate)
        else:
            agent.succeed(fate, detail=fate)
    else:
        agent.fail()
