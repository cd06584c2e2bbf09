"""Choosing the invaders, and their staging worlds (tw.clan.invasion)."""

from functools import partial
from math import dist

from loremaster.core.events import Event
from loremaster.core.lookups import RefusalError, by_name
from loremaster.core.questions import Question
from loremaster.rulesets.total_war.clans.ilkhan import call_election
from loremaster.rulesets.total_war.clans.roll import by_honor, is_clan, khans
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.starways import Starways
from loremaster.rulesets.total_war.worlds import World


class InvasionBegan(Event):
    """Its factions are the invaders, the highest in honor first."""

    kind = "clan_invasion"
    section = "The Clans"
    headline = True
    staging: dict[str, str]
    """By Clan, the world's name."""
    voyage: int


def begin_invasion(game: Game) -> None:
    council, table = game.state.council, game.rules.clans.invasion
    due = 0 < table.turn <= game.turn
    if council.invaders or not (due or game.journal.volunteered("invasion")):
        return
    if not (fit := [clan for clan in khans(game) if clan not in council.sentences]):
        return
    text = f"Does the Clan invasion begin now, with the {table.invaders} Clans highest in honor?"
    default = "yes" if due else "no"
    question = Question(key="invasion", text=text, default=default, choices=("yes", "no"))
    if game.journal.ask(question) == "no":
        return
    council.invaders = by_honor(game, fit, "invader")[: table.invaders]
    assign_staging(game)
    staging = {clan: game.worlds[world].name for clan, world in council.staging.items()}
    game.journal.announce(
        InvasionBegan(factions=tuple(council.invaders), staging=staging, voyage=table.voyage)
    )
    if not (council.ilkhan or council.election):
        call_election(game)


def linked_to(starways: Starways, world: str | None) -> set[str]:
    """It, and every world that a chain of jumps can reach from it."""
    return {each for each, _ in starways.spread([world])} if world else set()


def home_of(game: Game, clan: str) -> str | None:
    owned = (id_ for id_, world in game.worlds.items() if world.owner == clan)
    return game.factions[clan].capital or next(owned, None)


def assign_staging(game: Game) -> None:
    council, sphere = game.state.council, _inner_sphere(game)
    for clan in council.invaders:
        home = home_of(game, clan)
        if not home or home in sphere or clan in council.staging:
            continue
        if not (world := _nearest_rim(game, game.worlds[home], sphere)):
            continue
        text = (
            f"{game.factions[clan].name} has no route to the Inner Sphere. "
            "Which world does it seize as its staging world?"
        )
        question = Question(key=f"staging-{clan}", text=text, default=world)
        council.staging[clan] = game.journal.ask_for(question, partial(_read_world, game, home))


def _inner_sphere(game: Game) -> set[str]:
    """The linked group of worlds of which other realms own the most."""
    realms = {i for i, w in game.worlds.items() if w.owner and not is_clan(game.state, w.owner)}
    groups, left = [], {id_ for id_ in realms if not game.worlds[id_].hidden}
    while left:
        groups.append(linked_to(game.starways, min(left)))
        left -= groups[-1]
    return max(groups, key=lambda group: (len(group & realms), len(group)), default=set())


def _nearest_rim(game: Game, home: World, sphere: set[str]) -> str | None:
    """If it can, one with no capital or factory that does not border another invader's."""
    taken = set(game.state.council.staging.values())
    crowded = {near for world in taken for near in game.starways.neighbours(world)}
    capitals = {own.capital for own in game.factions.values()}

    def merit(world: World) -> tuple[bool, bool, bool, float, int]:
        distance = dist((home.x, home.y), (world.x, world.y))
        lot = game.covert.lot("staging world", world.id, home.id)
        return world.id in capitals, bool(world.factories), world.id in crowded, distance, lot

    free = [game.worlds[id_] for id_ in sorted(sphere - taken) if not game.worlds[id_].hidden]
    best = min((w for w in free if not is_clan(game.state, w.owner)), key=merit, default=None)
    return best.id if best else None


def _read_world(game: Game, home: str, answer: str) -> str:
    try:
        world = by_name((w for w in game.worlds.values() if not w.hidden), answer, "", "world")
    except RefusalError as refusal:
        raise ValueError(str(refusal)) from None
    if world.id in linked_to(game.starways, home):
        raise ValueError(f"That Clan can already reach {world.name} by ordinary jumps.")
    if world.id in game.state.council.staging.values():
        raise ValueError(f"{world.name} is the staging world of another Clan.")
    return world.id
