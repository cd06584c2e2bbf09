"""What the public map says of each faction. It reads the same from any view."""

from collections.abc import Sequence
from decimal import Decimal

from loremaster.core.amounts import cents, total
from loremaster.core.presentation import Table
from loremaster.rulesets.fgc.comms.outages import loss_percent
from loremaster.rulesets.fgc.economy.income import hex_stoppage, revenue, world_output
from loremaster.rulesets.fgc.phrases import industry
from loremaster.rulesets.fgc.present.atlas import IMPORTANCE
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import World
from loremaster.rulesets.fgc.view import View
from loremaster.rulesets.fgc.words import Facility, WorldClass


def public_holdings(view: View) -> dict[str, list[World]]:
    held: dict[str, list[World]] = {id_: [] for id_ in sorted(view.factions)}
    for hex_ in view.hexes.values():
        for world in hex_.worlds.values():
            if world.owner and not world.hidden:
                held[world.owner].append(world)
    return held


def standing(rules: Rules, view: View, worlds: Sequence[World]) -> dict[str, Decimal]:
    kinds = [each.kind for world in worlds for each in world.improvements]
    return {
        "Worlds": Decimal(len(worlds)),
        "Hexes": Decimal(len({world.hex for world in worlds})),
        "Income": total(_earns(rules, view, world) for world in worlds),
        "Factories": Decimal(kinds.count(Facility.MF)),
        "Shipyards": Decimal(kinds.count(Facility.SY)),
    }


def profile(rules: Rules, view: View, worlds: Sequence[World]) -> list[Table]:
    ranked = sorted(worlds, key=lambda world: (-IMPORTANCE[world.status], world.name, world.hex))
    seats = (WorldClass.NATIONAL_CAPITAL, WorldClass.REGIONAL_CAPITAL)
    capitals = Table(
        "Capitals",
        ("World", "Hex", "Class"),
        [(world.name, world.hex, str(world.status)) for world in ranked if world.status in seats],
    )
    works = Table(
        "Industry",
        ("World", "Hex", "Improvements", "RP a turn"),
        [
            (world.name, world.hex, industry(world.improvements), _earns(rules, view, world))
            for world in ranked
            if world.improvements
        ],
        note="; ".join(f"{kind.name}: {kind}" for kind in Facility) + ".",
    )
    return [table for table in (capitals, works) if table.rows]


def _earns(rules: Rules, view: View, world: World) -> Decimal:
    if hex_stoppage(view.hexes[world.hex], view.turn):
        return Decimal(0)
    output = world_output(rules, world)
    for each in world.improvements:
        if each.offline_until >= view.turn:
            output -= revenue(rules, each)
    return output - cents(output * loss_percent(rules, world.outage, view.turn) / 100)
