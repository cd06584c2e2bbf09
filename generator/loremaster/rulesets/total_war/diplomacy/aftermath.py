"""Phase 14: what follows from betrayal, murder and breaches of the Ares Conventions."""

from loremaster.core.amounts import show
from loremaster.core.names import listing
from loremaster.core.questions import Question
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.diplomacy.breaking import drop_offers
from loremaster.rulesets.total_war.diplomacy.comstar import complain
from loremaster.rulesets.total_war.diplomacy.events import Diplomatic
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.leaders import leader_with
from loremaster.rulesets.total_war.records import Offence
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.words import Loyalty, Spot

BETRAYAL = "tw.treaty.betrayal"


class StrandedDefect(Diplomatic):
    """From the first faction to the second."""

    kind = "stranded_defect"
    world: str
    units: tuple[str, ...]


class TalksSuspended(Diplomatic):
    """The first faction's ambassador to the second is dead."""

    kind = "talks_suspended"
    until: int


def judge_conduct(game: Game) -> None:
    for breach in game.records.breaches:
        if breach.culprit in game.factions:
            how = f" ({breach.what})" if breach.what else ""
            where = game.worlds[breach.world].name
            complain(game, breach.culprit, f"broke the Ares Conventions at {where}{how}")
    for murder in sorted(set(game.records.dead_ambassadors)):
        _mourn(game, murder)
    broken = sorted({(each.culprit, each.victim) for each in game.records.betrayals if each.what})
    defections = [
        (world, culprit, victim, _defectors(game, world, culprit, victim))
        for culprit, victim in broken
        for world in game.occupied()
        if game.worlds[world].owner == victim
    ]
    for defection in defections:
        _defect(game, *defection)


def _mourn(game: Game, murder: Offence) -> None:
    """The ambassador's realm and its host can sign nothing until there is another."""
    sender, where = murder.victim, game.worlds[murder.world].name
    complain(game, murder.culprit, f"had an ambassador murdered on {where}")
    # The capital may have fallen since the raid, so its host is whoever held it as the turn opened.
    for receiver in [i for i, desk in game.desks.items() if _held(desk, murder.world)]:
        until = game.turn + game.rules.diplomacy.ambassador_turns
        game.factions[sender].chancery.silenced[receiver] = until
        game.factions[receiver].chancery.silenced[sender] = until
        drop_offers(game, sender, receiver)
        game.tell([sender, receiver], TalksSuspended(factions=(sender, receiver), until=until))


def _held(desk: Desk, world: str) -> bool:
    return any(each.id == world for each in desk.holdings)


def _defectors(game: Game, world: str, culprit: str, victim: str) -> list[Unit]:
    here = game.units_at(world)
    force = [unit for unit in here if unit.faction == culprit]
    if not (waverers := _waverers(game, force, Loyalty.RELIABLE)):
        return []
    theirs = game.gauge.av(*force)
    hosts = game.gauge.av(*(u for u in here if game.relations.friendly(victim, u.faction)))
    stranded = not Stowage(game.gauge, force).can_jump
    hopeless = stranded and hosts >= theirs * game.rules.diplomacy.defection_odds
    question = Question(
        key=f"defect-{culprit}-{world}",
        text=f"{game.factions[culprit].name} has attacked its ally {game.factions[victim].name}. "
        f"At {game.worlds[world].name} it has an attack value of {show(theirs)} against "
        f"{show(hosts)}, and {'no' if stranded else 'a'} ship that can jump. Which of "
        f"{listing([unit.name for unit in waverers])} change sides?",
        choices=("none", "questionable", "all"),
        default="all" if hopeless else "none",
    )
    answer = game.journal.ask(question)
    if answer == "none":
        return []
    return waverers if answer == "all" else _waverers(game, force, Loyalty.QUESTIONABLE)


def _waverers(game: Game, force: list[Unit], at_most: Loyalty) -> list[Unit]:
    """A fleet and its passengers go over together or not at all."""
    firm = [
        unit
        for unit in force
        if unit.loyalty.rank > at_most.rank or unit.command or leader_with(game, unit)
    ]
    anchored = {unit.at for unit in firm if unit.at.in_space}
    return [unit for unit in force if unit not in firm and unit.at not in anchored]


def _defect(game: Game, world_id: str, culprit: str, victim: str, units: list[Unit]) -> None:
    if not units:
        return
    world = game.worlds[world_id]
    spots: set[Spot] = {unit.at for unit in units}
    for unit in units:
        joined = game.transfer_unit(unit, victim, f"{unit.name} changed sides", BETRAYAL)
        joined.raider = False
    spots -= {unit.at for unit in game.units_at(world_id) if unit.faction == culprit}
    world.held = {s: side for s, side in world.held.items() if side != culprit or s not in spots}
    names = tuple(unit.name for unit in units)
    news = StrandedDefect(place=world_id, factions=(culprit, victim), world=world.name, units=names)
    game.tell([culprit, victim], news)
