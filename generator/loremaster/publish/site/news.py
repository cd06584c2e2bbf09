"""Reading the turns as a reporter would: what led the news, and how each faction has fared."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from loremaster.core.events import Tally
from loremaster.core.snapshot import unpacked
from loremaster.core.story import Story
from loremaster.publish.site.public import Conquest, PastTurn

WON, LOST, UNDECIDED = "won", "lost", "undecided"


@dataclass
class Fortunes:
    """One faction's, in one turn."""

    turn: int
    gained: list[Conquest] = field(default_factory=list)
    lost: list[Conquest] = field(default_factory=list)
    battles: list[tuple[Story, str]] = field(default_factory=list)
    """Each with how it went."""


def headlines(past: PastTurn, most: int = 6) -> list[Story]:
    """Great events, then the fights that won the greatest worlds, then the largest."""
    ranks = unpacked(past.opening.ranks)
    taken: dict[str, int] = {}
    for change in past.changes:
        for place in (change.site, change.cell):
            taken[place] = max(taken.get(place, 0), 1 + int(ranks.get(change.site, 1)))

    def weight(story: Story) -> tuple[int, Decimal]:
        tally = story.tally
        decisive = not tally or not set(tally.victors).isdisjoint(tally.attackers)
        return taken.get(story.place, 0) * decisive, tally.size if tally else Decimal(0)

    by_place: dict[str, Story] = {}
    for story in sorted(past.battles, key=weight, reverse=True):
        by_place.setdefault(story.place or story.page, story)
    great = [story for story in past.stories if story.headline and not story.page]
    return [*great[: max(most // 2, most - len(by_place))], *by_place.values()][:most]


def fortunes(past: PastTurn) -> dict[str, Fortunes]:
    found: dict[str, Fortunes] = defaultdict(lambda: Fortunes(past.number))
    for change in past.changes:
        if change.after:
            found[change.after].gained.append(change)
        if change.before:
            found[change.before].lost.append(change)
    for story in past.battles:
        tally = story.tally or Tally(attackers=())
        for id_ in set(story.factions) - set(tally.bystanders):
            went = WON if id_ in tally.victors else LOST if tally.victors else UNDECIDED
            found[id_].battles.append((story, went))
    return dict(found)


def totals(record: Sequence[Fortunes]) -> dict[str, int]:
    went = Counter(how for each in record for _, how in each.battles)
    return {
        "Battles won": went[WON],
        "Battles lost": went[LOST],
        "Undecided": went[UNDECIDED],
        "Worlds taken": sum(len(each.gained) for each in record),
        "Worlds lost": sum(len(each.lost) for each in record),
    }
