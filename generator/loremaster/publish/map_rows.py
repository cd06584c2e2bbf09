"""A map as the site's scripts read it. `site_templates/assets/atlas/war.js` gives its shape."""

import json

from loremaster.core.presentation import Marker, Site
from loremaster.publish.shapes import Projection


def site_row(site: Site, projection: Projection) -> tuple[object, ...]:
    return site.id, site.name, *projection.spot(site.x, site.y), site.cell, site.note


def marker_row(marker: Marker, projection: Projection) -> tuple[object, ...]:
    at = projection.spot(marker.x, marker.y)
    return marker.place, *at, marker.faction, marker.label, marker.note


def compact(data: object) -> str:
    """As JSON. Amounts become numbers."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"), default=float)
