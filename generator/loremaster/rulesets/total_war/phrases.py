"""Short phrases that the map, the tables, the reminders and the menu share."""

from collections import Counter
from collections.abc import Iterable

from loremaster.core.events import ALIAS
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.state import Sighting
from loremaster.rulesets.total_war.view import View
from loremaster.rulesets.total_war.worlds import World


def side_name(view: View, side: str) -> str:
    """A sighting may be of rebels, of a cover, or of a faction that the GM has since removed."""
    return view.factions[side].name if side in view.factions else side.removeprefix(ALIAS)


def place(desk: Desk, world: str) -> str:
    return desk.spelling(desk.worlds[world]) if world in desk.worlds else "somewhere uncharted"


def age(desk: Desk, seen: Sighting) -> str:
    turns = desk.turn - seen.turn
    return f"{turns} turns ago" if turns > 1 else "last turn"


def tally(words: Iterable[str]) -> str:
    """`2 ground, fighter`."""
    counts = sorted(Counter(words).items())
    return ", ".join(f"{count} {word}" if count > 1 else word for word, count in counts)


def industry(world: World) -> str:
    return tally(str(factory.kind) for factory in world.factories.values())


def troubles(view: View, world: World) -> list[str]:
    notes = [f"{side_name(view, side)} holds the {spot}" for spot, side in world.held.items()]
    if world.disrupted_until >= view.turn:
        notes.append(f"disrupted until turn {world.disrupted_until}")
    return notes + ["unrest"] * world.unrest + ["hidden"] * world.hidden


def status(desk: Desk, unit: Unit) -> list[str]:
    leader = desk.own.leader
    states = {
        "leader": leader and leader.unit == unit.id,
        "in battle": unit.contact,
        "crippled": desk.gauge.crippled(unit),
        "new, cannot leave yet": unit.new_until >= desk.turn,
        f"away until turn {unit.away_until + 1}": unit.away_until >= desk.turn,
        "mercenary": unit.command,
        "detached": unit.parent,
        "raider, cannot take the world": unit.raider,
    }
    return [note for note, holds in states.items() if holds]
