"""What the desk is told: a report's menu and map, and a form for each order.

The scripts in `site_templates/assets/desk/` give the shapes.
"""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from loremaster.core.menu import Action, Bands, Cost, Menu, Offer, Roster
from loremaster.core.orders import Order
from loremaster.core.presentation import Presentation
from loremaster.publish.map_rows import compact, marker_row, site_row
from loremaster.publish.order_entries import order_entry
from loremaster.publish.shapes import Projection
from loremaster.publish.wording import typed

T = TypeVar("T")


class DeskWriter:
    """The desk lays a report over the public atlas, so it holds only the sites that differ."""

    def __init__(self, public: Presentation) -> None:
        self._projection = Projection(public)
        self._public = {site.id: site for site in public.sites}

    def write(self, shown: Presentation, **header: object) -> str:
        sites = [
            (site_row(site, self._projection), site.owner or "", site.importance)
            for site in shown.sites
            if site != self._public.get(site.id)
        ]
        forces = [marker_row(marker, self._projection) for marker in shown.markers]
        return compact({**header, "sites": sites, "forces": forces, "menu": _menu(shown.menu)})


def order_forms(kinds: Sequence[type[Order]]) -> list[dict[str, Any]]:
    return [
        {
            "verb": entry.verb,
            "about": " ".join(" ".join(entry.about).split()),
            "fields": [
                field._asdict() | {"default": "" if field.default is None else typed(field.default)}
                for field in entry.fields
            ],
        }
        for entry in (order_entry(kind, {}) for kind in kinds)
    ]


class _Shelf(Generic[T]):
    """Stores each thing once, and gives its number."""

    def __init__(self, plain: Callable[[T], object]) -> None:
        self.items: list[object] = []
        self._plain = plain
        self._by_text: dict[str, int] = {}
        self._by_identity: dict[int, tuple[int, T]] = {}

    def number(self, thing: T) -> int:
        if id(thing) not in self._by_identity:
            plain = self._plain(thing)
            number = self._by_text.setdefault(repr(plain), len(self.items))
            if number == len(self.items):
                self.items.append(plain)
            # The thing is kept, so that no other can take its id.
            self._by_identity[id(thing)] = number, thing
        return self._by_identity[id(thing)][0]


def _menu(menu: Menu) -> dict[str, Any]:
    actions = _Shelf[Action](vars)
    bands = _Shelf[Bands](lambda each: [list(band) for band in each])
    prices = _Shelf[Sequence[Cost | None]](list)
    offers = _Shelf[Offer](
        lambda o: (
            actions.number(o.action),
            prices.number(o.prices),
            bands.number(o.targets),
            o.follows,
        )
    )

    def roster(each: Roster) -> dict[str, Any]:
        pieces = [
            (p.spelling, p.place, p.row, [*map(offers.number, p.offers)]) for p in each.pieces
        ]
        return {"columns": each.columns, "pieces": pieces}

    return {
        "budget": [(each.resource, each.available, each.asked) for each in menu.budget],
        "limits": menu.limits,
        "units": roster(menu.units),
        "worlds": roster(menu.worlds),
        "general": [*map(offers.number, menu.offers)],
        "offers": offers.items,
        "actions": actions.items,
        "prices": prices.items,
        "bands": bands.items,
        "ongoing": [each._asdict() for each in menu.ongoing],
        "standing": menu.standing,
        "spellings": menu.spellings,
        "words": menu.words,
        "hints": menu.hints,
    }
