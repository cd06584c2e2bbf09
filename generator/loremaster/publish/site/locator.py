"""The small map beside an account of a battle."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from loremaster.core.presentation import Presentation, Site
from loremaster.publish import shapes
from loremaster.publish.labels import Label, Layout
from loremaster.publish.shapes import UNIT, Spot

_HALF_WIDTH, _HALF_HEIGHT = 240, 170
_MOST_NAMES = 9


@dataclass(frozen=True)
class Surroundings:
    """All of a locator that is the same in every turn."""

    view_box: str
    centre: Spot
    outlines: Mapping[str, tuple[Spot, ...]]
    focus: str
    """The path of the place's own cell, if it is one."""
    dots: str
    names: list[Label]


class Patch(NamedTuple):
    owner: str
    area: str
    border: str


class Locator:
    def __init__(self, presentation: Presentation) -> None:
        projection = shapes.Projection(presentation)
        self._outlines = {cell.id: projection.outline(cell) for cell in presentation.cells}
        self._spots = {site.id: projection.spot(site.x, site.y) for site in presentation.sites}
        self._centres = {id_: shapes.centre(each) for id_, each in self._outlines.items()}
        self._cells = shapes.Nearby((at, id_) for id_, at in self._centres.items())
        self._sites = shapes.Nearby((self._spots[site.id], site) for site in presentation.sites)
        self._known: dict[str, Surroundings] = {}

    def around(self, place: str) -> Surroundings | None:
        if place not in self._known and (at := self._centres.get(place, self._spots.get(place))):
            self._known[place] = self._survey(place, *at)
        return self._known.get(place)

    def _survey(self, place: str, x: int, y: int) -> Surroundings:
        frame = (x - _HALF_WIDTH, y - _HALF_HEIGHT, x + _HALF_WIDTH, y + _HALF_HEIGHT)
        sites, layout = self._sites.within(frame), Layout(frame)

        def is_here(site: Site) -> bool:
            return place in (site.id, site.cell)

        ranked = sorted(sites, key=lambda s: (s.id != place, not is_here(s), -s.importance, s.id))
        names = (
            layout.place_beside(site.name, 20 if is_here(site) else 15, *self._spots[site.id], gap)
            for site in ranked[:_MOST_NAMES]
            for gap in [20 if site.id == place else 5]
        )
        if place in self._spots:
            layout.reserve((x - 18, y - 18, x + 18, y + 18))
        return Surroundings(
            view_box=f"{frame[0]} {frame[1]} {2 * _HALF_WIDTH} {2 * _HALF_HEIGHT}",
            centre=(x, y),
            outlines={id_: self._outlines[id_] for id_ in self._cells.within(frame, UNIT * 0.55)},
            focus=shapes.polygon(self._outlines[place]) if place in self._outlines else "",
            dots="".join("M{} {}h0".format(*self._spots[site.id]) for site in sites),
            names=[name for name in names if name],
        )


def patches(near: Surroundings, holders: Mapping[str, str]) -> list[Patch]:
    held = defaultdict(list)
    for id_, outline in near.outlines.items():
        held[holders.get(id_, "")].append(outline)
    return [
        Patch(owner, "".join(map(shapes.polygon, each)), shapes.border(each) if owner else "")
        for owner, each in sorted(held.items())
    ]
