"""What happens to ships: survival rolls, fuel hits and boarding."""

from collections.abc import Sequence
from decimal import Decimal

from loremaster.core.amounts import cents, total
from loremaster.rulesets.fgc.combat.engagement import Blow, Party
from loremaster.rulesets.fgc.combat.exchange import resolve_exchange, salvage_from, salvageable
from loremaster.rulesets.fgc.combat.fights import Fight, Member, Side, marines, units_of
from loremaster.rulesets.fgc.combat.losses import counting, escorts, wound
from loremaster.rulesets.fgc.combat.sinking import mourn, sink
from loremaster.rulesets.fgc.combat.surrender import add_prize
from loremaster.rulesets.fgc.combat.theatre import scene
from loremaster.rulesets.fgc.combat.volley import Arena, Combatant, Volley
from loremaster.rulesets.fgc.events.combat import Happening
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.rules.combat import Feat
from loremaster.rulesets.fgc.state import Hull, Unit


def strike(game: Game, fight: Fight, blows: Sequence[Blow]) -> None:
    """Take the losses. Each WarShip that is hurt rolls for its hull (fgc.naval.survival)."""
    where = scene(game, fight)
    landing = [blow for blow in blows if blow.lost or blow.captured]
    # The order of the rolls numbers them in public, so it must say nothing of unit ids.
    flotillas = [blow for blow in landing if blow.member.unit.hulls]
    flotillas.sort(key=lambda blow: fight.cup.lot("flotilla", blow.member.unit.id))
    for blow in flotillas + [blow for blow in landing if not blow.member.unit.hulls]:
        unit = blow.member.unit
        before, taken = unit.model_copy(deep=True) if unit.hulls else unit, []
        with counting(game, blow.member):
            sunk = _take_damage(game, fight, blow) if unit.fp and blow.lost else []
            if unit.fp and blow.captured:
                reason = f"Captured by the enemy at {where}"
                taken = wound(game, unit, blow.captured, reason, "fgc.combat.crit-check")
        mourn(game, fight, blow.member, before, sunk)
        for hull in taken:
            fight.note(Happening.SHIP_LOST, [unit.faction], name=_name(fight, blow.side, hull))


def _take_damage(game: Game, fight: Fight, blow: Blow) -> list[Hull]:
    unit = blow.member.unit
    reason, rule = f"Lost at {scene(game, fight)}", "fgc.combat.simple"
    if not (unit.hulls and unit.mobility.warship and blow.lost < unit.fp and blow.volley.roll):
        return wound(game, unit, blow.lost, reason, rule)
    roll = fight.cup.roll("warship survival", unit.faction)
    hit = roll.total <= game.rules.combat.hull_hit_to
    _, hull = min(enumerate(unit.hulls), key=lambda each: _lot(fight, unit, each[0]))
    sunk = wound(game, unit, blow.lost, reason, rule, first=hull if hit else None)
    skill = game.rules.forces.skill[unit.skill]
    afloat = {"fp": cents(hull.fp * skill), "escort_fp": cents(escorts(unit) * skill)}
    left = {} if fight.hides(blow.side) else afloat
    what = Happening.HULL_HIT if hit else Happening.HULL_SCREENED
    fight.note(what, [unit.faction], name=_name(fight, blow.side, hull), roll=roll, **left)
    return sunk


def boarders(game: Game, fight: Fight, party: Party) -> Decimal:
    shuttle = game.rules.combat.boarding.shuttle
    flown = total(u.shuttles * shuttle[u.tech] for u in units_of(party.slices) if u.fp)
    return cents(flown) + game.strength(units_of(marines(fight.present(party.side))))


def carry_out_feats(game: Game, fight: Fight, party: Party, volley: Volley) -> list[Blow]:
    """Fuel hits and boardings, against ships that the exchange left. Returns marines' losses."""
    blows = []
    for enemy in party.enemies:
        for effect in volley.effects(against=enemy.role):
            if effect.feat in (None, Feat.RETREAT):
                continue
            target = _pick(fight, enemy, largest=effect.feat != Feat.BOARD_SMALLEST)
            if target and effect.feat == Feat.FUEL_HIT:
                _fuel_hit(game, fight, volley, enemy.side, *target)
            elif target and boarders(game, fight, party):
                blows += _board(game, fight, party, enemy.side, *target)
    return blows


