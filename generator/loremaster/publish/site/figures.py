"""What the site draws with matplotlib: the picture map, and charts of the standings."""

import io
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Decimal
from typing import Any

import matplotlib
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.figure import Figure
from matplotlib.patches import Patch, Rectangle
from matplotlib.patheffects import withStroke
from matplotlib.ticker import FuncFormatter, MaxNLocator

from loremaster.core.model import Faction
from loremaster.publish import shapes
from loremaster.publish.cartography import SPACE, Overview

Series = Mapping[int, Decimal]
"""A figure after each turn."""

_PICTURE_INCHES, _DPI, _LEGEND_COLUMNS = 16, 125, 5
_INK = "#010203"
"""Stands for the page's own text colour, which differs between light and dark."""
_STYLE: dict[Any, Any] = {
    "text.parse_math": False,  # A name may hold dollar signs.
    "svg.fonttype": "none",
    "svg.hashsalt": "loremaster",
    "font.size": 12,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "ytick.left": False,
    "xtick.bottom": False,
    **dict.fromkeys(("text.color", "axes.edgecolor", "xtick.color", "ytick.color"), _INK),
}


@contextmanager
def _drawing() -> Iterator[None]:
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def picture_map(title: str, view: Overview, factions: Mapping[str, Faction]) -> bytes:
    """As PNG, with its own title and key, for a forum or a chat."""
    left, top, right, bottom = view.frame
    held = sorted((factions[id_] for id_ in view.owners), key=lambda faction: faction.name)
    inches = _PICTURE_INCHES / max(right - left, bottom - top)
    height = (bottom - top) * inches
    above, below = 0.8, 0.4 + 0.3 * -(-len(held) // _LEGEND_COLUMNS)
    whole = above + height + below
    with _drawing():
        figure = Figure((_PICTURE_INCHES, whole), _DPI, facecolor=SPACE)
        axes = figure.add_axes((0, below / whole, 1, height / whole), aspect="equal")
        axes.set(xlim=(left, right), ylim=(bottom, top))
        axes.set_axis_off()
        _draw_map(axes, view, points=inches * 72)
        figure.text(0.5, 1 - 0.5 / whole, title, color="white", size=22, weight="bold", ha="center")
        figure.legend(
            [Patch(facecolor=each.colour, edgecolor="white") for each in held],
            [f" {each.name[:32]}" for each in held],
            loc="lower center",
            ncols=_LEGEND_COLUMNS,
            frameon=False,
            labelcolor="white",
        )
        buffer = io.BytesIO()
        figure.savefig(buffer, format="png", pil_kwargs={"compress_level": 3})
    return buffer.getvalue()


def _draw_map(axes: Axes, view: Overview, points: float) -> None:
    """`points` is the size of a drawing unit."""
    for region in view.regions:
        shade = (region.colour, 0.16 if region.faded else 0.5)
        axes.add_collection(PolyCollection(region.outlines, fc=[shade], ec="#ffffff17", lw=0.5))
    edges = [edge for r in view.regions if r.owner for edge in shapes.edges(r.outlines)]
    axes.add_collection(LineCollection(edges, colors="#e8ecf5", linewidths=1, capstyle="round"))
    axes.add_collection(LineCollection(view.links, colors="#c5cde055", linewidths=1))
    for (left, top, right, bottom), _ in view.insets:
        axes.add_patch(Rectangle((left, top), right - left, bottom - top, fill=False, ls="--"))
        axes.patches[-1].set_edgecolor("#8A93A6")
    if view.dots:
        axes.scatter(
            [dot.at[0] for dot in view.dots],
            [dot.at[1] for dot in view.dots],
            s=[(2 * dot.radius * points) ** 2 for dot in view.dots],
            c=[dot.colour for dot in view.dots],
            edgecolors="white",
            linewidths=[2 if dot.site.importance == 3 else 0.3 for dot in view.dots],
            zorder=3,
        )
    if view.fights:
        xs, ys = zip(*view.fights, strict=True)
        axes.scatter(xs, ys, s=170, marker=(8, 1, 0), c="#ff5a36", edgecolors="#ffe9a8", zorder=4)
    halo = [withStroke(linewidth=2.5, foreground=SPACE)]
    for labels, weight in ((view.names, "normal"), (view.realms, "bold")):
        for label in labels:
            # DejaVu is wider than the face that the labels were laid out for.
            size = label.size * points * (0.8 if weight == "bold" else 0.9)
            style = {"size": size, "weight": weight, "color": "white", "path_effects": halo}
            text = "\n".join(label.lines)
            axes.text(label.x, label.y, text, ha="center", va="center", zorder=5, **style)  # type: ignore[arg-type]


class Trends:
    """A small chart for each heading of the standings. One figure serves every faction."""

    def __init__(self, headings: Sequence[str]) -> None:
        columns = min(2, len(headings))
        rows = -(-len(headings) // columns)
        with _drawing():
            self._figure = Figure((3.2 * columns, 1.9 * rows))
            grid = self._figure.add_gridspec(rows, columns, hspace=0.6, wspace=0.3)
            grid.update(left=0.2 / columns, right=0.98, bottom=0.15 / rows, top=1 - 0.17 / rows)
            self._axes = {
                heading: self._figure.add_subplot(grid[divmod(n, columns)])
                for n, heading in enumerate(headings)
            }
            for heading, axes in self._axes.items():
                axes.set_title(heading, loc="left", weight="bold", size=12, y=1)
                axes.xaxis.set_major_locator(MaxNLocator(4, integer=True))
                axes.yaxis.set_major_locator(MaxNLocator(3, integer=True, min_n_ticks=1))
                axes.yaxis.set_major_formatter(FuncFormatter(_short))
                axes.grid(axis="y", color=_INK, alpha=0.15)
                axes.plot([], [], linewidth=2.5)
                axes.plot([], [], linewidth=4, color=_INK, alpha=0.35, zorder=1.9)

    def svg(self, figures: Mapping[str, Series], colour: str) -> Markup:
        buffer = io.StringIO()
        with _drawing():
            for heading, axes in self._axes.items():
                series = figures.get(heading, {})
                for line in axes.lines:
                    line.set_data(list(series), [float(value) for value in series.values()])
                axes.lines[0].set_color(colour)
                axes.relim()
                axes.autoscale_view()
            self._figure.savefig(buffer, format="svg", transparent=True)
        text = buffer.getvalue()
        text = re.sub(r"(?s)<metadata>.*?</metadata>|<style.*?</style>|\n *", " ", text)
        text = re.sub(r"font: ([^;\"]*?px)[^;\"]*", r"font: \1 sans-serif", text)
        return Markup(text[text.index("<svg") :].replace(_INK, "currentColor"))


def _short(number: float, _: object) -> str:
    for size, letter in ((1e6, "M"), (1e3, "k")):
        if abs(number) >= 10 * size:
            return f"{number / size:.4g}{letter}"
    return f"{number:g}"
