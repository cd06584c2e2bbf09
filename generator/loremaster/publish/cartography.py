"""Laying out a presentation's map, and drawing it as SVG, for the site and private reports."""

import math
import textwrap
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from loremaster.core.model import Faction
from loremaster.core.presentation import Cell, Marker, Presentation, Site
from loremaster.publish import shapes
from loremaster.publish.labels import Box, Label, Layout, text_width
from loremaster.publish.markup import Templates
from loremaster.publish.shapes import UNIT, Spot

UNOWNED, SPACE = "#8A93A6", "#0c111d"
_PIXELS_PER_UNIT = 0.85
_READABLE_WIDTH = 16 * UNIT
"""Up to this wide, a map's detail can be read when it is fitted to a page."""
_RADIUS = (2.5, 4, 6.5, 10)
_FONT = (10, 12, 13, 16)
"""By a site's importance."""
_MARKER_FONT = 15


class Region(NamedTuple):
    owner: str
    colour: str
    outlines: list[tuple[Spot, ...]]
    faded: bool

    @property
    def area(self) -> str:
        return "".join(map(shapes.polygon, self.outlines))

    @property
    def border(self) -> str:
        return shapes.border(self.outlines)


class Dot(NamedTuple):
    site: Site
    at: Spot
    radius: float
    colour: str
    tip: str


class Badge(NamedTuple):
    marker: Marker
    label: Label
    width: int
    colour: str
    own: bool


@dataclass(frozen=True)
class Overview:
    """Where everything on a map goes."""

    frame: Box
    zoom: float
    detail: bool
    regions: list[Region]
    cells: list[tuple[Cell, Spot]]
    """Those that show their ids."""
    troubled: list[tuple[Cell, str]]
    links: list[tuple[Spot, Spot]]
    insets: list[tuple[Box, str]]
    dots: list[Dot]
    names: list[Label]
    realms: list[Label]
    badges: list[Badge]
    fights: list[Spot]
    owners: Collection[str]


@dataclass(frozen=True)
class Chart:
    svg: Markup
    owners: Collection[str]
    """The factions that appear on it."""


