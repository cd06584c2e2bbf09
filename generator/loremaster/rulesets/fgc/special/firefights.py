"""Team against team, out of the public's sight (fgc.sf.attack-team, fgc.sf.protect)."""

from collections.abc import Sequence

from loremaster.core.amounts import percent_of
from loremaster.rulesets.fgc.combat.cup import Cup
from loremaster.rulesets.fgc.combat.exchange import resolve_exchange
from loremaster.rulesets.fgc.combat.losses import exists
from loremaster.rulesets.fgc.combat.volley import Arena, Combatant, Volley
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.relations import friendly
from loremaster.rulesets.fgc.special.agent import Agent, escape
from loremaster.rulesets.fgc.state import Unit


def _trade_fire(game: Game, attacker: Unit, defenders: Sequence[Unit], bonus: int) -> list[Volley]:
    """Wounds heal by the end of the turn, so only a side that is wiped out loses anything."""
    own, theirs = game.rules.strength(attacker), game.strength(defenders)
    sides = [
        Combatant(role="attacker", fp=own, exposed=own, enemies=("defender",), modifier=bonus),
        Combatant(
            role="defender", fp=theirs, exposed=theirs, enemies=("attacker",), defending=True
        ),
    ]
    cup = Cup(game.covert, game.covert, f"team {attacker.id}")
    volleys = list(resolve_exchange(game.rules, cup, Arena.GROUND, sides, criticals=False).volleys)
    for units, volley in zip(([attacker], defenders), volleys, strict=True):
        for unit in units if volley.destroyed else ():
            game.remove_unit(unit, f"Lost in a firefight in hex {unit.hex}", "fgc.sf.attack-team")
    return volleys


def attack_team(agent: Agent) -> None:
    game, plan = agent.game, agent.plan
    prey = [
        unit
        for unit in game.state.units()
        if unit.team
        and unit.hex == plan.hex
        and plan.rival in ("", unit.faction)
        and not friendly(game.state, plan.faction, unit.faction)
    ]
    if not prey:
        agent.report("no target")
        return
    victim = min(prey, key=lambda unit: game.lot("team attacked", unit.id, plan.faction))
    agent.victims, agent.target = [victim.faction], victim.name
    ours, theirs = _trade_fire(game, agent.unit, [victim], plan.order.bonus)
    agent.traded = ours.dealt, theirs.dealt
    if ours.destroyed:
        agent.report("lost")
        agent.tell_victims(succeeded=False)
    elif theirs.destroyed or ours.dealt > theirs.dealt:
        agent.succeed(harm="was wiped out" if theirs.destroyed else "")
        if not theirs.destroyed:
            escape(game, victim)
    elif ours.dealt < theirs.dealt:
        agent.fail()
    else:
        agent.report("drawn")
        agent.tell_victims(succeeded=False)


def get_past(agent: Agent, guards: Sequence[Agent]) -> bool:
    """Guards fight together, and the best of their penalties applies (r.sf-guard)."""
    game, table = agent.game, agent.game.rules.special.guards
    guards = [
        guard
        for guard in guards
        if exists(game, guard.unit)
        and not friendly(game.state, guard.plan.faction, agent.plan.faction)
    ]
    if not guards:
        return True
    agent.modifiers["guards"] = -table.penalty - max(guard.plan.order.bonus for guard in guards)
    ours, theirs = _trade_fire(game, agent.unit, [guard.unit for guard in guards], 0)
    agent.traded = ours.dealt, theirs.dealt
    if ours.destroyed:
        agent.report("lost")
        agent.tell_victims(succeeded=False)
    elif ours.dealt < percent_of(theirs.fp, table.breaks_at):
        agent.fail("stopped")
    else:
        return True
    return False
