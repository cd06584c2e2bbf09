"""The hexes that go dark when an IC is destroyed or moved (fgc.comms.routing)."""

import math

from loremaster.core import hexgrid
from loremaster.rulesets.fgc.comms.network import charted, ic_hexes
from loremaster.rulesets.fgc.comms.saved import RoutingDamage
from loremaster.rulesets.fgc.events.comms import RoutingLost, RoutingRestored
from loremaster.rulesets.fgc.game import Game


def update_routing(game: Game) -> None:
    """By the public map alone, so that no roll betrays a hidden world."""
    networks, hubs = game.state.comms, ic_hexes(game.state.hexes)
    for damage in list(networks.routing):
        if damage.origin in hubs or damage.until <= game.turn:
            networks.routing.remove(damage)
            restored = RoutingRestored(place=damage.origin, replaced=damage.origin in hubs)
            game.journal.announce(restored)
    opening = ic_hexes(next(iter(game.desks.values())).view.hexes)
    exposed = {world.hex for world in charted(game.state.hexes)} - hubs
    for origin in sorted(opening - hubs):
        _test_hexes(game, origin, _spiral(game.rules.map.grid, origin, exposed))


def _spiral(grid: hexgrid.Grid, origin: str, hexes: set[str]) -> list[str]:
    """Ring by ring, each clockwise from due north (r.routing)."""
    east, north = grid.centre(origin)

    def place(hex_id: str) -> tuple[int, float]:
        x, y = grid.centre(hex_id)
        return hexgrid.distance(origin, hex_id), math.atan2(x - east, y - north) % math.tau

    return sorted(hexes - {origin}, key=place)


def _test_hexes(game: Game, origin: str, spiral: list[str]) -> None:
    table = game.rules.comms.routing
    tests, dark = [], list[str]()
    for hex_id in spiral:
        if len(dark) >= table.hexes:
            break
        roll = game.open.roll("routing test", hex_id, role=origin, dice=2, sides=6)
        tests.append(roll)
        if roll.total <= table.fails_to:
            dark.append(hex_id)
    duration = game.open.roll("routing duration", origin, dice=2, sides=6)
    turns = max(1, duration.total + table.duration_modifier)
    if dark:
        game.state.comms.routing.append(
            RoutingDamage(
                origin=origin, hexes=tuple(dark), since=game.turn + 1, until=game.turn + turns
            )
        )
    game.journal.announce(
        RoutingLost(
            place=origin, tests=tuple(tests), dark=tuple(dark), duration=duration, turns=turns
        )
    )
