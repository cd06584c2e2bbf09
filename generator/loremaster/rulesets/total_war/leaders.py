"""Leaders and generals: their deaths and successors."""

from loremaster.core.events import Event
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.state import Faction, Leader
from loremaster.rulesets.total_war.territory import nearest_own


class LeaderDied(Event):
    kind = "leader_died"
    section = "Leaders"
    headline = True
    name: str
    how: str
    penalty: int
    until: int


class LeaderNamed(Event):
    kind = "leader_named"
    section = "Leaders"


def leader_with(game: Game, unit: Unit) -> Leader | None:
    own = game.factions.get(unit.faction)
    return own.leader if own and own.leader and own.leader.unit == unit.id else None


def leader_ashore(game: Game, faction: str) -> str | None:
    """The world whose surface its leader is on, if any."""
    leader = game.factions[faction].leader
    escort = game.unit(leader.unit) if leader else None
    afar = escort and (escort.at.in_space or escort.away_until >= game.turn)
    return leader.world if leader and not afar else None


def kill_leader(game: Game, faction: str, how: str) -> None:
    """`how` is public, and follows “was killed”. The penalty starts next turn (twr.leader)."""
    own, bonuses = game.factions[faction], game.rules.combat.bonuses
    if own.leader:
        until = game.turn + bonuses.mourning_turns
        game.journal.announce(
            LeaderDied(
                factions=(faction,),
                name=own.leader.name,
                how=how,
                penalty=bonuses.dead_leader,
                until=until,
            )
        )
        own.leader = None
        game.records.dead_leaders.add(faction)


def kill_general(game: Game, unit: Unit) -> None:
    """A successor is promoted during the next turn (tw.bonus.general)."""
    unit.no_general_until = game.turn + 1


def settle_successions(game: Game) -> None:
    for id_, own in game.factions.items():
        if id_ in game.records.dead_leaders:
            own.mourning_until = game.turn + game.rules.combat.bonuses.mourning_turns
        if not own.leader and 0 < own.mourning_until <= game.turn and (seat := _seat(game, own)):
            own.leader = Leader(name="The Khan" if own.is_clan else "The heir", world=seat)
            game.journal.announce(LeaderNamed(factions=(id_,)))


def _seat(game: Game, own: Faction) -> str | None:
    home = nearest_own(game, own.capital or "", own.id) if own.capital else None
    owned = (id_ for id_, world in game.worlds.items() if world.owner == own.id)
    return home or next(owned, None) or min((u.world for u in own.units.values()), default=None)
