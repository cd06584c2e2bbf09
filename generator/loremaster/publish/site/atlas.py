"""The data that the atlas draws. `site_templates/assets/atlas/war.js` gives its shape."""

from collections.abc import Iterator, Mapping
from typing import Any

from loremaster.core.presentation import Site
from loremaster.core.snapshot import Snapshot, unpacked
from loremaster.publish import shapes
from loremaster.publish.map_rows import compact, marker_row, site_row
from loremaster.publish.site.public import PastTurn, Public

_SITE_LAYERS, _CELL_LAYERS = ("owners", "ranks", "industry"), ("holders", "statuses")


def atlas_files(public: Public) -> dict[str, str]:
    shown, projection = public.presentation, shapes.Projection(public.presentation)
    unveiled = {past.number: past.secrets.unveiled for past in public.history if past.secrets}
    sites = {site.id: site for each in unveiled.values() for site in each.sites}
    sites |= {site.id: site for site in shown.sites}
    outlines: dict[tuple[shapes.Spot, ...], int] = {}
    cells = []
    for cell in shown.cells:
        outline = projection.outline(cell)
        x, y = shapes.centre(outline)
        shape = tuple((px - x, py - y) for px, py in outline)
        cells.append((cell.id, x, y, outlines.setdefault(shape, len(outlines))))
    index = {id_: n for n, id_ in enumerate(sites)}
    hidden = {turn: each.sites for turn, each in unveiled.items()}
    data = {
        "factions": {id_: (f.name, f.colour) for id_, f in public.factions.items()},
        "ranks": shown.ranks,
        "insets": shown.insets,
        "shapes": list(outlines),
        "cells": cells,
        "sites": [site_row(site, projection) for site in sites.values()],
        "links": [(index[a], index[b]) for a, b in shown.links],
        "frames": list(_frames(public, hidden)),
        "unveiled": list(unveiled),
    }
    return {"map/atlas.json": compact(data)} | {
        f"map/forces-{turn}.json": compact([marker_row(m, projection) for m in each.forces])
        for turn, each in unveiled.items()
    }


def _frames(public: Public, hidden: Mapping[int, list[Site]]) -> Iterator[dict[str, Any]]:
    """Each holds what differs from the last. A null takes a value away."""
    turns = {past.number: past for past in public.history}
    last: dict[str, dict[str, str]] = {}
    for turn, moment in public.moments.items():
        layers = _layers(moment)
        layers["owners"] |= {site.id: site.owner or "" for site in hidden.get(turn, ())}
        frame: dict[str, Any] = {"turn": turn, "battles": _battles(turns.get(turn))}
        for name, now in layers.items():
            before = last.get(name, {})
            frame[name] = {id_: value for id_, value in now.items() if before.get(id_) != value}
            frame[name] |= dict.fromkeys(sorted(before.keys() - now.keys()))
        last = layers
        yield frame


def _layers(moment: Snapshot) -> dict[str, dict[str, str]]:
    return {name: unpacked(getattr(moment, name)) for name in (*_SITE_LAYERS, *_CELL_LAYERS)}


def _battles(past: PastTurn | None) -> list[tuple[str, ...]]:
    return [
        (story.place, story.page, story.title, *(story.tally.attackers[:1] if story.tally else ()))
        for story in (past.battles if past else ())
    ]
