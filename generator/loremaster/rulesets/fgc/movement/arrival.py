"""The end of each order's journey: landing, going on next turn, or starting an attack."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from loremaster.core.events import Verdict
from loremaster.rulesets.fgc.arms import has_ground_fp, has_space_fp, has_warships
from loremaster.rulesets.fgc.events.movement import Ending, Journey, Travelled
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.mission import Entry, Mission
from loremaster.rulesets.fgc.movement.force import Force
from loremaster.rulesets.fgc.orders.march import force_name
from loremaster.rulesets.fgc.orders.move import MovePlan
from loremaster.rulesets.fgc.orders.raid import unfit_to_raid
from loremaster.rulesets.fgc.orders.strike import Purpose, StrikePlan
from loremaster.rulesets.fgc.state import Unit, World
from loremaster.rulesets.fgc.words import Objective, Operation, WorldClass

_BEST_FIRST = (
    WorldClass.NATIONAL_CAPITAL,
    WorldClass.REGIONAL_CAPITAL,
    WorldClass.ZONE,
    WorldClass.CONTROL,
    WorldClass.MEMBER,
)
_RAID_OBJECTIVES = {
    Purpose.RESOURCES: Objective.RESOURCES,
    Purpose.RECON: Objective.RECON,
    Purpose.DESTROY: Objective.DESTROY,
}


class Arrivals:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._best: dict[tuple[str, str], str | None] = {}

    def end_move(self, plan: MovePlan, forces: Sequence[Force]) -> None:
        for force in forces:
            self._land(force)
        going_on = [force for force in forces if not (force.halted or force.arrived)]
        self._carry(plan, going_on)
        if all(force.halted for force in forces):
            verdict = Verdict.FAILED
        elif any(force.halted for force in forces):
            verdict = Verdict.PARTLY
        else:
            verdict = Verdict.UNDER_WAY if going_on else Verdict.DONE
        event = Travelled(place=plan.hex, journeys=self._told(forces), by_circuit=plan.by_circuit)
        self._game.report(plan, verdict, event)

    def start_attack(self, plan: StrikePlan, forces: Sequence[Force]) -> None:
        arrived = [force for force in forces if force.arrived]
        units = sorted((unit for force in arrived for unit in force.units), key=lambda u: u.id)
        goes_ahead = self._can_attack(plan, units)
        if goes_ahead:
            self._game.missions.append(self._mission(plan, arrived, units))
        for force in forces:
            if force.arrived and not goes_ahead:
                force.fall_back(Ending.LEFT_BEHIND)
            if force.halted:
                self._land(force)
        # An uneventful approach is not worth a paragraph before the account of the fight.
        if any(
            force.halted or force.seen_in or force.fought_in or force.found_in for force in forces
        ):
            verdict = Verdict.UNDER_WAY if goes_ahead else Verdict.FAILED
            self._game.report(plan, verdict, Travelled(place=plan.hex, journeys=self._told(forces)))

    def _can_attack(self, plan: StrikePlan, units: Sequence[Unit]) -> bool:
        station = bool(plan.world and self._game.worlds[plan.world].station)
        if plan.purpose:
            return not unfit_to_raid(self._game.rules, plan.purpose, plan.facility, units, station)
        if plan.aim.objective == Objective.HUNT:
            return bool(units)
        if plan.aim.objective == Objective.BOMBARDMENT:
            return has_warships(units)
        return has_ground_fp(units, station) if plan.world else has_space_fp(units)

    def _mission(self, plan: StrikePlan, forces: Sequence[Force], units: list[Unit]) -> Mission:
        """Parts that came by different ways will leave by that of the strongest."""

        def rank(force: Force) -> tuple[Decimal, int]:
            way = f"{plan.key} from {force.column.route[0]}"
            lot = self._game.covert.lot("way home", way, role=plan.faction)
            return self._game.strength(force.units), lot

        main = max(forces, key=rank)
        # Hunters who wait where they are stay on their world, where their own hunters find them.
        waiting = plan.aim.objective == Objective.HUNT and len(main.column.route) == 1
        for unit in () if waiting else units:
            unit.world = None
        pirate = Entry.PIRATE if main.unseen else Entry.FAILED_PIRATE
        openly = Entry.INFILTRATED if all(unit.team for unit in units) else Entry.OPEN
        return Mission(
            plan=plan,
            operation=plan.operation,
            objective=_objective(plan),
            hex=plan.hex,
            world=plan.world,
            facility=plan.facility,
            units=units,
            route=list(main.column.route),
            home={id_: world for force in forces for id_, world in force.home.items()},
            entry=pirate if plan.pirate else openly,
            standing=plan.standing,
        )

    def _land(self, force: Force) -> None:
        named = self._game.worlds.get(force.plan.world or "")
        for unit in force.units:
            if force.arrived and named and force.territory.welcomes(named.owner):
                unit.world = named.id
            elif force.hex == force.column.route[0] and force.home[unit.id]:
                unit.world = force.home[unit.id]
            else:
                unit.world = self._best_world(force.faction, force.hex)

    def _best_world(self, faction: str, hex_id: str) -> str | None:
        def rank(world: World) -> tuple[int, int, int]:
            lot = self._game.covert.lot("landing", world.id, role=faction)
            return _BEST_FIRST.index(world.status), -len(world.improvements), lot

        if (faction, hex_id) not in self._best:
            hex_ = self._game.state.hexes.get(hex_id)
            held = [w for w in hex_.worlds.values() if w.owner == faction] if hex_ else []
            self._best[faction, hex_id] = min(held, key=rank).id if held else None
        return self._best[faction, hex_id]

    def _carry(self, plan: MovePlan, forces: Sequence[Force]) -> None:
        """Parts that have different stops still to pass go on as separate orders."""
        game = self._game
        game.state.factions[plan.faction].carried.pop(plan.carried_as, None)
        parts: dict[tuple[str, ...], list[Unit]] = defaultdict(list)
        for force in forces:
            parts[force.column.stops_left] += force.units
        goal = game.desks[plan.faction].label(plan.hex, plan.world)
        for number, (via, units) in enumerate(sorted(parts.items())):
            part = replace(plan, summary=f"Move {force_name(units)} to {goal}")
            if number:
                part.key, part.carried_as = f"{plan.key} part {number}", ""
            ids = tuple(sorted(unit.id for unit in units))
            game.carry(part, plan.pinned.model_copy(update={"move": ids, "via": via}))

    def _told(self, forces: Sequence[Force]) -> tuple[Journey, ...]:
        return tuple(self._journey(force) for force in forces)

    def _journey(self, force: Force) -> Journey:
        goal = Ending.ATTACKING if force.plan.operation else Ending.ARRIVED
        # A guest may be standing on a world that is hidden from it.
        known = self._game.desks[force.faction].worlds
        world = next((known[unit.world] for unit in force.units if unit.world in known), None)
        return Journey(
            force=force.name,
            route=force.column.route[1 : force.steps + 1],
            ending=force.halted or (goal if force.arrived else Ending.UNDER_WAY),
            hex=force.hex,
            landed_on=world.name if world else "",
            fought_in=tuple(force.fought_in),
            seen_in=tuple(dict.fromkeys(force.seen_in)),
            found_in=force.found_in,
        )


def _objective(plan: StrikePlan) -> Objective:
    if plan.aim.objective:
        return plan.aim.objective
    if plan.purpose:
        return _RAID_OBJECTIVES[plan.purpose]
    if plan.operation == Operation.INVASION:
        return Objective.CONQUEST
    return Objective.GROUND_BATTLE if plan.world else Objective.NAVAL_BATTLE
