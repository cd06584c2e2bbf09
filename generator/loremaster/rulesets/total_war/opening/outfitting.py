"""Completing and checking a unit that a GM has typed, in a force list or a workbook."""

from collections.abc import Iterator, Sequence

from loremaster.core.names import did_you_mean
from loremaster.rulesets.total_war.forces import Battalion, Hull
from loremaster.rulesets.total_war.gauge import Gauge
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import Faction
from loremaster.rulesets.total_war.words import Experience, Make


def outfit(
    rules: Rules,
    owner: Faction | None,
    hull: Hull | None,
    battalions: Sequence[Battalion] | None,
    experience: Experience | None,
) -> list[Battalion]:
    """A ship gets its own troops. A battalion that does not say has its unit's experience."""
    if battalions is None:
        battalions = Gauge(rules, {}).complement(hull.type, owner) if hull else []
    usual = {
        "make": rules.opening.army(clan=True).make
        if owner and owner.is_clan
        else Make.INNER_SPHERE,
        "stars": rules.units.experience[experience or Experience.GREEN].stars,
    }
    return [
        each.model_copy(update={k: v for k, v in usual.items() if k not in each.model_fields_set})
        for each in battalions
    ]


def unknown_types(
    rules: Rules, hull: Hull | None, battalions: Sequence[Battalion]
) -> Iterator[str]:
    if hull and hull.type not in rules.ship_types:
        yield f"“{hull.type}” is no type of ship.{did_you_mean(hull.type, rules.ship_types)}"
    kinds = {each.type for each in battalions} | {b.prize.type for b in battalions if b.prize}
    for kind in sorted(kinds - rules.troop_types.keys()):
        yield f"“{kind}” is no type of battalion.{did_you_mean(kind, rules.troop_types)}"


def misfits(rules: Rules, hull: Hull | None, battalions: Sequence[Battalion]) -> Iterator[str]:
    """What the rules do not allow (tw.unit.organisation)."""
    gauge, most = Gauge(rules, {}), rules.units.most_battalions
    if not (hull or battalions):
        yield "it needs battalions or a ship."
    if not hull and len(battalions) > most:
        yield f"it has {len(battalions)} battalions, and the most is {most}. Make it two units."
    if hull and hull.type in rules.ship_types:
        if battalions and not gauge.complement(hull.type, None):
            yield "a dropship has no troops of its own. Give its passengers their own row."
        elif hull.wounds >= (full := rules.ship_types[hull.type].hp):
            yield f"it has {full} HP, so {hull.wounds} wounds would destroy it."
