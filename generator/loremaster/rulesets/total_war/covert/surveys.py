"""What cells and turncoats report of a system. A lie is built by the code that builds the truth."""

from collections import defaultdict

from loremaster.core.amounts import Amount
from loremaster.core.events import Event, Verdict
from loremaster.core.model import Frozen
from loremaster.core.names import listing
from loremaster.rulesets.total_war.covert.bases import is_pirate
from loremaster.rulesets.total_war.covert.choices import FalseReport
from loremaster.rulesets.total_war.covert.events import SECTION
from loremaster.rulesets.total_war.covert.false_reports import staged
from loremaster.rulesets.total_war.covert.jobs import Target, finish, new_jobs
from loremaster.rulesets.total_war.covert.missions import WATCHES, Mission
from loremaster.rulesets.total_war.covert.odds import attempt, seems_done
from loremaster.rulesets.total_war.covert.sight import on_map
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.gauge import makeup
from loremaster.rulesets.total_war.words import Spot
from loremaster.rulesets.total_war.worlds import World


class Seen(Frozen):
    name: str
    faction: str
    at: Spot
    what: str
    strength: Amount
    quality: str


class Surveyed(Event):
    kind = "covert_surveyed"
    section = SECTION
    world: str
    source: str = ""
    """The turncoat that sent it."""
    units: tuple[Seen, ...]
    leaders: tuple[str, ...]
    """The factions whose leader is there."""


class Passage(Frozen):
    name: str
    faction: str
    what: str
    arrived: bool
    other: str
    """The world that it came from or went to, if that is known."""


class Tracked(Event):
    kind = "covert_tracked"
    section = SECTION
    world: str
    moves: tuple[Passage, ...]


def send_surveys(game: Game) -> None:
    for job in new_jobs(game, WATCHES):
        world = game.worlds[job.op.world or ""]
        victim = None if world.owner == job.faction else world.owner
        tried = attempt(game, [job], Target(world, victim))
        if seems_done(game, tried):
            units = staged(game, world, job.faction, victim, tried.lie)
            if job.op.mission == Mission.SURVEY:
                hiding = victim if tried.lie == FalseReport.WEAK else None
                news: Event = _survey(game, job.faction, world, units, hiding)
            else:
                news = _track(game, job.faction, world, units)
            finish(game, job, Verdict.DONE, news)


def hear_from_turncoats(game: Game) -> None:
    """One survey of each system where a faction has any (tw.intel.turncoats)."""
    posts: dict[tuple[str, str], list[tuple[FalseReport, Unit]]] = defaultdict(list)
    for _, turncoat in sorted(game.state.underworld.turncoats.items()):
        if (unit := game.unit(turncoat.unit)) and unit.away_until <= game.turn:
            posts[turncoat.master, unit.world].append((turncoat.sham, unit))
    for (master, id_), sources in sorted(posts.items()):
        if on_map(game.factions[master], world := game.worlds[id_]):
            lie, liar = min(sources, key=lambda source: source[0] != FalseReport.NONE)
            known = [unit for _, unit in sources]
            units = staged(game, world, master, liar.faction, lie, known)
            hiding = liar.faction if lie == FalseReport.WEAK else None
            news = _survey(game, master, world, units, hiding)
            source = listing(sorted(unit.name for unit in known))
            game.tell([master], news.model_copy(update={"source": source}))


def _reportable(game: Game, viewer: str, unit: Unit) -> bool:
    """Allies are in plain sight already, and pirates' ships are never seen (tw.pirate.secrecy)."""
    lurking = is_pirate(game, unit.faction) and unit.at.in_space
    return not (lurking or game.relations.friendly(viewer, unit.faction))


def _survey(
    game: Game, viewer: str, world: World, units: list[Unit], hiding: str | None
) -> Surveyed:
    """It replaces older sightings there, but not what the faction saw for itself this turn."""
    own, covers = game.factions[viewer], game.records.covers
    units = [unit for unit in units if _reportable(game, viewer, unit)]
    own.sightings = [s for s in own.sightings if s.world != world.id or s.turn == game.turn]
    fresh = {(seen.at, seen.faction) for seen in own.sightings if seen.world == world.id}
    # By name, since the order of ids or of borrowing would tell a staged report from a true one.
    units.sort(key=lambda unit: (unit.name, makeup([unit])))
    game.see(viewer, [u for u in units if (u.at, covers.get(u.id, u.faction)) not in fresh])
    own.sightings.sort(key=lambda seen: (-seen.turn, seen.world, seen.at, seen.faction))
    rows = [
        Seen(
            name="" if unit.id in covers else unit.name,
            faction=covers.get(unit.id, unit.faction),
            at=unit.at,
            what=makeup([unit]),
            strength=game.gauge.av(unit),
            quality="" if unit.hull else f"{game.gauge.experience(unit)}, {unit.loyalty}",
        )
        for unit in units
    ]
    sides = {world.owner, *(row.faction for row in rows)} - {viewer, hiding}
    leaders = (i for i, f in game.factions.items() if f.leader and f.leader.world == world.id)
    return Surveyed(
        place=world.id,
        world=world.name,
        units=tuple(sorted(rows, key=lambda row: (row.faction, row.at, row.name))),
        leaders=tuple(id_ for id_ in leaders if id_ in sides),
    )


def _track(game: Game, viewer: str, world: World, units: list[Unit]) -> Tracked:
    """What is there now against what was there as the turn opened."""
    began = {id_: u.world for desk in game.desks.values() for id_, u in desk.own.units.items()}
    here = {unit.id for unit in units}
    moves = [(unit, began[unit.id]) for unit in units if began.get(unit.id, world.id) != world.id]
    for id_ in sorted(id_ for id_, start in began.items() if start == world.id):
        if id_ not in here and (unit := game.unit(id_)) and unit.away_until < game.turn:
            moves.append((unit, unit.world if unit.world != world.id else _alibi(game, world)))
    passages = []
    for unit, other in moves:
        unseen = is_pirate(game, unit.faction) or unit.id in game.records.covers
        if not unseen and _reportable(game, viewer, unit):
            known = other in game.worlds and on_map(game.factions[viewer], game.worlds[other])
            passage = Passage(
                name=unit.name,
                faction=unit.faction,
                what=makeup([unit]),
                arrived=unit.id in here,
                other=game.worlds[other].name if known else "",
            )
            passages.append(passage)
    passages.sort(key=lambda each: (not each.arrived, each.faction, each.name, each.what))
    return Tracked(place=world.id, world=world.name, moves=tuple(passages))


def _alibi(game: Game, world: World) -> str:
    """Where the units that a false report hides are said to have gone."""
    near = (game.worlds[id_] for id_, before in game.starways.spread([world.id]) if before)
    return next((each.id for each in near if each.owner == world.owner and not each.hidden), "")
