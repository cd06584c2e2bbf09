"""Phase 9: the searches for new worlds (fgc.econ.explore)."""

from collections import defaultdict
from random import Random

from loremaster.core.dice import Roll
from loremaster.core.events import Verdict
from loremaster.core.inventing import Namer, given_name
from loremaster.core.names import fold
from loremaster.core.questions import Question
from loremaster.rulesets.fgc.events.development import Searched, WorldFound
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.discovery import ExplorePlan, search_modifier
from loremaster.rulesets.fgc.state import Hex, World

# As a share of a hex's width: near enough to its centre to be inside it.
SCATTER = 0.3


def explore(game: Game) -> None:
    expeditions: dict[tuple[str, str], list[ExplorePlan]] = defaultdict(list)
    for plan in game.plans_of(ExplorePlan):
        expeditions[plan.faction, plan.hex].append(plan)
    for (faction, hex_id), plans in expeditions.items():
        _search(game, faction, hex_id, plans)


def _search(game: Game, faction: str, hex_id: str, plans: list[ExplorePlan]) -> None:
    """The searches are numbered together, so that splitting an order changes nothing."""
    table, desk = game.rules.development.exploration, game.desks[faction]
    lead = _judge_lead(game, faction, hex_id, plans)
    modifier = search_modifier(desk, hex_id) + (table.lead if lead else 0)
    mine = (world for world in game.worlds.values() if world.owner == faction)
    names = {fold(world.name) for world in (*desk.worlds.values(), *mine)}
    made = 0
    for plan in plans:
        rolls = tuple(
            game.covert.roll("exploration", hex_id, role=faction, count=made + n, dice=2, sides=6)
            for n in range(plan.searches)
        )
        made += plan.searches
        finds = [roll for roll in rolls if roll.total + modifier >= table.target]
        event = Searched(
            place=hex_id,
            rolls=rolls,
            modifier=modifier,
            totals=tuple(roll.total + modifier for roll in rolls),
            target=table.target,
            lead=lead,
            found=tuple(_settle(game, plan, roll, names).name for roll in finds),
            upgrade_from=game.turn + table.settling_turns,
        )
        game.report(plan, Verdict.DONE if finds else Verdict.FAILED, event)


def _judge_lead(game: Game, faction: str, hex_id: str, plans: list[ExplorePlan]) -> bool | None:
    """fgc.econ.explore-lead."""
    leads = sorted({f"“{plan.lead}”" for plan in plans if plan.lead})
    if not leads:
        return None
    question = Question(
        key=f"lead-{faction}-{hex_id}",
        text=(
            f"{game.state.factions[faction].name} explores hex {hex_id} on this lead: "
            f"{'; '.join(leads)}. Does its story justify "
            f"{game.rules.development.exploration.lead:+} on the search?"
        ),
        default="no",
        choices=("no", "yes"),
    )
    return game.journal.ask(question) == "yes"


def _settle(game: Game, plan: ExplorePlan, roll: Roll, names: set[str]) -> World:
    key = (plan.hex, 0, plan.faction, roll.count)
    # Seeded by a keyed lot, and used only for a name and a dot on the map.
    chance = Random(game.covert.lot("new world's looks", *key))
    reach = game.rules.map.light_years * SCATTER
    x, y = (
        round(at + chance.uniform(-reach, reach), 2) for at in game.rules.map.grid.centre(plan.hex)
    )
    world = World(
        id=f"world-{game.covert.token('new world', *key)}",
        hex=plan.hex,
        name=given_name(plan.name or Namer(chance).world(), names),
        owner=plan.faction,
        x=x,
        y=y,
        upgrade_from=game.turn + game.rules.development.exploration.settling_turns,
    )
    game.state.hexes.setdefault(plan.hex, Hex(id=plan.hex)).worlds[world.id] = world
    game.worlds[world.id] = world
    game.journal.announce(
        WorldFound(place=plan.hex, factions=(plan.faction,), world=world.name, owner=plan.faction)
    )
    return world
