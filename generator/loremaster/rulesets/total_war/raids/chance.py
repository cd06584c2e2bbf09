"""A raid's chance (tw.raid.chance, twr.raid-order)."""

from collections.abc import Mapping, Sequence

from loremaster.core.model import Frozen
from loremaster.rulesets.total_war.combat.events import Modifier
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.gauge import Gauge
from loremaster.rulesets.total_war.relations import Relations
from loremaster.rulesets.total_war.rules.book import IntelRaid
from loremaster.rulesets.total_war.starways import Starways
from loremaster.rulesets.total_war.words import Arm, RaidType
from loremaster.rulesets.total_war.worlds import World


class Chance(Frozen):
    base: int
    modifiers: tuple[Modifier, ...]
    before_size: int
    total: int


def raid_chance(gauge: Gauge, type_: RaidType, units: Sequence[Unit], *, deep: bool) -> Chance:
    rules, options = gauge.rules.raids, gauge.rules.options
    arms = [gauge.troop(each).arm for unit in units for each in gauge.ground(unit)]
    if type_ in rules.with_fighters:
        squadrons = sum(len(gauge.of_arm(u, Arm.FIGHTER)) for u in units if not u.hull)
        arms += [Arm.FIGHTER] * min(squadrons, rules.most_battalions - len(arms))
    by_papers = type_ == RaidType.INTEL and options.intel_raid == IntelRaid.PAPERS
    base = rules.papers if by_papers else rules.base[type_]
    size = rules.each_battalion * (
        min(len(arms), rules.most_battalions) - (not options.raid_first_counts)
    )
    amounts = {
        "infantry": (base // 2 - base) * (arms.count(Arm.INFANTRY) > 1),
        "all mechs": rules.all_mechs * (set(arms) == {Arm.MECH}),
        "deep": rules.deep * (deep or type_ == RaidType.TECHNOLOGY),
        "size": size,
    }
    modifiers = tuple(Modifier(why=why, amount=amount) for why, amount in amounts.items() if amount)
    chance = base + sum(amounts.values())
    return Chance(base=base, modifiers=modifiers, before_size=chance - size, total=max(0, chance))


def is_deep(
    worlds: Mapping[str, World], starways: Starways, relations: Relations, raider: str, target: str
) -> bool:
    """Whether no world of the raider's, or of an ally of its, borders the target.

    The victim's own worlds do not count, even if it is such an ally.
    """
    owners = {worlds[near].owner for near in starways.neighbours(target)} - {worlds[target].owner}
    return not any(relations.friendly(raider, owner) for owner in owners)
