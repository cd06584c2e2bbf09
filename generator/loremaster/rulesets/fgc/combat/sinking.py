"""Ships that are lost in a fight, and the wrecks that they leave."""

from collections.abc import Sequence
from decimal import Decimal

from loremaster.core.amounts import ZERO, cents, total
from loremaster.rulesets.fgc.combat.fights import Fight, Member, craft, units_of
from loremaster.rulesets.fgc.combat.losses import counting, wound
from loremaster.rulesets.fgc.events.combat import Happening
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.navy.saved import Wreck
from loremaster.rulesets.fgc.standing import Scuttle
from loremaster.rulesets.fgc.state import Hull, Unit


def ship_name(fight: Fight, member: Member, hull: Hull) -> str:
    hidden = any(fight.hides(side) and member in side.members for side in fight.sides)
    return "" if hidden else hull.name


def mourn(game: Game, fight: Fight, member: Member, before: Unit, sunk: Sequence[Hull]) -> None:
    """`before` is their unit as it was. A hull that can be recovered is no salvage (r.salvage)."""
    table = game.rules.navy.wrecks
    for hull in sunk:
        who, name = [before.faction], ship_name(fight, member, hull)
        fight.note(Happening.SHIP_LOST, who, name=name)
        if not before.mobility.warship:
            continue
        roll = fight.cup.roll("wreck", before.faction)
        bonus = table.megamek if fight.exchanges and fight.exchanges[-1].played else 0
        what = Happening.WRECK if roll.total + bonus >= table.from_roll else Happening.TOTAL_LOSS
        fight.note(what, who, name=name, roll=roll, modifier=bonus)
        if what == Happening.WRECK:
            leave_wreck(game, fight.hex, before, hull)
            worth = cents(hull.damage * game.rules.forces.skill[before.skill])
            fight.damage = max(ZERO, fight.damage - worth)


def sink(game: Game, fight: Fight, member: Member, hull: Hull, reason: str, rule: str) -> Decimal:
    """Destroy one ship outright. Returns the FP, with skill, that it had."""
    unit, before = member.unit, member.unit.model_copy(deep=True)
    with counting(game, member):
        sunk = wound(game, unit, hull.fp, reason, rule, first=hull)
    member.fought, member.closing_fp = True, unit.fp
    lost = game.rules.strength(before) - game.rules.strength(unit)
    fight.damage += lost
    mourn(game, fight, member, before, sunk)
    return lost


def leave_wreck(game: Game, hex_id: str, unit: Unit, hull: Hull) -> None:
    """Each of a flotilla's ships takes an equal share of its escorts."""
    size = hull.full_fp
    escorts = max(ZERO, unit.full_fp - total(each.full_fp for each in unit.hulls))
    if size:
        game.state.wrecks[f"w-{game.lot('wreck id', unit.id):064x}"[:10]] = Wreck(
            hex=hex_id,
            name=hull.name,
            design=hull.design,
            collars=hull.collars,
            mobility=unit.mobility,
            tech=unit.tech,
            hull_fp=size,
            flotilla_fp=size + cents(escorts / len(unit.hulls)),
        )


def scuttle_ships(game: Game, fight: Fight) -> None:
    """Before a round is fought. It leaves a sure wreck, and no other salvage (r.wreck)."""
    doomed = []
    for side in fight.sides:
        own = craft(fight.present(side))
        enemy = game.strength(m.unit for each in side.enemies for m in craft(fight.present(each)))
        outnumbered = enemy >= game.rules.navy.wrecks.outnumbered * game.strength(units_of(own))
        wishes = (Scuttle.AT_ONCE, Scuttle.OUTNUMBERED) if outnumbered else (Scuttle.AT_ONCE,)
        ships = (m for m in own if m.unit.mobility.warship and m.unit.hulls and side.enemies)
        doomed += [member for member in ships if member.standing.scuttle_when in wishes]
    for member in sorted(doomed, key=lambda member: fight.cup.lot("scuttling", member.unit.id)):
        for hull in member.unit.hulls:
            leave_wreck(game, fight.hex, member.unit, hull)
            fight.note(Happening.SCUTTLED, [member.unit.faction], name=hull.name)
        with counting(game, member):
            game.remove_unit(member.unit, "Scuttled", "fgc.naval.scuttle-combat")
        member.fought, member.closing_fp = True, ZERO
