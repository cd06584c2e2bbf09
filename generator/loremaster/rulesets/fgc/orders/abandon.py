"""Giving up an unfinished build."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Self

from loremaster.core.fields import Texts
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import fold, listing
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders.base import FgcOrder, Plan


@dataclass(kw_only=True, eq=False)
class AbandonPlan(Plan):
    tags: list[str]


class Abandon(FgcOrder):
    """Stop unfinished builds. You keep what has been delivered, but no RP come back."""

    verb = "abandon"
    example = "- abandon: b-7k2mx9"

    abandon: Texts
    """The tags that your report gives those builds, or the names you gave them, or `all`."""

    def plan(self, desk: Desk) -> AbandonPlan:
        found = together(*(partial(_find, desk, text) for text in self.abandon))
        tags = sorted({tag for each in found for tag in each})
        if not tags:
            raise RefusalError("Name at least one build, or write “all”.", "abandon")
        return AbandonPlan(
            order=self,
            faction=desk.me,
            key=f"abandon {' '.join(tags)}",
            summary=f"Abandon {listing([desk.own.builds[tag].label for tag in tags])}",
            rule="fgc.build.multi-turn",
            tags=tags,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        return (cls(abandon=(tag,)) for tag in sorted(desk.own.builds))


def _find(desk: Desk, text: str) -> list[str]:
    builds = desk.own.builds
    if not builds:
        raise RefusalError("You have no unfinished builds to abandon.", "abandon")
    tags = [
        tag for tag, each in builds.items() if fold(text) in (fold(tag), fold(each.name), "all")
    ]
    if not tags:
        known = listing([f"{tag} ({each.label})" for tag, each in sorted(builds.items())])
        raise RefusalError(f"“{text}” is not an unfinished build. Yours are {known}.", "abandon")
    return tags