def _pick(fight: Fight, party: Party, *, largest: bool) -> tuple[Member, Hull] | None:
    """By hull FP, then by lot (r.craft)."""
    ships = {
        (-hull.fp if largest else hull.fp, _lot(fight, member.unit, index)): (member, hull)
        for member in party.slices
        for index, hull in enumerate(member.unit.hulls)
        if member.unit.fp and hull.fp
    }
    return ships[min(ships)] if ships else None


def _fuel_hit(
    game: Game, fight: Fight, volley: Volley, victim: Side, member: Member, hull: Hull
) -> None:
    unit, name = member.unit, _name(fight, victim, hull)
    roll = fight.cup.roll("fuel hit", volley.role)
    fight.note(Happening.FUEL_HIT, [unit.faction], name=name, roll=roll)
    if roll.total >= game.rules.combat.criticals.fuel_hit_from:
        sink(game, fight, member, hull, f"Lost at {scene(game, fight)}", "fgc.combat.crit-aero")


def _board(
    game: Game, fight: Fight, party: Party, victim: Side, member: Member, hull: Hull
) -> list[Blow]:
    """One exchange without events, won only if every defender falls (r.boarding)."""
    owner = member.unit.faction
    storming = marines(fight.present(party.side))
    guards = [each for each in marines(fight.present(victim)) if each.unit.faction == owner]
    attack = boarders(game, fight, party)
    defence = game.rules.combat.boarding.crew + game.strength(units_of(guards))
    exchange = resolve_exchange(
        game.rules,
        fight.cup,
        Arena.BOARDING,
        [
            Combatant(role=party.role, fp=attack, exposed=attack, enemies=(owner,)),
            Combatant(
                role=owner, fp=defence, exposed=defence, enemies=(party.role,), defending=True
            ),
        ],
    )
    fight.exchanges.append(exchange)
    boarding, crew = exchange.volleys
    # The crew's FP are notional and leave no wreck, so only the marines' share counts.
    notional = salvage_from(game.rules, crew) * game.rules.combat.boarding.crew / defence
    fight.damage += salvageable(game.rules, exchange) - cents(notional)
    blows = [
        Blow(side, each, volley, cents(each.unit.fp * volley.lost / volley.fp))
        for side, squad, volley in ((party.side, storming, boarding), (victim, guards, crew))
        for each in squad
    ]
    for blow in blows:
        blow.member.fought = True
    strike(game, fight, blows)
    taken = crew.destroyed and not boarding.destroyed
    what = Happening.SHIP_TAKEN if taken else Happening.BOARDERS_REPELLED
    fight.note(what, [owner], name=_name(fight, victim, hull))
    if taken:
        with counting(game, member):
            _seize(game, fight, party.side, member.unit, hull)
    return blows


def _seize(game: Game, fight: Fight, captor: Side, unit: Unit, hull: Hull) -> None:
    where, rule = scene(game, fight), "fgc.combat.boarding"
    prize = Unit(
        name=hull.name,
        type=hull.design or unit.type,
        arm=unit.arm,
        mobility=unit.mobility,
        tech=unit.tech,
        fp=hull.fp,
        full_fp=hull.full_fp,
        hulls=[hull.model_copy()],
        hex=fight.hex,
    )
    origin = f"boarded {unit.id} {len(unit.hulls)}"
    wound(game, unit, hull.fp, f"Boarded and taken at {where}", rule, first=hull)
    add_prize(game, fight, captor, prize, origin, f"Boarded and taken at {where}", rule)


def _lot(fight: Fight, unit: Unit, index: int) -> int:
    return fight.cup.lot("hull", f"{unit.id} {index}")


def _name(fight: Fight, side: Side, hull: Hull) -> str:
    return "" if fight.hides(side) else hull.name
