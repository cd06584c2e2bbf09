"""Inventing commands for the hiring hall (tw.merc.roster)."""

from collections.abc import Sequence
from random import Random

from loremaster.core.errors import LoremasterError
from loremaster.core.inventing import Namer
from loremaster.core.names import did_you_mean, slug
from loremaster.rulesets.total_war.forces import Battalion, Hull
from loremaster.rulesets.total_war.gauge import Gauge
from loremaster.rulesets.total_war.markets.saved import Command, Markets, Outfit
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import Faction, State
from loremaster.rulesets.total_war.words import Arm, Experience, Loyalty

_STYLES = (
    *("Lancers", "Irregulars", "Hussars", "Dragoons", "Raiders", "Cavaliers", "Grenadiers"),
    *("Marauders", "Legion", "Rangers", "Fusiliers", "Free Company"),
)


def stock_hall(rules: Rules, state: State, random: Random) -> None:
    """A hall that a scenario has filled is left as it is."""
    hall = rules.mercenaries.hall
    if not (state.markets.hall or state.markets.contracts):
        namer = Namer(random)
        employers = [f for f in state.factions.values() if may_hire(rules, f)]
        for _ in range(max(hall.least, int(len(employers) * hall.per_faction))):
            enrol(state.markets, invent(rules, random, namer))


def may_hire(rules: Rules, faction: Faction) -> bool:
    return rules.mercenaries.clans_hire or not faction.is_clan


def enrol(markets: Markets, command: Command) -> None:
    command.id = slug(command.name, {*markets.hall, *markets.contracts})
    markets.hall[command.id] = command


def invent(
    rules: Rules, random: Random, namer: Namer, name: str = "", troops: Sequence[str] = ()
) -> Command:
    """With the ships to lift it. The name and the types of its troops are drawn if not given."""
    hall, gauge = rules.mercenaries.hall, Gauge(rules, {})
    _require_known_types(rules)
    name = name or f"{namer.word()}'s {random.choice(_STYLES)}"
    types = troops or random.choice(hall.patterns)
    [level] = random.choices(list(Experience), [hall.experience.get(x, 0) for x in Experience])
    [loyalty] = random.choices(list(Loyalty), [hall.loyalty.get(x, 0) for x in Loyalty])
    stars, most = rules.units.experience[level].stars, rules.units.most_battalions
    air = [each for each in types if rules.troop_types[each].arm == Arm.FIGHTER]
    ground = [each for each in types if each not in air]
    units = []
    for title, kinds in (("Regiment", ground), ("Wing", air)):
        for number, start in enumerate(range(0, len(kinds), most), 1):
            battalions = [Battalion(type=each, stars=stars) for each in kinds[start : start + most]]
            label = f"{name} {title}" + (f" {number}" if len(kinds) > most else "")
            units.append(Outfit(name=label, loyalty=loyalty, battalions=battalions))
    for hull in _transport(rules, len(ground), len(air)):
        crew, label = gauge.complement(hull, None), f"{hull.title()} {namer.word()}"
        units.append(Outfit(name=label, loyalty=loyalty, hull=Hull(type=hull), battalions=crew))
    return Command(name=name, units=units)


def _transport(rules: Rules, battalions: int, squadrons: int) -> list[str]:
    """Each dropship is the one that lifts most of what is left, and then the cheapest."""
    hall, types = rules.mercenaries.hall, rules.ship_types

    def lifts(hull: str) -> int:
        return min(battalions, types[hull].battalions) + min(squadrons, types[hull].squadrons)

    hulls = []
    while lifts(best := max(hall.dropships, key=lambda hull: (lifts(hull), -types[hull].price))):
        hulls.append(best)
        battalions = max(0, battalions - types[best].battalions)
        squadrons = max(0, squadrons - types[best].squadrons)
    return hulls + [hall.jumpship] * -(-len(hulls) // max(1, types[hall.jumpship].dropships))


def _require_known_types(rules: Rules) -> None:
    hall = rules.mercenaries.hall
    troops = [(name, list(rules.troop_types)) for pattern in hall.patterns for name in pattern]
    ships = [(name, list(rules.ship_types)) for name in (*hall.dropships, hall.jumpship)]
    for name, known in (*troops, *ships):
        if name not in known:
            raise LoremasterError(
                f"“{name}”, under “hall” in the mercenaries table, is no type of unit."
                + did_you_mean(name, known)
            )