class Cartographer:
    def __init__(
        self, templates: Templates, presentation: Presentation, factions: Mapping[str, Faction]
    ) -> None:
        self._templates = templates
        self._map = presentation
        self._factions = factions
        self._projection = shapes.Projection(presentation)
        self._outlines = {cell.id: self._projection.outline(cell) for cell in presentation.cells}
        self._spots = {
            site.id: self._projection.spot(site.x, site.y) for site in presentation.sites
        }

    def draw(self, title: str, view: Overview) -> Chart:
        left, top, right, bottom = view.frame
        width, height = right - left, bottom - top
        svg = self._templates.render(
            "map.svg.j2",
            **vars(view) | {"zoom": round(view.zoom, 2), "links": shapes.lines(view.links)},
            title=title,
            view_box=" ".join(str(round(n)) for n in (left, top, width, height)),
            size=[round(side * _PIXELS_PER_UNIT / view.zoom) for side in (width, height)],
        )
        return Chart(svg, view.owners)

    def lay_out(
        self, *, focus: str | None = None, detail: bool | None = None, fights: Collection[str] = ()
    ) -> Overview:
        """The whole map, or one faction's part of it.

        `detail` adds cell ids and every site's name. By default they appear if they would be
        readable with the map fitted to a page.
        """
        frame = self._frame(focus)
        width = frame[2] - frame[0]
        detail = width <= _READABLE_WIDTH if detail is None else detail
        # Symbols on an overview keep their size on the page, however much it shows.
        zoom = 1 if detail else width / _READABLE_WIDTH
        cells = [c for c in self._map.cells if shapes.inside(self._outlines[c.id][0], frame, UNIT)]
        sites = [s for s in self._map.sites if shapes.inside(self._spots[s.id], frame)]
        layout = Layout(frame)
        dots = [self._dot(site, zoom) for site in sites if detail or site.importance or not cells]
        for _, (x, y), radius, _, _ in (dot for dot in dots if detail or dot.site.importance == 3):
            layout.reserve((x - radius, y - radius, x + radius, y + radius))
        badges = self._badges(layout, focus)
        numbered = [(cell, shapes.centre(self._outlines[cell.id])) for cell in cells if detail]
        for _, (x, y) in numbered:
            layout.reserve((x - 12, y - 46, x + 12, y - 37))
        insets = [] if detail or focus else self._insets()
        titles = (
            layout.place([title], 13 * zoom, [((box[0] + box[2]) / 2, y) for y in beside])
            for box, title in insets
            for beside in [(box[3] + 12 * zoom, box[1] - 12 * zoom, box[1] + 12 * zoom)]
        )
        names = [*filter(None, titles), *_site_labels(layout, dots, zoom, detail)]
        # On a detailed map a realm's name is a watermark, under everything else.
        realms = self._realm_labels(Layout(frame) if detail else layout, sites, width, detail)
        return Overview(
            frame=frame,
            zoom=zoom,
            detail=detail,
            regions=self._regions(cells, focus),
            cells=numbered,
            troubled=[(c, shapes.polygon(self._outlines[c.id])) for c in cells if c.statuses],
            links=self._links(sites) if detail or not cells else [],
            insets=insets,
            dots=dots,
            names=names,
            realms=realms,
            badges=badges,
            fights=[spot for place in sorted(set(fights)) if (spot := self._locate(place))],
            owners={site.owner for site in sites if site.owner},
        )

    def _insets(self) -> list[tuple[Box, str]]:
        return [
            (shapes.bounds((self._spots[id_] for id_ in ids), UNIT), title)
            for title, ids in self._map.insets.items()
            if ids
        ]

    def _locate(self, place: str) -> Spot | None:
        outline = self._outlines.get(place)
        return shapes.centre(outline) if outline else self._spots.get(place)

    def _frame(self, focus: str | None) -> Box:
        own = [self._spots[site.id] for site in self._map.sites if focus and site.owner == focus]
        own += [self._projection.spot(marker.x, marker.y) for marker in self._map.markers]
        left, top, right, bottom = shapes.bounds(
            own or self._spots.values(), UNIT * (2 if own else 1.2)
        )
        spare = max(0, 10 * UNIT - (right - left)) / 2
        return left - spare, top, right + spare, bottom

    def _colour(self, owner: str | None) -> str:
        """A marker's side may be no faction."""
        return self._factions[owner].colour if owner and owner in self._factions else UNOWNED

    def _links(self, sites: list[Site]) -> list[tuple[Spot, Spot]]:
        """Those that start or end in the frame."""
        shown = {site.id for site in sites}
        pairs = (pair for pair in self._map.links if not shown.isdisjoint(pair))
        return [(self._spots[a], self._spots[b]) for a, b in pairs]

    def _regions(self, cells: list[Cell], focus: str | None) -> list[Region]:
        outlines: dict[str, list[tuple[Spot, ...]]] = defaultdict(list)
        for cell in cells:
            outlines[cell.owner or ""].append(self._outlines[cell.id])
        return [
            Region(
                owner,
                self._colour(owner),
                outlines[owner],
                faded=not owner or focus not in (None, owner),
            )
            for owner in sorted(outlines, key=lambda owner: (owner == focus, owner))
        ]

    def _dot(self, site: Site, zoom: float) -> Dot:
        owner = self._factions[site.owner].name if site.owner else "No owner"
        tip = " · ".join(part for part in (site.name, site.cell, owner, site.note) if part)
        radius = _RADIUS[site.importance] * (zoom if site.importance == 3 else math.sqrt(zoom))
        return Dot(site, self._spots[site.id], round(radius, 1), self._colour(site.owner), tip)

    def _badges(self, layout: Layout, focus: str | None) -> list[Badge]:
        badges = []
        for marker in sorted(self._map.markers, key=lambda marker: marker.faction != focus):
            x, y = self._projection.spot(marker.x, marker.y)
            spots = [(x + dx, y + dy) for dy in (36, 16, -4, -24, 54) for dx in (0, -22, 22)]
            label = layout.place([f" {marker.label} "], _MARKER_FONT, spots)
            label = label or Label([marker.label], x, y, _MARKER_FONT)
            width = round(text_width([marker.label], _MARKER_FONT)) + 10
            colour = self._colour(marker.faction)
            badges.append(Badge(marker, label, width, colour, marker.faction == focus))
        return badges

    def _realm_labels(
        self, layout: Layout, sites: list[Site], width: float, detail: bool
    ) -> list[Label]:
        held: dict[str, list[Spot]] = defaultdict(list)
        for site in sites:
            if site.owner:
                held[site.owner].append(self._spots[site.id])
        labels = []
        for owner in sorted(held, key=lambda owner: (-len(held[owner]), owner)):
            spots = shapes.heartland(held[owner])
            lines = textwrap.wrap(self._factions[owner].name, 14, break_long_words=False)
            smallest, largest = (UNIT / 6, width / 42) if detail else (width / 60, width / 26)
            size = max(smallest, min(largest, math.sqrt(len(spots)) * UNIT / (17 if detail else 9)))
            x, y = spots[0]
            nearby = [(x + i * size, y + j * size) for i in (0, 4, -4) for j in (-2, 2, 0, -3, 3)]
            if label := layout.place(lines, size, [*spots[:80], *nearby]):
                labels.append(label)
        return labels


def _site_labels(layout: Layout, dots: list[Dot], zoom: float, detail: bool) -> list[Label]:
    held = Counter(dot.site.owner for dot in dots)
    named = [dot for dot in dots if detail or dot.site.importance == 3]
    labels = (
        layout.place_beside(
            dot.site.name, _FONT[dot.site.importance] * zoom, *dot.at, dot.radius + 1
        )
        for dot in sorted(named, key=lambda dot: (-dot.site.importance, dot.site.id))
        # An overview has room for a small realm's name or its capital's, and the realm's says more.
        if detail or held[dot.site.owner] * 50 > len(dots)
    )
    return [label for label in labels if label]
