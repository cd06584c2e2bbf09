"""How the report and the menu describe places, units and worlds."""

from collections import Counter
from collections.abc import Iterable

from loremaster.core.amounts import show
from loremaster.core.names import counted
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders.haul import yard_of
from loremaster.rulesets.fgc.state import Hex, Improvement, Unit
from loremaster.rulesets.fgc.words import Facility, Stealth


def place(desk: Desk, hex_id: str, world: str | None) -> str:
    return desk.label(hex_id, world if world in desk.worlds else None)


def unit_status(desk: Desk, unit: Unit) -> str:
    """Empty if there is nothing to say."""
    notes = []
    if unit.engaged:
        world = desk.worlds.get(unit.engaged)
        notes.append(f"fighting for {world.name}" if world else "in an invasion")
    if unit.fp < unit.full_fp:
        notes.append(f"down from {show(unit.full_fp)} FP")
    team = unit.team
    states = {
        "aboard transports": unit.world is None and not (unit.arm.in_space or unit.unseen),
        "blockading": unit.blockading,
        "gone to ground": unit.guerrilla,
        f"on a voyage until turn {unit.away_until + 1}": unit.away_until,
        "hired": unit.hired,
        f"{unit.stealth} movement": unit.stealth != Stealth.NONE,
        "yard unpacked" if unit.unpacked_at else "yard packed": yard_of(unit),
        "a hulk that cannot fight" if unit.hulk else "being recovered": unit.recovering,
        counted(unit.warheads, "warhead"): unit.warheads,
    }
    if team:
        states[counted(team.successes, "successful mission")] = team.successes
        turns = team.repair_turns
        states[f"must rebuild for {counted(turns, 'turn')} ({team.depot})"] = turns
    notes += [note for note, holds in states.items() if holds]
    return ", ".join(notes)


def industry(improvements: Iterable[Improvement]) -> str:
    """`2 MF, SY`."""
    kinds = Counter(each.kind for each in improvements)
    return ", ".join(
        f"{kinds[k]} {k.name}" if kinds[k] > 1 else k.name for k in Facility if kinds[k]
    )


def hex_statuses(hex_: Hex, turn: int) -> tuple[str, ...]:
    statuses = {
        "contested": hex_.contested,
        "terrorized": hex_.terrorized_until >= turn,
        "blockaded": bool(hex_.blockaded_by),
        "biohazard": hex_.biohazard,
        "interdicted": any(world.outage for world in hex_.worlds.values()),
    }
    return tuple(status for status, holds in statuses.items() if holds)
