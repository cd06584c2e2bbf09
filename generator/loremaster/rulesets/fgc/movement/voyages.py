"""Setting out on a voyage between the maps, and coming to its end."""

from collections import defaultdict

from loremaster.core.events import Verdict
from loremaster.rulesets.fgc.events.movement import Voyaging
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.march import force_name
from loremaster.rulesets.fgc.orders.voyage import VoyagePlan
from loremaster.rulesets.fgc.state import Unit


def set_sail(game: Game) -> None:
    for plan in game.plans_of(VoyagePlan):
        last = game.turn + plan.turns - 1
        for unit in game.units(plan.faction, plan.units):
            unit.hex, unit.world, unit.blockading, unit.away_until = plan.to, None, None, last
        game.report(plan, Verdict.UNDER_WAY, Voyaging(place=plan.to, ready=last + 1))


def make_landfall(game: Game) -> None:
    arrived: dict[tuple[str, str], list[Unit]] = defaultdict(list)
    for unit in game.state.units():
        if 0 < unit.away_until <= game.turn:
            unit.away_until = 0
            arrived[unit.faction, unit.hex].append(unit)
    for (faction, hex_id), units in sorted(arrived.items()):
        game.journal.tell(faction, Voyaging(place=hex_id, force=force_name(units)))
