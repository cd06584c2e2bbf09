"""Moving lines, and setting up those in store (tw.factory.move-line, tw.factory.stored-line)."""

from decimal import Decimal

from loremaster.core.events import Event, Verdict
from loremaster.rulesets.total_war.blockades import blockaded
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.industry.designs import (
    Design,
    design_of,
    is_known,
    line_price,
    plant_for,
)
from loremaster.rulesets.total_war.industry.events import call_off
from loremaster.rulesets.total_war.industry.lines import store_line, stored_lines, take_line
from loremaster.rulesets.total_war.industry.order_lines import RelocatePlan
from loremaster.rulesets.total_war.industry.plant import Line
from loremaster.rulesets.total_war.industry.saved import StoredLine
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.words import Spot


class LineShipped(Event):
    kind = "line_shipped"
    world: str
    onward: bool


class LineSetUp(Event):
    kind = "line_set_up"
    section = "Industry"
    world: str
    line: str


def pack_lines(game: Game) -> None:
    """Before any line is given work, since one that moves builds nothing."""
    for plan in game.plans_of(RelocatePlan):
        booty = [each for each in stored_lines(game, plan.faction, plan.line) if each.captured]
        if obstacle := _obstacle(game, plan):
            call_off(game, plan, obstacle)
        elif plan.booty and booty:
            plan.crate = booty[0]
        elif line := take_line(game, plan.faction, plan.line):
            plan.crate = store_line(game, plan.faction, plan.line.world, line)
        else:
            call_off(game, plan, "No such line was left free.")
        if plan.crate:
            plan.crate.passing = True


def ship_lines(game: Game) -> None:
    for plan in game.plans_of(RelocatePlan):
        if plan.crate and not plan.booty:
            _arrive(game, plan, plan.crate)


def ship_booty(game: Game) -> None:
    """A captured line leaves after the fighting, and only if its port is still held."""
    for plan in game.plans_of(RelocatePlan):
        if plan.crate and plan.booty:
            if obstacle := _obstacle(game, plan):
                call_off(game, plan, obstacle)
            else:
                _arrive(game, plan, plan.crate)


def _obstacle(game: Game, plan: RelocatePlan) -> str:
    for world in (game.worlds[id_] for id_ in (plan.line.world, *plan.route)):
        if not game.relations.friendly(plan.faction, world.holder(Spot.PORT)):
            return f"The port on {world.name} is no longer in friendly hands."
        if blockaded(game, world.id, plan.faction):
            return f"{world.name} is blockaded."
    return ""


def _arrive(game: Game, plan: RelocatePlan, crate: StoredLine) -> None:
    world = game.worlds[plan.route[-1]]
    crate.world, crate.captured, crate.passing = world.id, False, world.id != plan.goal
    if crate.passing:
        rest = {"relocate": plan.line.design.in_full, "from_": world.id, "to": plan.goal}
        game.carry(plan, plan.order.model_copy(update=rest))
    shipped = LineShipped(place=world.id, world=world.name, onward=crate.passing)
    game.report(plan, Verdict.UNDER_WAY if crate.passing else Verdict.DONE, shipped)


def set_up_lines(game: Game) -> None:
    """The dearest first, wherever a finished factory of their owner's has room."""
    rules, works, left = game.rules, game.state.works, []
    for crate in sorted(works.stored, key=lambda each: _rank(rules, each)):
        world, design = game.worlds[crate.world], design_of(rules, crate)
        ours = world.holder(Spot.FACTORY) == crate.faction and is_known(rules, design)
        free = [
            factory
            for _, factory in sorted(world.factories.items())
            if factory.kind == plant_for(rules, design) and len(factory.lines) < factory.size
            if factory.ready <= game.turn + 1
        ]
        if ours and free and not crate.passing:
            free[0].lines.append(Line(product=design.product, make=design.make))
            game.tell(
                [crate.faction], LineSetUp(place=world.id, world=world.name, line=str(design))
            )
        else:
            crate.passing = False
            left.append(crate)
    works.stored = left


def _rank(rules: Rules, crate: StoredLine) -> tuple[str, Decimal, Design, str, bool]:
    design = design_of(rules, crate)
    return crate.world, -line_price(rules, design), design, crate.faction, crate.captured
