"""Phase 10: bring the map's marks up to date, and tell the public what changed."""

from collections import defaultdict

from loremaster.rulesets.fgc.economy.cargo import match_yards
from loremaster.rulesets.fgc.economy.contest import contested_hexes
from loremaster.rulesets.fgc.economy.development import reclass
from loremaster.rulesets.fgc.economy.stations import update_stations
from loremaster.rulesets.fgc.events.economy import RealmFallen, StatusChanged
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.navy.blockading import blockaders_by_hex
from loremaster.rulesets.fgc.state import Hex, World
from loremaster.rulesets.fgc.words import WorldClass


def update_statuses(game: Game) -> None:
    update_stations(game)
    match_yards(game)
    _keep_one_capital(game)
    _mark_hexes(game)
    _announce_fallen(game)


def _keep_one_capital(game: Game) -> None:
    """All but one of a faction's national capitals become regional (fgc.hex.national-capital)."""
    seats: dict[str, list[World]] = defaultdict(list)
    for world in game.worlds.values():
        if world.owner and world.status == WorldClass.NATIONAL_CAPITAL:
            seats[world.owner].append(world)
    for id_, faction in sorted(game.state.factions.items()):
        held = sorted(seats[id_], key=lambda world: world.id)
        if held and faction.capital not in [world.id for world in held]:
            faction.capital = min(held, key=lambda w: game.covert.lot("capital", w.id)).id
        elif faction.capital and game.worlds[faction.capital].owner != id_:
            faction.capital = None
        for world in held:
            if world.id != faction.capital:
                reclass(game, world, WorldClass.REGIONAL_CAPITAL)


def _mark_hexes(game: Game) -> None:
    contested = contested_hexes(game.state)
    opening = next(iter(game.desks.values())).view.hexes
    blockades = blockaders_by_hex(game.state)
    for hex_id, hex_ in sorted(game.state.hexes.items()):
        if bool(hex_.blockaded_by) != (hex_id in blockades):
            _announce(game, hex_, "blockaded", begins=hex_id in blockades)
        hex_.blockaded_by = blockades.get(hex_id, [])
        if hex_.contested != (hex_id in contested):
            hex_.contested = not hex_.contested
            _announce(game, hex_, "contested", begins=hex_.contested)
        if hex_.terrorized_until and hex_id in opening:
            terrorized = hex_.terrorized_until > game.turn
            if terrorized != (opening[hex_id].terrorized_until >= game.turn):
                _announce(game, hex_, "terrorized", begins=terrorized)
        if hex_.terrorized_until <= game.turn:
            hex_.terrorized_until = 0


def _announce(game: Game, hex_: Hex, status: str, *, begins: bool) -> None:
    names = tuple(world.name for _, world in sorted(hex_.worlds.items()) if not world.hidden)
    if names:
        event = StatusChanged(
            place=hex_.id, factions=tuple(hex_.owners), status=status, begins=begins, worlds=names
        )
        game.journal.announce(event)


def _announce_fallen(game: Game) -> None:
    """By the public map: to keep silent over a realm with a hidden world would betray it."""
    on_map = {world.owner for world in game.worlds.values() if not world.hidden}
    for faction, desk in game.desks.items():
        if faction not in on_map and any(not world.hidden for world in desk.holdings):
            game.journal.announce(RealmFallen(factions=(faction,), faction=faction))
