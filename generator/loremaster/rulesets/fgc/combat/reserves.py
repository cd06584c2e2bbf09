"""Forces that are called to a fight (fgc.move.offensive-reserve and the rest, r.reserves)."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from loremaster.core import hexgrid
from loremaster.core.amounts import ZERO, cents, percent_of
from loremaster.core.events import Verdict
from loremaster.core.names import listing
from loremaster.rulesets.fgc.combat.debrief import places
from loremaster.rulesets.fgc.combat.fights import Fight, Side
from loremaster.rulesets.fgc.combat.losses import exists
from loremaster.rulesets.fgc.combat.refuge import go_home
from loremaster.rulesets.fgc.combat.sides import add_side, count_in, member_for
from loremaster.rulesets.fgc.combat.theatre import Theatre
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.events.combat import Action, Happening
from loremaster.rulesets.fgc.events.tactics import Relief
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.mercenaries.payroll import unpaid
from loremaster.rulesets.fgc.movement.routes import Route
from loremaster.rulesets.fgc.movement.territory import Territory
from loremaster.rulesets.fgc.orders.march import by_hex, force_name
from loremaster.rulesets.fgc.orders.reserve import ReservePlan, relief_route
from loremaster.rulesets.fgc.relations import friendly
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import MP, Arm, Passage


@dataclass(eq=False)
class _Call:
    fight: Fight
    side: Side
    units: list[Unit]
    routes: Mapping[str, Route]
    due: int
    plan: ReservePlan | None = None


def _is_of_use(unit: Unit, fight: Fight) -> bool:
    """Ground troops can fight neither in space nor on a station (fgc.hex.station-effects)."""
    return unit.arm != Arm.GROUND or bool(fight.world and not fight.world.station)


class Reserves:
    def __init__(self, game: Game, theatre: Theatre, fights: Sequence[Fight]) -> None:
        self._game, self._theatre = game, theatre
        self._fights = [f for f in fights if f.action not in (Action.RAID, Action.TRIAL)]
        self._first_attack = {
            (fight, side): self._strength(fight, [side] if side.attacking else side.enemies)
            for fight in self._fights
            for side in fight.sides
        }
        self._waiting = game.plans_of(ReservePlan)
        self._uncalled = list(self._waiting)
        self._calls: list[_Call] = []
        self._rushed: set[str] = set()
        self._busy = {claim for plan in game.plans for claim in plan.claims}
        self._busy.update(member.unit.id for fight in fights for member in fight.members)

    def call(self) -> None:
        """At the end of a round. A side that is worst off calls first."""
        pleas = [
            (own / enemy, fight.cup.lot("plea", side.role), fight, side)
            for fight in self._fights
            for side in fight.sides
            if not fight.over and fight.exchanges and fight.ready(fight.holding(side))
            if (own := self._strength(fight, self._allies(fight, side)))
            < (enemy := self._strength(fight, side.enemies))
        ]
        for odds, _, fight, side in sorted(pleas, key=lambda plea: plea[:2]):
            if (fight, side) in self._first_attack:
                self._call_reserves(fight, side)
            if odds * self._game.rules.tactics.unplanned.odds <= 1:
                self._call_for_help(fight, side)

    def arrive(self, round_: int | None) -> None:
        """As a round begins, or with None as the turn's fighting ends."""
        for call in [each for each in self._calls if round_ is None or each.due <= round_]:
            self._calls.remove(call)
            self._arrive(call, round_ or 0)

    def stand_down(self) -> None:
        for plan in self._uncalled:
            units = self._game.desks[plan.faction].own.units
            event = Relief(what="uncalled", force=force_name([units[id_] for id_ in plan.routes]))
            self._game.report(plan, Verdict.DONE, event)

    def _strength(self, fight: Fight, sides: Iterable[Side]) -> Decimal:
        return self._game.strength(m.unit for side in sides for m in fight.present(side))

    def _is_friend(self, faction: str, side: Side) -> bool:
        return all(friendly(self._game.state, faction, other) for other in side.factions)

    def _allies(self, fight: Fight, side: Side) -> list[Side]:
        """Itself, and the friends who fight beside it under their own command."""
        return [
            other
            for other in fight.sides
            if other is side
            or (other.attacking == side.attacking and self._is_friend(other.commander, side))
        ]

    def _takes_part(self, faction: str, fight: Fight, side: Side) -> bool:
        """No one is called to attack a friend's world, or to face only friends."""
        if side.attacking and friendly(self._game.state, faction, fight.owner):
            return False
        hostile = any(not self._is_friend(faction, enemy) for enemy in side.enemies)
        return hostile and self._is_friend(faction, side)

    def _call_reserves(self, fight: Fight, side: Side) -> None:
        """Once for each hex, the largest units that fit."""
        game, room = self._game, self._first_attack[fight, side]
        if not side.attacking:
            room -= self._strength(fight, self._allies(fight, side))
        room = percent_of(room, side.standing.call_reserves or ZERO)
        plans = [
            plan
            for plan in self._waiting
            if (plan.hex, plan.offensive) == (fight.hex, side.attacking)
            and self._takes_part(plan.faction, fight, side)
        ]
        ready = [(plan, unit) for plan in plans for unit in game.units(plan.faction, plan.routes)]
        ready.sort(key=lambda p: (-game.rules.strength(p[1]), fight.cup.lot("reserve", p[1].id)))
        called: dict[ReservePlan, list[Unit]] = defaultdict(list)
        for plan, unit in ready:
            waiting = unit.hex == plan.routes[unit.id][0] and _is_of_use(unit, fight)
            if waiting and game.rules.strength(unit) <= room:
                room -= game.rules.strength(unit)
                called[plan].append(unit)
        if called:
            self._waiting = [plan for plan in self._waiting if plan not in plans]
        due = fight.round + 1 + game.rules.tactics.reserves.delay
        for plan, units in called.items():
            self._uncalled.remove(plan)
            self._calls.append(_Call(fight, side, units, plan.routes, due, plan))

    def _call_for_help(self, fight: Fight, side: Side) -> None:
        """Each friend sends from the one hex that can spare the most (fgc.move.unplanned)."""
        game = self._game
        for faction, desk in game.desks.items():
            if faction in self._rushed or not self._takes_part(faction, fight, side):
                continue
            territory = Territory.as_known(desk, Passage.ATTACK if side.attacking else Passage.MOVE)
            routes = {
                unit.id: route
                for unit in game.units(faction, sorted(desk.own.units))
                if self._can_rush(desk, unit, fight)
                and (route := relief_route(desk, territory, unit, fight.hex))
            }
            if sources := by_hex(game.units(faction, routes)):
                source = max(
                    sources,
                    key=lambda hex_id: (
                        game.strength(sources[hex_id]),
                        -hexgrid.distance(hex_id, fight.hex),
                        fight.cup.lot("source", f"{faction} {hex_id}"),
                    ),
                )
                self._rushed.add(faction)
                self._rush(fight, side, sources[source], routes)

    def _can_rush(self, desk: Desk, unit: Unit, fight: Fight) -> bool:
        if not self._game.standing(unit.faction, unit.hex, unit).emergency_reinforce:
            return False
        tied = unit.engaged or unit.blockading or unit.unpacked_at or (unit.hired and unpaid(desk))
        free = unit.in_line and not (tied or unit.id in self._busy)
        return free and unit.hex != fight.hex and _is_of_use(unit, fight)

    def _rush(
        self, fight: Fight, side: Side, units: list[Unit], routes: Mapping[str, Route]
    ) -> None:
        game, table = self._game, self._game.rules.tactics.unplanned
        faction, source = units[0].faction, units[0].hex
        purse, going, rolls, spent = game.purses[faction], [], [], ZERO
        for unit in sorted(units, key=lambda unit: (-unit.fp, unit.id)):
            rolls.append(game.throw("muster", unit.id, faction))
            cost = {MP: cents(unit.fp * (len(routes[unit.id]) - 1) * table.mp_per_fp_hex)}
            if rolls[-1].total >= table.musters_from and not purse.lacks(cost):
                purse.pay(cost, f"Rush {unit.name} to hex {fight.hex}", "fgc.move.unplanned")
                going.append(unit)
                spent += cost[MP]
        if going:
            game.state.factions[faction].stripped_until[source] = game.turn + 1
            self._theatre.attacking.update(unit.id for unit in going)
            self._calls.append(_Call(fight, side, going, routes, fight.round + 1 + table.delay))
        event = Relief(
            place=fight.hex,
            what="mustered",
            source=source,
            force=force_name(going),
            rolls=tuple(rolls),
            mp=spent,
        )
        game.journal.tell(faction, event)

    def _arrive(self, call: _Call, round_: int) -> None:
        game, theatre, fight, side = self._game, self._theatre, call.fight, call.side
        faction, name = call.units[0].faction, force_name(call.units)
        units = [unit for unit in call.units if exists(game, unit)]
        event = Relief(place=fight.hex, what="joined", force=name, round=round_)
        if units and not fight.over and fight.holding(side):
            self._join(call, units)
        else:
            held = fight.world and friendly(game.state, faction, fight.conqueror or fight.owner)
            for unit in units:
                theatre.attacking.discard(unit.id)
                if held and fight.world and fight.over:
                    theatre.place(unit, fight.hex, fight.world.id)
                else:
                    go_home(game, theatre, unit, call.routes[unit.id], unit.world)
            now_at = listing(places(game, units))
            event = Relief(place=fight.hex, what="too late", force=name, now_at=now_at)
        if call.plan:
            game.report(
                call.plan, Verdict.DONE if event.what == "joined" else Verdict.FAILED, event
            )
        else:
            game.journal.tell(faction, event)

    def _join(self, call: _Call, units: Sequence[Unit]) -> None:
        game, fight, side = self._game, call.fight, call.side
        members = fight.enlist(member_for(game, unit, fight.hex) for unit in units)
        for member in members:
            unit = member.unit
            if side.attacking:
                member.route, member.home = call.routes[unit.id], unit.world
            else:
                self._theatre.attacking.discard(unit.id)
            self._theatre.place(unit, fight.hex, None if side.attacking else fight.world_id)
        faction = units[0].faction
        own = [s for s in fight.sides if faction in s.factions and s.attacking == side.attacking]
        if own:
            own[0].members += members
        else:
            add_side(game, fight, members, side.attacking)
        count_in(game, fight, members)
        fight.note(Happening.REINFORCED, [faction])
