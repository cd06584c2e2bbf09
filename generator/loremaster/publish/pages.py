"""The public site's pages, as Markdown and SVG. They are made from public files alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from loremaster.core.model import Faction
from loremaster.core.presentation import Presentation
from loremaster.core.story import Story
from loremaster.publish.chart import Cartographer
from loremaster.publish.markup import Templates
from loremaster.publish.report import by_section


@dataclass(frozen=True)
class PastTurn:
    number: int
    stories: Sequence[Story]
    changes: Sequence[object]
    """Each has a site's `name` and `cell`, and its owner `before` and `after`."""
    record: object
    """Its `turn.yaml`, for the seeds, rolls and edits."""

    @property
    def battles(self) -> list[Story]:
        return [story for story in self.stories if story.page]


@dataclass(frozen=True)
class Public:
    name: str
    game: str
    turn: int
    deadline: datetime
    record: object
    """The open turn's `turn.yaml`."""
    factions: Mapping[str, Faction]
    submitted: Sequence[str]
    players: Mapping[str, Sequence[str]]
    played_by: Mapping[str, str]
    presentation: Presentation
    history: Sequence[PastTurn]
    """Oldest first."""


def site_pages(templates: Templates, public: Public) -> dict[str, str]:
    """By path within the site's source."""
    last = public.history[-1] if public.history else None
    standings, ranking = public.presentation.standings, public.presentation.ranking
    atlas = Cartographer(templates, public.presentation, public.factions)
    fights = [story.place for story in last.battles] if last else []
    title = f"The map at the start of turn {public.turn}"

    def page(name: str, **values: object) -> str:
        shared = {**vars(public), "ranking": ranking, "standings": standings, "last": last}
        return templates.render(f"site/{name}.md.j2", **shared, **values)

    pages = {
        "index.md": page("index"),
        "map.md": page("map", chart=atlas.draw(title, detail=True, fights=fights)),
        "map.svg": atlas.draw(title, fights=fights).svg,
        "factions/index.md": page("factions"),
        "turns/index.md": page("turns"),
    }
    for id_, faction in public.factions.items():
        pages[f"factions/{id_}/index.md"] = page("faction", id=id_, faction=faction)
        territory = atlas.draw(f"The territory of {faction.name}", focus=id_)
        pages[f"factions/{id_}/map.svg"] = territory.svg
    for past in public.history:
        sections = by_section([story for story in past.stories if not story.page])
        pages[f"turns/{past.number}/index.md"] = page("turn", past=past, sections=sections)
        for story in past.battles:
            pages[f"turns/{past.number}/{story.page}.md"] = page("battle", past=past, story=story)
    return pages
