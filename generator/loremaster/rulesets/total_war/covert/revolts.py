"""Open rebellion: incited crowds, bribed governors, and the units that follow them."""

from decimal import Decimal

from loremaster.core.events import Event, Verdict
from loremaster.rulesets.total_war.covert.allegiance import (
    has_troops,
    landed,
    loyalty_check,
    seat,
    share_out,
    unseat,
)
from loremaster.rulesets.total_war.covert.events import SECTION, UNREST
from loremaster.rulesets.total_war.covert.jobs import Job, finish, lasting_jobs
from loremaster.rulesets.total_war.covert.missions import Mission
from loremaster.rulesets.total_war.covert.saved import Governor, Operation
from loremaster.rulesets.total_war.covert.spying import rule_of
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.words import REBELS, Mood
from loremaster.rulesets.total_war.worlds import World


class Rising(Event):
    """It does not say who is behind it."""

    kind = "covert_rising"
    section = UNREST
    world: str
    loyalty: Mood | None
    """None where it is the governor who has rebelled."""


class Mutiny(Event):
    kind = "covert_mutiny"
    section = "Your forces"
    world: str
    units: tuple[str, ...]


class Rallied(Event):
    kind = "covert_rallied"
    section = SECTION
    world: str
    units: tuple[str, ...]
    sponsor: str


class GovernorSlain(Event):
    kind = "covert_governor_slain"
    section = UNREST
    world: str


class AgitatorBack(Event):
    kind = "covert_agitator_back"
    section = SECTION
    world: str


def incite(game: Game, world: World, sponsor: str) -> list[str]:
    """Returns the names of the units that rebel."""
    world.loyalty = world.loyalty.shifted(-1)
    game.announce(
        world.id, [sponsor], Rising(place=world.id, world=world.name, loyalty=world.loyalty)
    )
    operations = game.factions[sponsor].agency.operations
    for tag, old in list(operations.items()):
        if (old.mission, old.world) == (Mission.INCITE, world.id):
            del operations[tag]
    operations[f"m-{game.covert.token('new agitator', world.id, sponsor)}"] = Operation(
        mission=Mission.INCITE,
        world=world.id,
        against=world.owner,
        due=game.turn + game.rules.covert.agitator_stays,
    )
    return _mutiny(game, world, loyalty_check(game, world), sponsor, Mission.INCITE)


def bribe(game: Game, world: World, sponsor: str, amount: Decimal) -> list[str]:
    """Returns the names of the units that rebel."""
    seat(game, world, sponsor, rebel=True)
    game.announce(world.id, [sponsor], Rising(place=world.id, world=world.name, loyalty=None))
    units = loyalty_check(game, world, share_out(game, world, amount, sponsor))
    return _mutiny(game, world, units, sponsor, Mission.BRIBE)


def _mutiny(game: Game, world: World, units: list[Unit], sponsor: str, how: Mission) -> list[str]:
    for unit in units:
        rebel = game.transfer_unit(unit, REBELS, f"{unit.name} rebelled", rule_of(how))
        game.state.underworld.sponsors[rebel.id] = sponsor
    names = sorted(unit.name for unit in units)
    if names:
        game.tell([world.owner], Mutiny(place=world.id, world=world.name, units=tuple(names)))
    return names


def rebels_of(game: Game, world: str, sponsor: str) -> list[Unit]:
    sponsors = game.state.underworld.sponsors
    return [unit for unit in landed(game, world) if sponsors.get(unit.id) == sponsor]


def rally(game: Game) -> None:
    """Rebels join the faction that stirred them up, once it is on their world (twr.rebels)."""
    sponsors = game.state.underworld.sponsors
    waiting = {(u.world, sponsors[id_]) for id_, u in game.state.rebels.items() if id_ in sponsors}
    for id_, sponsor in sorted(waiting):
        world, units = game.worlds[id_], rebels_of(game, id_, sponsor)
        if units and (world.owner == sponsor or has_troops(game, id_, sponsor)):
            for unit in units:
                game.transfer_unit(unit, sponsor, f"{unit.name} came over", "tw.intel.bribe")
            names = tuple(sorted(unit.name for unit in units))
            rallied = Rallied(place=id_, world=world.name, units=names, sponsor=sponsor)
            game.tell([sponsor, world.owner], rallied)
    game.state.underworld.sponsors = {i: s for i, s in sponsors.items() if i in game.state.rebels}


def welcome_invaders(game: Game) -> None:
    """A living governor hands his world to his master with no loss of loyalty."""
    for governor in list(game.state.underworld.governors.values()):
        if governor.world in game.records.dead_governors:
            slay(game, governor.world)
        elif not governor.sham and governor.realm == game.worlds[governor.world].owner:
            game.records.welcomes.add((governor.world, governor.master))


def slay(game: Game, world: str) -> None:
    for governor in game.state.underworld.governors.values():
        if governor.world == world and governor.rebel:
            slain = GovernorSlain(place=world, world=game.worlds[world].name)
            game.announce(world, [governor.master], slain)
    unseat(game, lambda each: each.world == world)


def review_revolts(game: Game) -> None:
    """After the fighting, end those that have been won or crushed."""
    unseat(game, lambda each: each.realm != game.worlds[each.world].owner)
    for governor in list(game.state.underworld.governors.values()):
        if governor.rebel and _cornered(game, governor):
            slay(game, governor.world)
    for job in agitators(game):
        world = game.worlds[job.op.world or ""]
        if has_troops(game, world.id, job.faction) or world.owner != job.op.against:
            _recall(game, job)


def recall_agitators(game: Game) -> None:
    """Those whose time is up, once the counter-spies have had their last try at them."""
    for job in agitators(game):
        if job.op.due <= game.turn:
            _recall(game, job)


def _recall(game: Game, job: Job) -> None:
    world = game.worlds[job.op.world or ""]
    finish(game, job, Verdict.DONE, AgitatorBack(place=world.id, world=world.name))


def agitators(game: Game) -> list[Job]:
    return [job for job in lasting_jobs(game) if job.op.mission == Mission.INCITE]


def _cornered(game: Game, governor: Governor) -> bool:
    """Any rebel keeps him alive, even one that will no longer join his master."""
    world = governor.world
    rebels = any(unit.faction == REBELS for unit in landed(game, world))
    guarded = rebels or has_troops(game, world, governor.master)
    return not guarded and has_troops(game, world, governor.realm)
