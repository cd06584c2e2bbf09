"""What the desk is told: a report's menu and map, and a form for each order.

The scripts in `site_templates/assets/desk/` give the shapes.
"""

from collections.abc import Sequence
from typing import Any

from loremaster.core.orders import Order
from loremaster.core.presentation import Presentation
from loremaster.publish.map_rows import compact, marker_row, site_row
from loremaster.publish.order_entries import order_entry
from loremaster.publish.packed_menu import packed_menu
from loremaster.publish.shapes import Projection
from loremaster.publish.wording import typed


class DeskWriter:
    """The desk lays a report over the public atlas, so it holds only the sites that differ."""

    def __init__(self, public: Presentation) -> None:
        self._projection = Projection(public)
        self._public = {site.id: site for site in public.sites}

    def write(self, shown: Presentation, **header: object) -> str:
        sites = [
            (site_row(site, self._projection), site.owner or "", site.importance)
            for site in shown.sites
            if site is not (known := self._public.get(site.id)) and site != known
        ]
        forces = [marker_row(marker, self._projection) for marker in shown.markers]
        return compact({**header, "sites": sites, "forces": forces, "menu": packed_menu(shown)})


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
