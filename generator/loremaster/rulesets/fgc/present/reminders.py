"""What a player needs at hand to write orders, as lines for the template's comments."""

from collections.abc import Iterator

from loremaster.core.amounts import show
from loremaster.core.presentation import packed, sectioned
from loremaster.core.standing import typed_choices
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.plants import CAPACITY, is_captured, plant_sites
from loremaster.rulesets.fgc.phrases import industry, unit_status
from loremaster.rulesets.fgc.present.papers import Places
from loremaster.rulesets.fgc.purse import Purse
from loremaster.rulesets.fgc.state import Improvement, Unit, World
from loremaster.rulesets.fgc.words import CYCLICAL_MP, MP, PERMANENT_MP, RP


def reminders(desk: Desk, purse: Purse, places: Places) -> list[str]:
    own = desk.own
    standing = [f"{name}: {value}" for name, value in typed_choices(desk.standing).items()]
    sections = {
        "You can spend this turn": list(_means(desk, purse)),
        "Your plants": list(_plants(desk)),
        "Builds that go on, and are paid for before new ones (stop one with “abandon: TAG”)": [
            f"{tag}: {build.label}, {show(build.owed)} RP still to pay"
            for tag, build in sorted(own.builds.items())
        ],
        "Orders that carry over (stop one with “cancel: TAG”)": [
            f"{tag}: {carried.summary}" for tag, carried in sorted(own.carried.items())
        ],
        "Your standing orders": packed(standing),
        "Your forces": list(_forces(desk, places)),
    }
    return sectioned(sections)


def _means(desk: Desk, purse: Purse) -> Iterator[str]:
    bank, rp = desk.own.rp, purse.has(RP)
    change = (
        f"and {show(rp - bank)} of income" if rp >= bank else f"less {show(bank - rp)} of upkeep"
    )
    yield f"{show(rp)} RP ({show(bank)} banked {change})"
    yield (
        f"{show(purse.has(MP))} MP ({show(purse.has(CYCLICAL_MP))} cyclical, which lapse, "
        f"and {show(purse.has(PERMANENT_MP))} permanent)"
    )
    yield " and ".join(f"{show(purse.has(pool))} {pool}" for pool in CAPACITY.values())


def _plants(desk: Desk) -> Iterator[str]:
    for world in sorted(plant_sites(desk), key=lambda w: (w.name, w.id)):
        by_state: dict[str, list[Improvement]] = {}
        for plant in world.improvements:
            if plant.kind in CAPACITY and world.operator(plant) == desk.me:
                by_state.setdefault(_plant_state(desk, world, plant), []).append(plant)
        if by_state:
            parts = (industry(plants) + state for state, plants in sorted(by_state.items()))
            yield f"{desk.label(world.hex, world.id)}: {'; '.join(parts)}"


def _plant_state(desk: Desk, world: World, plant: Improvement) -> str:
    if desk.view.hexes[world.hex].contested:
        return " (idle: the hex is contested)"
    if plant.spent:
        return " (captured and out of parts: needs retooling)"
    if plant.offline_until >= desk.turn:
        return f" (out of action until turn {plant.offline_until + 1})"
    if is_captured(plant, desk.own.tech):
        return f" (captured: parts for one turn of {str(plant.tech).title()} designs)"
    return ""


def _forces(desk: Desk, places: Places) -> Iterator[str]:
    for where, units in places.items():
        yield where
        yield from (f"  {_unit(desk, unit)}" for unit in units)


def _unit(desk: Desk, unit: Unit) -> str:
    name = f"{unit.name} [{unit.formation}]" if unit.formation else unit.name
    fp = show(unit.fp)
    parts = (f"{fp} FP", f"{unit.skill} {unit.arm}", unit.mobility, unit_status(desk, unit))
    return f"{name}: {', '.join(part for part in parts if part)}"
