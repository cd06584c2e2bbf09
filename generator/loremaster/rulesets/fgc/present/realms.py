"""What the public map says of each faction. It reads the same from any view."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from loremaster.core.amounts import cents, total
from loremaster.core.presentation import Table
from loremaster.rulesets.fgc.comms.outages import loss_percent
from loremaster.rulesets.fgc.economy.income import hex_stoppage, revenue, world_output
from loremaster.rulesets.fgc.phrases import industry
from loremaster.rulesets.fgc.present.atlas import IMPORTANCE
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Hex, World
from loremaster.rulesets.fgc.view import View
from loremaster.rulesets.fgc.words import Facility, WorldClass


class Stake(NamedTuple):
    """What one faction openly holds in one hex."""

    owner: str
    worlds: int
    income: Decimal
    factories: int
    shipyards: int


def stakes_in(rules: Rules, hex_: Hex, turn: int) -> list[Stake]:
    stakes = []
    for owner in hex_.owners:
        worlds = [w for w in hex_.worlds.values() if w.owner == owner and not w.hidden]
        kinds = [each.kind for world in worlds for each in world.improvements]
        income = total(_earns(rules, hex_, world, turn) for world in worlds)
        plants = kinds.count(Facility.MF), kinds.count(Facility.SY)
        stakes.append(Stake(owner, len(worlds), income, *plants))
    return stakes


def standings(view: View, stakes: Iterable[Stake]) -> dict[str, dict[str, Decimal]]:
    held: dict[str, list[Stake]] = {id_: [] for id_ in sorted(view.factions)}
    for stake in stakes:
        held[stake.owner].append(stake)
    return {
        id_: {
            "Worlds": Decimal(sum(stake.worlds for stake in own)),
            "Hexes": Decimal(len(own)),
            "Income": total(stake.income for stake in own),
            "Factories": Decimal(sum(stake.factories for stake in own)),
            "Shipyards": Decimal(sum(stake.shipyards for stake in own)),
        }
        for id_, own in held.items()
    }


def public_holdings(view: View) -> dict[str, list[World]]:
    held: dict[str, list[World]] = {id_: [] for id_ in sorted(view.factions)}
    for hex_ in view.hexes.values():
        for world in hex_.worlds.values():
            if world.owner and not world.hidden:
                held[world.owner].append(world)
    return held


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
            (
                world.name,
                world.hex,
                industry(world.improvements),
                _earns(rules, view.hexes[world.hex], world, view.turn),
            )
            for world in ranked
            if world.improvements
        ],
        note="; ".join(f"{kind.name}: {kind}" for kind in Facility) + ".",
    )
    return [table for table in (capitals, works) if table.rows]


def _earns(rules: Rules, hex_: Hex, world: World, turn: int) -> Decimal:
    if hex_stoppage(hex_, turn):
        return Decimal(0)
    output = world_output(rules, world)
    for each in world.improvements:
        if each.offline_until >= turn:
            output -= revenue(rules, each)
    return output - cents(output * loss_percent(rules, world.outage, turn) / 100)
