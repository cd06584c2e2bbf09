"""Naval missions that may be over before any fight begins."""

from loremaster.core.amounts import ZERO, cents
from loremaster.core.events import Verdict
from loremaster.core.names import fold
from loremaster.rulesets.fgc.combat.losses import lose_share
from loremaster.rulesets.fgc.combat.prizes import levy, survey
from loremaster.rulesets.fgc.combat.theatre import Theatre
from loremaster.rulesets.fgc.economy.income import hex_output
from loremaster.rulesets.fgc.events.navy import Preyed, Sortie
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.mission import Entry, Mission
from loremaster.rulesets.fgc.navy.saved import Disruption, Survey
from loremaster.rulesets.fgc.orders.strike import StrikePlan
from loremaster.rulesets.fgc.relations import friendly
from loremaster.rulesets.fgc.rules.special import result_for
from loremaster.rulesets.fgc.words import Objective

RULE = "fgc.order.commerce-disruption"


def settle_sorties(game: Game, theatre: Theatre) -> list[Mission]:
    """Takes those that need no fight from the game's missions, and returns them."""
    theatre.attacking.update(unit.id for mission in game.missions for unit in mission.units)
    steps = {
        Objective.NAVAL_RECON: _scout,
        Objective.PLANNED_STRIKE: _plan_strike,
        Objective.COMMERCE: _prey,
    }
    done = [
        mission
        for objective, step in steps.items()
        for mission in list(game.missions)
        if mission.objective == objective and step(game, theatre, mission)
    ]
    game.missions = [mission for mission in game.missions if mission not in done]
    return done


def _scout(game: Game, theatre: Theatre, mission: Mission) -> bool:
    """One that missed its pirate point, and pressed on, has a battle (fgc.order.naval-recon)."""
    if mission.entry != Entry.PIRATE:
        return False
    scout, ids = mission.plan.faction, tuple(unit.id for unit in mission.units)
    game.report(mission.plan, Verdict.DONE, survey(game, theatre, scout, mission.hex, None))
    game.state.factions[scout].surveys.append(Survey(hex=mission.hex, turn=game.turn, units=ids))
    return True


def _plan_strike(game: Game, theatre: Theatre, mission: Mission) -> bool:
    """fgc.order.planned-naval."""
    plan, ids = mission.plan, {unit.id for unit in mission.units}
    assert isinstance(plan, StrikePlan)
    scouted = any(
        each.hex == mission.hex and ids.isdisjoint(each.units)
        for id_, faction in game.state.factions.items()
        if friendly(game.state, plan.faction, id_)
        for each in faction.surveys
    )
    if not scouted:
        game.report(plan, Verdict.SKIPPED, Sortie(place=mission.hex, what="no survey"))
    elif mission.entry == Entry.PIRATE:
        mission.rounds = 1
        mission.quarry = [
            unit
            for unit in theatre.units_in(mission.hex)
            # Waiting in reserve is no shelter.
            if unit.id in game.standing_by or unit.id not in theatre.attacking
            if unit.arm.in_space
            and fold(plan.aim.formation) in (fold(unit.name), fold(unit.formation))
            and not friendly(game.state, plan.faction, unit.faction)
        ]
        if not mission.quarry:
            game.report(plan, Verdict.FAILED, Sortie(place=mission.hex, what="no target"))
            return True
    else:
        mission.objective = Objective.NAVAL_BATTLE
    return not scouted


def _prey(game: Game, _: Theatre, mission: Mission) -> bool:
    """r.commerce."""
    table, plan, hex_id = game.rules.navy.commerce, mission.plan, mission.hex
    roll = game.throw("commerce", hex_id, plan.faction)
    event = Preyed(place=hex_id, raider=plan.faction, yours=True, roll=roll)
    if roll.total <= table.caught_to:
        lose_share(game, mission.units, table.caught_loss / 100, "Lost in commerce raiding", RULE)
        mission.rounds = table.caught_rounds
        game.report(plan, Verdict.FAILED, event.model_copy(update={"caught": True}))
        return False
    if not (result := result_for(table.results, roll.total)):
        game.report(plan, Verdict.FAILED, event)
        return True
    exposed = game.throw("commerce exposure", hex_id, plan.faction).total in table.exposed_on
    raider = game.masked.get(mission.units[0].id, plan.faction) if exposed else None
    hex_, lost = game.state.hexes[hex_id], ZERO
    lasting = {"each_turn": result.rp, "turns": result.turns}
    for victim in (owner for owner in hex_.owners if not friendly(game.state, plan.faction, owner)):
        output = cents(hex_output(game.rules, hex_, victim))
        now = output if result.now is None else min(output, result.now)
        levy(game, victim, now, f"Commerce raided in hex {hex_id}", RULE)
        disruption = Disruption(hex=hex_id, rp=result.rp, until=game.turn + result.turns)
        game.state.factions[victim].disruptions.append(disruption)
        told = Preyed(place=hex_id, raider=raider, yours=False, lost=now)
        game.journal.tell(victim, told.model_copy(update=lasting))
        lost += now
    outcome = event.model_copy(update={"lost": lost, "exposed": exposed, **lasting})
    game.report(plan, Verdict.DONE, outcome)
    return True
