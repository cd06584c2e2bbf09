"""A world changes hands, and all that follows from it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from loremaster.core import hexgrid
from loremaster.rulesets.fgc import relations
from loremaster.rulesets.fgc.economy.plants import change_operator, is_captured
from loremaster.rulesets.fgc.events.economy import (
    CapitalLost,
    CapitalTaken,
    MembersSurrendered,
    Spoils,
    WorldTaken,
)
from loremaster.rulesets.fgc.events.tactics import Arsenal
from loremaster.rulesets.fgc.events.works import WorldFreed
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.projects import Work
from loremaster.rulesets.fgc.state import Improvement, State, World
from loremaster.rulesets.fgc.words import Facility, WorldClass, so_many


def take_world(game: Game, world: World, victor: str) -> None:
    """Give a world to its conqueror. The result does not depend on the order of a turn's calls.

    The loser's builds there are written off when builds are next delivered.
    """
    loser = world.owner
    if loser == victor:
        return
    sides = (victor, loser) if loser else (victor,)
    news = CapitalTaken if world.status == WorldClass.NATIONAL_CAPITAL else WorldTaken
    taken = news(
        place=world.hex,
        factions=sides,
        world=world.name,
        status=world.status,
        victor=victor,
        loser=loser,
        improvements=_tally(world.improvements),
    )
    if world.hidden:
        for side in sides:
            game.journal.tell(side, taken)
    else:
        game.journal.announce(taken)
    _hand_over(game, world, victor)
    if world.status != WorldClass.MEMBER and not world.hidden:
        _members_follow(game, world.hex, loser, victor)


def settle_bystanders(game: Game) -> None:
    """Third parties' member worlds yield to one who has just won every greater world of a hex."""
    opening = next(iter(game.desks.values())).worlds
    changed = {
        world.hex
        for world in _greater(game.worlds.values())
        if world.owner != opening[world.id].owner
    }
    for hex_id in sorted(changed):
        worlds = game.state.hexes[hex_id].worlds.values()
        victor, *rivals = {world.owner for world in _greater(worlds)}
        if victor and not rivals:
            # One that is still being fought over is left to that invasion.
            members = [w for w in _members(worlds) if w.id not in game.state.invasions]
            hostile = [w for w in members if not relations.friendly(game.state, victor, w.owner)]
            _surrender(game, hostile, victor)


def _members_follow(game: Game, hex_id: str, loser: str | None, victor: str) -> None:
    """Member worlds fall with the last greater world that their owner began the turn with."""
    opening = game.desks[victor].view.hexes[hex_id].worlds.values()
    # As they truly are: the victor's map may be out of date (fgc.intel.disinformation).
    began_with = [game.worlds[world.id] for world in opening if world.owner == loser]
    greater = _greater(began_with)
    members = [world for world in _members(began_with) if world.owner == loser]
    if not members or not greater or any(world.owner == loser for world in greater):
        return
    won = Counter(world.owner for world in greater if world.owner)
    heirs = [faction for faction in sorted(won) if won[faction] == max(won.values())]
    heir = min(heirs, key=lambda f: game.covert.lot("member worlds", members[0].id, role=f))
    _surrender(game, members, heir)


def _surrender(game: Game, members: Sequence[World], victor: str) -> None:
    by_loser: dict[str, list[World]] = defaultdict(list)
    for world in members:
        by_loser[world.owner or ""].append(world)
    for loser, worlds in sorted(by_loser.items()):
        game.journal.announce(
            MembersSurrendered(
                place=worlds[0].hex,
                factions=(victor, loser) if loser else (victor,),
                worlds=tuple(world.name for world in worlds),
                victor=victor,
                loser=loser or None,
            )
        )
        for world in worlds:
            _hand_over(game, world, victor)


