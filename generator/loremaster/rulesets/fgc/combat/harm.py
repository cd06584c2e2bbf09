"""Damage that no exchange of fire deals: bombardment, warheads, and running a blockade."""

from collections.abc import Sequence
from decimal import Decimal

from loremaster.core.amounts import cents, split, total
from loremaster.rulesets.fgc.combat.fights import Fight, Member, units_of
from loremaster.rulesets.fgc.combat.losses import control_damage, counting, exists, wound
from loremaster.rulesets.fgc.combat.sinking import leave_wreck, mourn
from loremaster.rulesets.fgc.events.navy import WreckWork
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.state import Unit


def apportion(game: Game, units: Sequence[Unit], damage: Decimal) -> dict[str, Decimal]:
    """Spread damage by strength, as the base FP that each unit loses. Any excess is lost."""
    strengths = {unit.id: game.rules.strength(unit) for unit in units}
    damage = min(cents(damage), total(strengths.values()))
    shares = split(damage, strengths, lambda id_: game.lot("damage", id_))
    return {u.id: cents(u.fp * shares[u.id] / strengths[u.id]) for u in units if shares[u.id]}


def hurt(
    game: Game, fight: Fight, members: Sequence[Member], damage: Decimal, reason: str, rule: str
) -> None:
    losses = apportion(game, units_of(members), damage)
    for member in (member for member in members if member.unit.id in losses):
        unit, loss = member.unit, losses[member.unit.id]
        before = unit.model_copy(deep=True)
        with counting(game, member):
            sunk = wound(game, unit, loss, reason, rule)
            fight.damage += game.rules.strength(before) - game.rules.strength(unit)
            control_damage(game, unit, loss)
        member.fought, member.closing_fp = True, unit.fp
        mourn(game, fight, member, before, sunk)


def skirmish(
    game: Game, units: Sequence[Unit], damage: Decimal, hex_id: str, reason: str, rule: str
) -> None:
    """Outside any fight, so there is no salvage and the public hears nothing."""
    units = [unit for unit in units if exists(game, unit)]
    losses = apportion(game, units, damage)
    for unit in (unit for unit in units if unit.id in losses):
        before = unit.model_copy(deep=True)
        sunk = wound(game, unit, losses[unit.id], reason, rule)
        control_damage(game, unit, losses[unit.id])
        for hull in sunk if before.mobility.warship else ():
            roll = game.throw("wreck", hex_id, unit.faction)
            if roll.total >= game.rules.navy.wrecks.from_roll:
                leave_wreck(game, hex_id, before, hull)
                event = WreckWork(place=hex_id, what="left", ship=hull.name, roll=roll)
                game.journal.tell(unit.faction, event)
