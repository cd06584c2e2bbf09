"""Reports on a rival's plans and people (fgc.intel.espionage, fgc.intel.vip)."""

from loremaster.core import hexgrid
from loremaster.core.events import Event
from loremaster.core.questions import Question
from loremaster.rulesets.fgc.development.designs import blueprint_of, design_named, known_designs
from loremaster.rulesets.fgc.events.intelligence import PlansStolen, VipReport
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.intelligence.attempt import Attempt, Result
from loremaster.rulesets.fgc.intelligence.facts import Facts, hex_name
from loremaster.rulesets.fgc.orders.spy import SpyPlan
from loremaster.rulesets.fgc.orders.teams import teams_of
from loremaster.rulesets.fgc.people.lookup import character_named
from loremaster.rulesets.fgc.people.saved import Whereabouts
from loremaster.rulesets.fgc.people.travels import guards_of, whereabouts
from loremaster.rulesets.fgc.words import WorldClass

NOTHING = "nothing"


def espionage_target(game: Game, plan: SpyPlan) -> int:
    table = game.rules.intelligence.espionage
    if not plan.order.design:
        return table.anything
    design = design_named(known_designs(game.desks[plan.rival]), plan.order.design)
    return table.small if design and design.small else table.large


def steal_plans(attempt: Attempt) -> Event | None:
    """False intelligence brings plans that look sound until their development ends."""
    game, plan, forged = attempt.game, attempt.plan, attempt.result == Result.FALSE
    own = game.state.factions[plan.faction]
    have = [*known_designs(game.desks[plan.faction]), *own.plans]
    theirs = [d for d in known_designs(game.desks[plan.rival]) if not design_named(have, d.name)]
    name = plan.order.design
    if not name:
        question = Question(
            key=f"stolen-{attempt.label}",
            text=f"Spies of {own.name} have {'been fooled into thinking that they have ' * forged}"
            f"stolen plans from {game.name(plan.rival)}. Of what? It may be something that the "
            f"story gives it, or “{NOTHING}”.",
            default=attempt.pick(theirs).name if theirs else NOTHING,
        )
        name = " ".join(game.journal.ask(question).split())[:100]
    elif not design_named(theirs, name):
        # Even if forged: with nothing to copy, its spelling or its price would give it away.
        return None
    if name in ("", NOTHING) or design_named(have, name):
        return None
    design = design_named(theirs, name) or blueprint_of(game.rules, name)
    own.plans.append(design.model_copy(update={"due": None}))
    if forged:
        game.state.forged_plans.setdefault(plan.faction, []).append(design.name)
    return PlansStolen(rival=plan.rival, design=design.name)


def find_vip(facts: Facts, attempt: Attempt) -> Event | None:
    game, plan, table = attempt.game, attempt.plan, attempt.game.rules.intelligence.vip
    desk, rival = game.desks[plan.faction], game.desks[plan.rival]
    id_, who = character_named(rival.own, plan.order.name or "")
    where = who and (who.last_turn if plan.order.last_turn else whereabouts(game, plan.rival, id_))
    if not (who and where) or facts.uncharted(desk, where.hex):
        return None
    if attempt.result == Result.FALSE:
        seats = {w.hex for w in rival.holdings if not w.hidden and w.status != WorldClass.MEMBER}
        hexes = sorted(seats - {where.hex}) or hexgrid.neighbours(where.hex)
        teams = [(f"{team.name} ({team.skill})",) for team in teams_of(rival)]
        where = Whereabouts(hex=attempt.pick(hexes), guards=attempt.pick([(), *teams[:1]]))
    total = attempt.apparent_total()
    return VipReport(
        place=where.hex,
        name=who.name,
        turn=game.turn - plan.order.last_turn,
        where=hex_name(desk, where.hex),
        guarded=bool(where.guards) if total >= table.guarded else None,
        guards=where.guards if total >= table.guards else (),
    )


def bodyguard_penalty(game: Game, plan: SpyPlan) -> int:
    """fgc.sf.protect."""
    id_, _ = character_named(game.desks[plan.rival].own, plan.order.name or "")
    bonuses = [guard.order.bonus for guard in guards_of(game, plan.rival, id_)]
    return game.rules.special.guards.penalty + max(bonuses) if bonuses else 0
