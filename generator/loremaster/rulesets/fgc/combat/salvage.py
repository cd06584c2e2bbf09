"""Salvage, and the field repairs that it pays for."""

from decimal import ROUND_DOWN, Decimal

from loremaster.core.amounts import CENT, ZERO, cents, percent_of, split, total
from loremaster.rulesets.fgc.combat.exchange import rounded, salvage_percent
from loremaster.rulesets.fgc.combat.fights import Fight, Side, units_of
from loremaster.rulesets.fgc.combat.losses import mend
from loremaster.rulesets.fgc.combat.theatre import scene
from loremaster.rulesets.fgc.economy.construction import price_per_fp
from loremaster.rulesets.fgc.events.combat import Action, Result, Salvage
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.rules.combat import row
from loremaster.rulesets.fgc.standing import SalvageUse
from loremaster.rulesets.fgc.words import RP


def pay_salvage(game: Game, fight: Fight) -> None:
    """One salvaged or captured FP is 1 RP (r.salvage-unit)."""
    if fight.damage:
        fight.salvage = _roll(game, fight)
    where = scene(game, fight)
    shares = fight.salvage.shares if fight.salvage else {}
    for faction in sorted({*fight.tallies, *shares} & game.purses.keys()):
        captured = fight.tallies[faction].captured_fp if faction in fight.tallies else ZERO
        if amount := shares.get(faction, ZERO) + captured:
            fight.earned[faction] = amount
            game.purses[faction].post(RP, amount, f"Salvage at {where}", "fgc.combat.salvage")
            _repair(game, fight, faction, where)


def _roll(game: Game, fight: Fight) -> Salvage:
    rules = game.rules
    roll, played, percent = None, ZERO, rules.tactics.trial_salvage
    if not fight.honourable:
        roll = fight.cup.roll("salvage")
        played = rules.tactics.megamek.salvage if fight.played and not fight.rolled else ZERO
        percent = salvage_percent(rules, fight.operation, roll.total) + played
    amount = rounded(rules, percent_of(fight.damage, percent))
    salvage = Salvage(
        pool=fight.damage, roll=roll, played=played, percent=percent, amount=amount, shares={}
    )
    stolen = {}
    raiders = fight.sides[0] if fight.action == Action.RAID else None
    if raiders and amount and any(member.unit.fp for member in raiders.members):
        table = rules.combat.raids
        grab = fight.cup.roll("raid salvage", raiders.role)
        bonus = table.success_salvage if raiders.result == Result.WON else 0
        share = row(table.salvage, grab.total + bonus)
        stolen[raiders.commander] = min(amount, rounded(rules, percent_of(amount, share)))
        facts = {"raider_roll": grab, "raider_modifier": bonus, "raider_percent": share}
        salvage = salvage.model_copy(update=facts)
    stakes = _stakes(game, fight)
    left = amount - total(stolen.values()) if stakes else ZERO
    kept = split(left, stakes, lambda faction: fight.cup.lot("salvage", faction))
    return salvage.model_copy(update={"shares": {**stolen, **kept}})


def _stakes(game: Game, fight: Fight) -> dict[str, Decimal]:
    """The holder's side, by the FP that each of its factions committed (r.multi-side)."""
    holder = fight.conqueror or fight.owner
    side = next((side for side in fight.sides if holder in side.factions), None)
    if holder is None:
        side = _left_on_field(game, fight)
    factions = side.factions if side else ()
    stakes = {f: fp for f in factions if (fp := fight.tallies[f].committed_fp)}
    return stakes or ({holder: Decimal(1)} if holder else {})


def _left_on_field(game: Game, fight: Fight) -> Side | None:
    """With no planet's holder to claim it: a defender that survived, or else the winner."""

    def claim(side: Side) -> tuple[bool, bool, Decimal, int]:
        strength = game.strength(units_of(member for member in side.members if member.fought))
        lot = fight.cup.lot("field", side.role)
        return not side.attacking, side.record.won_last, strength, lot

    left = [side for side in fight.sides if any(m.fought and m.unit.fp for m in side.members)]
    return max(left, key=claim, default=None)


def _repair(game: Game, fight: Fight, faction: str, where: str) -> None:
    """Mend the survivors pro rata, at the usual price for their FP (fgc.repair.salvage)."""
    rules, rule = game.rules, "fgc.repair.salvage"
    needs = {
        member: min(unit.full_fp - unit.fp, percent_of(unit.full_fp, rules.combat.field_repair))
        for member in fight.members
        if (unit := member.unit).faction == faction
        and unit.fp
        and not (unit.cargo or unit.team or unit.guerrilla)
        and (member.fought or member.veteran_of_fight)
        and member.standing.salvage_use == SalvageUse.REPAIR
    }
    bill = total(fp * price_per_fp(rules, member.unit.mobility) for member, fp in needs.items())
    if not bill:
        return
    budget, spent = fight.earned[faction], ZERO
    for member, need in needs.items():
        fp = (need * min(budget, bill) / bill).quantize(CENT, ROUND_DOWN)
        member.repaired = mend(game, member.unit, fp, f"Field repairs at {where}", rule)
        spent += member.repaired * price_per_fp(rules, member.unit.mobility)
    fight.repairs[faction] = cents(spent)
    game.purses[faction].post(RP, -cents(spent), f"Field repairs at {where}", rule)
