"""Orders were judged on last turn's agreements. This turn's can still stop them (r.passage)."""

from functools import cache, partial

from loremaster.core.events import Verdict
from loremaster.rulesets.fgc import relations
from loremaster.rulesets.fgc.events.movement import Hindrance, Stayed
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.movement.territory import Territory
from loremaster.rulesets.fgc.movement.travel import barring_hexes
from loremaster.rulesets.fgc.orders.march import MarchPlan
from loremaster.rulesets.fgc.orders.move import MovePlan
from loremaster.rulesets.fgc.words import Stealth


def clear_marches(game: Game) -> None:
    """Before payment, call off the marches that can no longer go."""
    territory = cache(partial(Territory.as_agreed, game.state))
    for plan in game.plans_of(MarchPlan):
        if stayed := _hindrance(
            game, plan, territory(plan.faction, plan.passage_needed, plan.foes)
        ):
            game.plans.remove(plan)
            game.report(plan, Verdict.SKIPPED, stayed)
        elif isinstance(plan, MovePlan) and _is_long(plan):
            # Carried now, so that it outlasts a turn in which it cannot be paid for.
            game.carry(plan, plan.pinned)


def _is_long(plan: MovePlan) -> bool:
    return bool(plan.carried_as) or not all(column.arrives for column in plan.columns)


def _hindrance(game: Game, plan: MarchPlan, territory: Territory) -> Stayed | None:
    if plan.operation and plan.world:
        owner = game.worlds[plan.world].owner
        if relations.friendly(game.state, plan.faction, owner):
            return Stayed(because=Hindrance.NOW_ALLIED)
    if plan.stealth != Stealth.NONE:
        return None
    lost: set[str] = set()
    for column in plan.columns:
        lost.update(barring_hexes(game.rules, territory, column.route, plan.operation))
        if plan.avoid_hostile:
            meant = plan.operation or (plan.pirate and column.arrives)
            lost.update(territory.hostile(column.route[1 : -1 if meant else None]))
    if not lost:
        return None
    # Name only what changed: a raid may always have meant to cross one hostile hex.
    before = Territory.as_known(game.desks[plan.faction], plan.passage_needed, plan.foes)
    entered = {hex_id for column in plan.columns for hex_id in column.route[1:]}
    changed = set(territory.hostile(entered)) - set(before.hostile(entered))
    return Stayed(because=Hindrance.PASSAGE_LOST, hexes=tuple(sorted(changed or lost)))
