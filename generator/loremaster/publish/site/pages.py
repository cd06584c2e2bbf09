"""Which files the site has, and what each template is given."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from loremaster.core.snapshot import unpacked
from loremaster.core.story import Story
from loremaster.publish.cartography import Cartographer
from loremaster.publish.markup import Templates
from loremaster.publish.report import answered_orders, by_section, summed
from loremaster.publish.site import feeds, figures, news
from loremaster.publish.site.atlas import atlas_files
from loremaster.publish.site.citations import cited
from loremaster.publish.site.locator import Locator, patches
from loremaster.publish.site.public import PastTurn, Public

File = tuple[str, str | bytes]
"""A path within the site's source, and what it holds."""


class Pages:
    def __init__(self, templates: Templates, public: Public) -> None:
        self._templates, self._public = templates, public
        shown = public.presentation
        self._atlas = Cartographer(templates, shown, public.factions)
        self._locator = Locator(shown)
        self._fortunes = {past.number: news.fortunes(past) for past in public.history}
        self._last = public.history[-1] if public.history else None
        self._shared = {
            **vars(public),
            "ranking": shown.ranking,
            "standings": shown.standings,
            "last": self._last,
            "posts": public.writing.posts,
            "crests": public.writing.crests,
            "revealed": any(past.secrets for past in public.history),
            "headlines": news.headlines,
            "cited": partial(cited, public.rules),
        }

    def render(self, template: str, path: str, **values: object) -> File:
        """`root` leads from the page's address back to the top of the site."""
        folder = re.sub(r"(^|/)index\.md$", r"\1", path).replace(".md", "/")
        root = "../" * folder.count("/")
        return path, self._templates.render(template, **self._shared, root=root, **values)

    def files(self) -> Iterator[File]:
        public = self._public
        for name, path in (("index", ""), ("map", "map/"), ("guide", "guide/")):
            yield self.render(f"site/{name}.md.j2", f"{path}index.md")
        yield self.render("site/desk.html.j2", "desk/index.html")
        yield self.render("site/frame.html.j2", "desk/frame.html")
        yield from self._maps()
        yield self.render("site/factions.md.j2", "factions/index.md")
        yield from self._factions()
        yield self.render("site/turns.md.j2", "turns/index.md")
        yield self.render("site/open-turn.md.j2", f"turns/{public.turn}/index.md")
        for past in public.history:
            yield from self._turn(past)
        yield self.render("site/feed.xml.j2", "feed.xml", urn=partial(feeds.permanent_id, public))
        yield "deadline.ics", feeds.calendar(public)

    def _maps(self) -> Iterator[File]:
        public = self._public
        fights = [story.place for story in self._last.battles] if self._last else []
        view = self._atlas.lay_out(fights=fights)
        title = f"{public.name}: the start of turn {public.turn}"
        yield "map.svg", self._atlas.draw(title, view).svg
        yield "map.png", figures.picture_map(title, view, public.factions)
        yield from atlas_files(public).items()

    def _factions(self) -> Iterator[File]:
        public = self._public
        headings = list(next(iter(public.presentation.standings.values()), {}))
        trends = figures.Trends(headings) if public.history and headings else None
        holdings = defaultdict(list)
        for site in sorted(public.presentation.sites, key=lambda s: (-s.importance, s.name)):
            holdings[site.owner].append(site)
        for id_, faction in public.factions.items():
            record = [each[id_] for each in self._fortunes.values() if id_ in each]
            series = {
                heading: {
                    turn: moment.standings[id_][heading]
                    for turn, moment in public.moments.items()
                    if heading in moment.standings.get(id_, {})
                }
                for heading in headings
            }
            yield self.render(
                "site/faction.md.j2",
                f"factions/{id_}/index.md",
                faction_id=id_,
                faction=faction,
                holdings=holdings[id_],
                fortunes=record,
                totals=news.totals(record),
                series=series,
                chart=trends.svg(series, faction.colour) if trends else None,
            )
            if holdings[id_]:
                view = self._atlas.lay_out(focus=id_)
                drawn = self._atlas.draw(f"The territory of {faction.name}", view)
                yield f"factions/{id_}/map.svg", drawn.svg
            if id_ in public.writing.crests:
                yield f"factions/{id_}/crest.png", public.writing.crests[id_]

    def _turn(self, past: PastTurn) -> Iterator[File]:
        folder = f"turns/{past.number}"
        yield self.render(
            "site/turn.md.j2",
            f"{folder}/index.md",
            past=past,
            fortunes=self._fortunes[past.number],
            sections=by_section([story for story in past.stories if not story.page]),
        )
        if past.battles:
            path = f"{folder}/battles/index.md"
            yield self.render("site/battles.md.j2", path, past=past, reports=self._reports(past))
        if past.secrets:
            yield self.render(
                "site/secrets.md.j2",
                f"{folder}/secrets/index.md",
                past=past,
                answered_orders=answered_orders,
                summed=summed,
            )

    def _reports(self, past: PastTurn) -> list[Markup]:
        holders = unpacked(past.opening.holders)
        hidden: dict[str, list[tuple[str, Story]]] = defaultdict(list)
        for id_, stories in past.secrets.stories.items() if past.secrets else ():
            for story in stories:
                hidden[story.place].append((id_, story))
        return [
            self._templates.render(
                "site/battle.html.j2",
                **self._shared,
                root="../../../",
                past=past,
                story=story,
                near=near,
                patches=patches(near, holders) if near else (),
                hidden=hidden[story.place] if story.place else (),
            )
            for story in past.battles
            for near in [self._locator.around(story.place)]
        ]
