"""Going to ground (fgc.order.guerrilla)."""

from collections.abc import Sequence
from decimal import Decimal

from loremaster.core.amounts import ZERO, split, total
from loremaster.rulesets.fgc.combat.theatre import label
from loremaster.rulesets.fgc.events.tactics import Underground
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.march import force_name
from loremaster.rulesets.fgc.standing import GoGuerrilla, Standing
from loremaster.rulesets.fgc.state import Unit, World
from loremaster.rulesets.fgc.words import Arm

RULE = "fgc.order.guerrilla"


def can_hide(world: World | None, unit: Unit, standing: Standing) -> bool:
    if world is None or world.station or standing.go_guerrilla == GoGuerrilla.NEVER:
        return False
    return unit.in_line and unit.arm == Arm.GROUND and unit.world == world.id


def go_to_ground(game: Game, units: Sequence[Unit]) -> None:
    """These are all on one world."""
    for faction in sorted({unit.faction for unit in units}):
        own = [unit for unit in units if unit.faction == faction]
        hex_id, before, name = own[0].hex, total(unit.fp for unit in own), force_name(own)
        roll = game.throw("going to ground", hex_id, faction, dice=1)
        room = game.rules.tactics.guerrillas.most - total(u.fp for u in band(game, faction, hex_id))
        left = max(ZERO, min(before - roll.total, room))
        for unit in own:
            unit.guerrilla = True
        resize(game, own, left, "Lost in going to ground", RULE)
        where = label(game, hex_id, own[0].world)
        event = Underground(
            place=hex_id,
            what="hid",
            where=where,
            force=name,
            roll=roll,
            change=left - before,
            fp=left,
        )
        game.journal.tell(faction, event)


def band(game: Game, faction: str, hex_id: str) -> list[Unit]:
    units = sorted(game.state.factions[faction].units.items())
    return [unit for _, unit in units if unit.guerrilla and unit.hex == hex_id]


def resize(game: Game, units: Sequence[Unit], fp: Decimal, reason: str, rule: str) -> None:
    """Bring them to this many FP in all, each in proportion."""
    shares = split(fp, {u.id: u.fp for u in units}, lambda id_: game.lot("guerrillas", id_))
    for unit in units:
        unit.full_fp = max(unit.full_fp, shares[unit.id])
        game.change_fp(unit, shares[unit.id] - unit.fp, reason, rule)
