"""WarShips against the ground, during a fight and for its own sake."""

from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from decimal import Decimal

from loremaster.core.amounts import percent_of, total
from loremaster.core.events import Event, Verdict
from loremaster.rulesets.fgc.arms import has_warships
from loremaster.rulesets.fgc.combat.exchange import rounded
from loremaster.rulesets.fgc.combat.fights import (
    Fight,
    Member,
    Side,
    craft,
    factions_in,
    missions_for,
    units_of,
)
from loremaster.rulesets.fgc.combat.harm import hurt
from loremaster.rulesets.fgc.combat.interdiction import LANDINGS, screen
from loremaster.rulesets.fgc.combat.saved import Leaving
from loremaster.rulesets.fgc.comms.saved import HpgStatus
from loremaster.rulesets.fgc.comms.stations import set_station
from loremaster.rulesets.fgc.events.combat import Happening
from loremaster.rulesets.fgc.events.tactics import Bombarded
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.base import Plan
from loremaster.rulesets.fgc.orders.strike import StrikePlan
from loremaster.rulesets.fgc.rules.options import Scatter
from loremaster.rulesets.fgc.state import World
from loremaster.rulesets.fgc.words import Facility, Objective, so_many


def bombard_troops(game: Game, fights: Sequence[Fight], busy: Container[str]) -> None:
    """All roll, and then all the damage falls (fgc.order.tactical-bombardment, r.tactical)."""
    table = game.rules.tactics.bombardment
    falling: dict[tuple[Fight, Side], Decimal] = defaultdict(Decimal)
    shelled: set[Side] = set()
    for fight in (fight for fight in fights if fight.action in LANDINGS):
        for side in fight.sides:
            ships = [
                member
                for member in fight.ready(fight.holding(side))
                if member.unit.mobility.warship
                and member.standing.orbital_fire
                and member.unit.id not in busy
            ]
            targets = [enemy for enemy in side.enemies if fight.landed(fight.present(enemy))]
            if not targets or any(screen(fight, enemy) for enemy in side.enemies):
                continue
            hulls = total(total(h.fp for h in m.unit.hulls) or m.unit.fp for m in ships)
            target = max(targets, key=lambda enemy: _ashore(game, fight, enemy))
            for _ in range(int(hulls // table.fp_per_roll)):
                roll = fight.cup.roll("orbital fire", side.role)
                fight.note(Happening.BOMBARDS, factions_in(ships), roll=roll)
                falling[fight, target] += roll.total
                shelled.add(target)
                if roll.total <= table.friendly_fire_to and fight.landed(fight.present(side)):
                    stray = fight.cup.roll("friendly fire", side.role)
                    fight.note(Happening.FRIENDLY_FIRE, side.factions, roll=stray)
                    falling[fight, side] += stray.total
                for member in ships:
                    member.fought, member.closing_fp = True, member.unit.fp
    for (fight, side), damage in falling.items():
        landed = fight.landed(fight.present(side))
        if side.standing.scatter and side in shelled:
            damage = min(damage, _scatter(game, fight, side, landed))
        hurt(game, fight, landed, damage, "Bombarded from orbit", "fgc.order.tactical-bombardment")


def _ashore(game: Game, fight: Fight, side: Side) -> tuple[Decimal, int]:
    strength = game.strength(units_of(fight.landed(fight.present(side))))
    return strength, fight.cup.lot("bombarded", side.role)


def _scatter(game: Game, fight: Fight, side: Side, landed: Sequence[Member]) -> Decimal:
    """Returns the most that they can lose (fgc.order.scatter, r.scatter)."""
    figure = game.rules.tactics.bombardment.scatter
    roll, astray = (fight.cup.roll(purpose, side.role) for purpose in ("scatter", "astray"))
    times = game.rules.options.scatter == Scatter.TIMES
    percent = Decimal(roll.total * figure if times else roll.total + figure)
    most = rounded(game.rules, percent_of(game.strength(units_of(landed)), percent))
    fight.note(Happening.SCATTERS, factions_in(landed), roll=roll, percent=percent, fp=most)
    fight.note(Happening.OUT_OF_POSITION, factions_in(landed), roll=astray)
    for member in landed:
        game.sidelined[member.unit.id][fight.round + 1] += astray.total
    return most


def bombard_worlds(game: Game, fights: Sequence[Fight]) -> list[tuple[Plan, Verdict, Event]]:
    """Returns the outcomes, to be told after the fights' (fgc.order.general-bombardment)."""
    outcomes: list[tuple[Plan, Verdict, Event]] = []
    for fight, mission, side in missions_for(fights, Objective.BOMBARDMENT):
        plan, world = mission.plan, game.worlds[mission.world or ""]
        assert isinstance(plan, StrikePlan)
        if not (has_warships(mission.units) and _has_the_sky(game, fight, side)):
            event = Bombarded(place=world.hex, world=world.name, by=plan.faction, roll=None)
            outcomes.append((plan, Verdict.FAILED, event))
            continue
        outcomes.append((plan, Verdict.DONE, lay_waste(game, world, plan.faction)))
        if plan.aim.hpg and game.rules.comms.in_play:
            set_station(game, world, HpgStatus.DESTROYED)
    return outcomes


def _has_the_sky(game: Game, fight: Fight, side: Side) -> bool:
    """It was not routed, and every interdiction against it has lost enough to break."""

    def broken(enemy: Side) -> bool:
        line = [member for member in craft(enemy.members) if member.standing.interdict]
        lost = total(member.lost_with_skill for member in line)
        opening = lost + game.strength(units_of(line))
        return lost >= percent_of(opening, game.rules.combat.interdiction.breaks_at)

    routed = any(member.leaving == Leaving.ROUTED for member in side.members)
    return not routed and all(broken(enemy) for enemy in side.enemies if not enemy.attacking)


def lay_waste(game: Game, world: World, by: str | None) -> Bombarded:
    """By WarShips, or by enough warheads, which no station survives (r.bombardment)."""
    roll = game.open.roll("bombardment", world.id, role=by or "", dice=2, sides=6)
    razed = roll.total >= game.rules.tactics.bombardment.destroys_from
    kinds = Counter(each.kind for each in world.improvements) if razed else Counter()
    if razed:
        world.improvements = []
    else:
        terrorize(game, world.hex, roll.total)
    if world.station and (razed or not by):
        game.doomed.add(world.id)
    event = Bombarded(
        place=world.hex,
        factions=tuple(filter(None, (by, world.owner))),
        world=world.name,
        by=by,
        roll=roll,
        turns=0 if razed else roll.total,
        destroyed=tuple(so_many(kinds[kind], kind) for kind in Facility if kinds[kind]),
        station=world.id in game.doomed,
    )
    game.journal.announce(event)
    return event


def terrorize(game: Game, hex_id: str, turns: int) -> None:
    """Overlaps keep the later end (r.timers)."""
    if hex_ := game.state.hexes.get(hex_id):
        hex_.terrorized_until = max(hex_.terrorized_until, game.turn + turns)