def change_owner(state: State, world: World, owner: str | None, *, by_force: bool = True) -> None:
    """A guest keeps its facilities unless a conqueror is hostile to it (r.guest)."""
    for plant in world.improvements:
        old = world.operator(plant)
        evicted = (
            by_force and plant.guest and owner and not relations.allied(state, owner, plant.guest)
        )
        if evicted or plant.guest == owner:
            plant.guest = None
        change_operator(state, plant, old, plant.guest or owner)
    world.owner = owner


def free_world(game: Game, world: World) -> None:
    """Leave it to no one, as rebels and mercenaries do."""
    if not (loser := world.owner):
        return
    lose_capital(game, world, loser)
    _seize_warheads(game, world, None)
    if world.status == WorldClass.NATIONAL_CAPITAL:
        world.status = WorldClass.REGIONAL_CAPITAL
    change_owner(game.state, world, None)
    event = WorldFreed(place=world.hex, factions=(loser,), world=world.name, loser=loser)
    if world.hidden:
        game.journal.tell(loser, event)
    else:
        game.journal.announce(event)


def _seize_warheads(game: Game, world: World, victor: str | None) -> None:
    """fgc.nuke.carry."""
    factions = game.state.factions
    if world.owner and (count := factions[world.owner].warheads.pop(world.id, 0)):
        game.journal.tell(world.owner, Arsenal(what="lost", count=count, where=world.name))
        if victor:
            factions[victor].warheads[world.id] = count
            game.journal.tell(victor, Arsenal(what="captured", count=count, where=world.name))


def _hand_over(game: Game, world: World, victor: str) -> None:
    tech = game.state.factions[victor].tech
    if world.owner:
        lose_capital(game, world, world.owner)
    if world.status == WorldClass.NATIONAL_CAPITAL:
        world.status = WorldClass.REGIONAL_CAPITAL
    _seize_warheads(game, world, victor)
    change_owner(game.state, world, victor)

    inherited = []
    for id_, project in sorted(game.state.projects.items()):
        # A new capital or new tooling would suit only the faction that ordered it.
        if project.world == world.id and project.work in (Work.CAPITAL, Work.RETOOLING):
            del game.state.projects[id_]
        elif project.world == world.id:
            if project.guest and not relations.allied(game.state, victor, project.guest):
                project.guest = None
            inherited.append(project.label)
    captured = _tally(p for p in world.improvements if is_captured(p, tech) and not p.spent)
    if inherited or captured:
        spoils = Spoils(
            place=world.hex, world=world.name, projects=tuple(inherited), captured=captured
        )
        game.journal.tell(victor, spoils)


def lose_capital(game: Game, world: World, loser: str) -> None:
    """fgc.hex.regional-loss, which a national capital shares (r.national-capital)."""
    faction = game.state.factions[loser]
    national = faction.capital == world.id
    if national:
        faction.capital = None
    if not world.status.capital:
        return
    loss = game.rules.economy.capital_loss
    until = game.turn + loss.turns
    # Empty hexes are listed too, or the list would show where the hidden worlds are.
    for hex_id in hexgrid.within(world.hex, loss.radius):
        faction.no_income_until[hex_id] = max(until, faction.no_income_until.get(hex_id, until))
    lost = CapitalLost(
        place=world.hex, world=world.name, national=national, radius=loss.radius, until=until
    )
    game.journal.tell(loser, lost)


def _greater(worlds: Iterable[World]) -> list[World]:
    """Hidden worlds neither hold member worlds nor fall as one: either would give them away."""
    return [world for world in worlds if world.status != WorldClass.MEMBER and not world.hidden]


def _members(worlds: Iterable[World]) -> list[World]:
    members = (w for w in worlds if w.status == WorldClass.MEMBER and not w.hidden)
    return sorted(members, key=lambda world: world.id)


def _tally(improvements: Iterable[Improvement]) -> tuple[str, ...]:
    kinds = Counter(each.kind for each in improvements)
    return tuple(so_many(kinds[kind], kind) for kind in Facility if kinds[kind])
