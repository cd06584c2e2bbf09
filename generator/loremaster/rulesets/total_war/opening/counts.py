"""Battalions, hulls and lines in the words that a GM types, and back.

`2 veteran omni heavy mech (1 mark, 12 wounds), light vehicle`. A reader raises ValueError with
words that follow the text.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from loremaster.core.names import counted, did_you_mean, fold, listing
from loremaster.rulesets.total_war.forces import Battalion, Hull
from loremaster.rulesets.total_war.industry.plant import Line
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.words import Experience, Make

_GROUP = re.compile(
    r"(?:(\d{1,9}) *[x×]?(?![a-z]) *|(\d{1,9})x?)?([^()]+?) *(?:\(([^()]*)\))?", re.I
)
_BETWEEN = re.compile(r"(?:[,;+\n]| and )(?![^()]*\))", re.I)
_NOUN = re.compile(r"(battalion|bn|squadron|cluster|star|line|dropship|jumpship|warship)?s?")
_MOST = 50


def read_battalions(rules: Rules, text: str) -> list[Battalion]:
    found = []
    for count, words, figures in _groups(text, ("stars", "marks", "wounds", "alone")):
        kind, values = _kind(words, rules.troop_types, "battalion or squadron")
        if level := values.pop("experience", None):
            values["stars"] = rules.units.experience[level].stars
        found += [Battalion(type=kind, **values | figures) for _ in range(count)]
    return found


def read_hull(rules: Rules, text: str) -> Hull:
    (count, words, figures), *others = _groups(text, ("wounds",))
    kind, values = _kind(words, rules.ship_types, "ship")
    if others or count != 1:
        raise ValueError("should be one ship. Give each its own row")
    if values:
        raise ValueError(f"should be only its type, as “{kind}”")
    return Hull(type=kind, **figures)


def read_lines(rules: Rules, text: str) -> list[Line]:
    found = []
    for count, words, figures in _groups(text, ("ready",)):
        kind, values = _kind(words, [*rules.troop_types, *rules.ship_types], "battalion or ship")
        if "experience" in values:
            raise ValueError("gives an experience, which a line does not have")
        found += [Line(product=kind, **values | figures) for _ in range(count)]
    return found


def read_product(rules: Rules, text: str) -> str:
    kind, values = _kind(text, [*rules.troop_types, *rules.ship_types], "battalion or ship")
    if values:
        raise ValueError(f"should be only its type, as “{kind}”")
    return kind


def show_battalions(battalions: Sequence[Battalion]) -> str:
    def words(each: Battalion) -> str:
        counts = {"star": each.stars, "mark": each.marks, "wound": each.wounds}
        figures = [counted(number, noun) for noun, number in counts.items() if number]
        return _phrase(each.type, each.make, figures + [f"{each.alone} alone"] * bool(each.alone))

    return _tally([words(each) for each in battalions])


def show_hull(hull: Hull) -> str:
    return _phrase(
        hull.type, Make.INNER_SPHERE, [counted(hull.wounds, "wound")] * bool(hull.wounds)
    )


def show_lines(lines: Sequence[Line]) -> str:
    return _tally([_phrase(x.product, x.make, [f"ready {x.ready}"] * bool(x.ready)) for x in lines])


def _phrase(kind: str, make: Make, figures: Sequence[str]) -> str:
    made = kind if make == Make.INNER_SPHERE else f"{make} {kind}"
    return f"{made} ({', '.join(figures)})" if figures else made


def _tally(phrases: Sequence[str]) -> str:
    return ", ".join(f"{len(list(run))} {phrase}" for phrase, run in groupby(phrases))


def _groups(text: str, known: Sequence[str]) -> Iterator[tuple[int, str, dict[str, Any]]]:
    parts = [" ".join(part.split()) for part in _BETWEEN.split(text) if part.strip()]
    for part in parts or [""]:
        if not (match := _GROUP.fullmatch(part)):
            raise ValueError("should be like “3 heavy mech, 1 light vehicle (4 wounds)”")
        count = int(match[1] or match[2] or 1)
        if not 0 < count <= _MOST:
            raise ValueError(f"has {count} of one type, and should have from 1 to {_MOST}")
        figures = [each for each in re.split("[,;]", match[4] or "") if each.strip()]
        yield count, match[3], dict(_figure(each.strip(), known) for each in figures)


def _figure(text: str, known: Sequence[str]) -> tuple[str, int]:
    match = re.fullmatch(r"(\d{1,6}) *([a-z]+)|([a-z]+) *(\d{1,6})", text.lower())
    for name in known:
        if match and (match[2] or match[3]) in (name, name.removesuffix("s")):
            return name, int(match[1] or match[4])
    raise ValueError(
        f"has “{text}” in brackets, where it can have {listing(known, 'or')}, each with a number"
    )


def _kind(words: str, types: Collection[str], what: str) -> tuple[str, dict[str, Any]]:
    """The type, and the experience and make that come before it."""
    rest, values = _plain(words), dict[str, Any]()
    marks: Mapping[str, Collection[str]] = {"experience": list(Experience), "make": list(Make)}
    while True:
        for kind in sorted(types, key=len, reverse=True):
            if rest.startswith(_plain(kind)) and _NOUN.fullmatch(rest.removeprefix(_plain(kind))):
                return kind, values
        leads = ((n, w) for n, each in marks.items() for w in each if rest.startswith(fold(w)))
        name, word = next(leads, ("", ""))
        if not name or name in values:
            hint = did_you_mean(rest, types) or f" The types are {listing(list(types))}."
            raise ValueError(f"has “{words}”, which is no type of {what}.{hint}")
        rest, values[name] = rest.removeprefix(fold(word)), word


def _plain(text: str) -> str:
    return fold(text).replace("armor", "armour").replace("battlemech", "mech")
