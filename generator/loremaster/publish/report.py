"""A faction's private report, as one page that needs no other file."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from loremaster.core.amounts import total
from loremaster.core.events import Outcome
from loremaster.core.ledger import Account, Posting
from loremaster.core.model import Faction
from loremaster.core.presentation import Presentation
from loremaster.core.story import Story
from loremaster.publish.cartography import Cartographer
from loremaster.publish.markup import Templates


@dataclass(frozen=True)
class Briefing:
    """All that a report is made from. Nothing in it is hidden from that faction."""

    campaign: str
    faction: str
    factions: Mapping[str, Faction]
    turn: int
    """The turn reported on."""
    deadline: datetime
    presentation: Presentation
    opening: bool = False
    notes: Sequence[str] = ()
    own_news: Sequence[Story] = ()
    public_news: Sequence[Story] = ()
    ledger: Sequence[Account] = ()


@dataclass
class Answered:
    outcome: Outcome
    stories: list[Story] = field(default_factory=list)


def render_report(templates: Templates, briefing: Briefing) -> str:
    me = briefing.faction
    ours = [story for story in briefing.public_news if me in story.factions or not story.factions]
    news = [story for story in briefing.own_news if not story.outcome]
    atlas = Cartographer(templates, briefing.presentation, briefing.factions)
    fights = [story.place for story in briefing.public_news if story.page]
    view = atlas.lay_out(focus=me, detail=True, fights=fights)
    chart = atlas.draw(f"The forces of {briefing.factions[me].name}", view)
    return str(
        templates.render(
            "report/report.html.j2",
            **vars(briefing),
            me=briefing.factions[me],
            chart=chart,
            orders=answered_orders(briefing.own_news),
            sections=by_section([*ours, *news]),
            elsewhere=[
                s for s in briefing.public_news if s.page and s.factions and me not in s.factions
            ],
            accounts=[(a, summed(a.postings)) for a in briefing.ledger if a.postings or a.closing],
        )
    )


def by_section(stories: Sequence[Story]) -> dict[str, list[Story]]:
    """Sections with accounts of battles come first."""
    sections: dict[str, list[Story]] = defaultdict(list)
    for story in sorted(stories, key=lambda story: not story.page):
        sections[story.section].append(story)
    return dict(sections)


def answered_orders(stories: Sequence[Story]) -> list[Answered]:
    orders: dict[int, Answered] = {}
    for story in stories:
        if story.outcome:
            answered = orders.setdefault(story.outcome.number, Answered(story.outcome))
            answered.outcome = story.outcome
            answered.stories.append(story)
    return [orders[number] for number in sorted(orders, key=lambda n: (n < 0, abs(n)))]


def summed(postings: Sequence[Posting]) -> list[Posting]:
    alike: dict[tuple[str, str], list[Posting]] = defaultdict(list)
    for posting in postings:
        alike[posting.reason, posting.rule].append(posting)
    return [
        Posting(amount=total(each.amount for each in same), reason=reason, rule=rule)
        for (reason, rule), same in alike.items()
    ]
