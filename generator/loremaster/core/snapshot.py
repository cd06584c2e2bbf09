"""The map at one moment, stored with a turn so that the site needs no old code to show it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from loremaster.core.amounts import Number
from loremaster.core.model import Frozen
from loremaster.core.presentation import Marker, Presentation, Site

Layer = dict[str, str]
"""By value, the ids that have it, with spaces between."""


class Snapshot(Frozen):
    """What the public could see."""

    owners: Layer = {}
    """Of every site. The empty value is no one."""
    ranks: Layer = {}
    industry: Layer = {}
    holders: Layer = {}
    """Of cells."""
    statuses: Layer = {}
    standings: dict[str, dict[str, Number]] = {}

    @classmethod
    def of(cls, shown: Presentation) -> "Snapshot":
        sites, cells = shown.sites, shown.cells
        return cls(
            owners=_packed((s.id, s.owner or "") for s in sites),
            ranks=_packed((s.id, str(s.importance)) for s in sites if s.importance != 1),
            industry=_packed((s.id, str(s.industry)) for s in sites if s.industry),
            holders=_packed((c.id, c.owner) for c in cells if c.owner),
            statuses=_packed((c.id, ", ".join(c.statuses)) for c in cells if c.statuses),
            standings={id_: dict(figures) for id_, figures in shown.standings.items()},
        )


class Unveiled(Frozen):
    """What the public could not see. The site shows it once the campaign has ended."""

    forces: list[Marker] = []
    sites: list[Site] = []

    @classmethod
    def of(cls, public: Presentation, own: Mapping[str, Presentation]) -> "Unveiled":
        """A faction's beliefs may be false, except about itself."""
        known = {site.id for site in public.sites}
        return cls(
            forces=[m for id_, seen in own.items() for m in seen.markers if m.faction == id_],
            sites=[
                site
                for id_, seen in own.items()
                for site in seen.sites
                if site.owner == id_ and site.id not in known
            ],
        )


def unpacked(layer: Layer) -> dict[str, str]:
    """Each id's value."""
    return {id_: value for value, ids in layer.items() for id_ in ids.split()}


def _packed(pairs: Iterable[tuple[str, str]]) -> Layer:
    ids = defaultdict(list)
    for id_, value in pairs:
        ids[value].append(id_)
    return {value: " ".join(ids[value]) for value in sorted(ids)}
