"""The map hex by hex. Most hexes look the same to everyone, and those are drawn once."""

from collections.abc import Sequence
from typing import NamedTuple

from loremaster.core.presentation import Cell, Site
from loremaster.rulesets.fgc.present import atlas
from loremaster.rulesets.fgc.present.realms import Stake, stakes_in
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Hex
from loremaster.rulesets.fgc.view import View


class Tile(NamedTuple):
    cell: Cell
    sites: Sequence[Site]
    stakes: Sequence[Stake]
    homeworlds: bool
    """Whether it is one of the Clans', which are kept in a far corner of the grid (r.grid)."""


_latest: dict[str, tuple[Rules, list[object], Tile]] = {}
"""By hex. A tile is used again only for equal contents, so it tells no viewer anything new."""


def tiles(rules: Rules, view: View) -> list[Tile]:
    """In the order of their ids."""
    found = []
    for id_, hex_ in sorted(view.hexes.items()):
        contents = _contents(hex_, view.turn)
        drawn_under, drawn_from, tile = _latest.get(id_, (None, None, None))
        if tile is None or drawn_under is not rules or drawn_from != contents:
            tile = _draw(rules, hex_, view.turn)
        _latest[id_] = rules, contents, tile
        found.append(tile)
    return found


def _contents(hex_: Hex, turn: int) -> list[object]:
    """Every value in a hex, with its lists unpacked so that a later change cannot reach them."""
    contents: list[object] = [turn, *vars(hex_).values(), *hex_.blockaded_by]
    for world in hex_.worlds.values():
        contents += vars(world).values()
        for improvement in world.improvements:
            contents += vars(improvement).values()
    return contents


def _draw(rules: Rules, hex_: Hex, turn: int) -> Tile:
    return Tile(
        atlas.cell(rules, hex_, turn),
        [atlas.site(world) for _, world in sorted(hex_.worlds.items())],
        stakes_in(rules, hex_, turn),
        rules.map.homeworlds.holds(hex_.id),
    )
