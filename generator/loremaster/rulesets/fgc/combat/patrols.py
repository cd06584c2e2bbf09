"""Patrols answer one attack a turn, and then go back (fgc.order.patrol, r.patrol)."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from loremaster.core.events import Verdict
from loremaster.rulesets.fgc.arms import has_space_fp
from loremaster.rulesets.fgc.combat.losses import exists
from loremaster.rulesets.fgc.combat.muster import action_of
from loremaster.rulesets.fgc.combat.refuge import go_home
from loremaster.rulesets.fgc.combat.theatre import Theatre
from loremaster.rulesets.fgc.events.combat import Action
from loremaster.rulesets.fgc.events.tactics import Relief
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.mission import Entry
from loremaster.rulesets.fgc.navy.cordon import blockade_force
from loremaster.rulesets.fgc.orders.reserve import PatrolPlan
from loremaster.rulesets.fgc.relations import friendly
from loremaster.rulesets.fgc.standing import PatrolResponse
from loremaster.rulesets.fgc.state import Unit


class _Threat(NamedTuple):
    hex: str
    world: str | None
    action: Action
    attacker: str
    strength: Decimal


class Patrols:
    def __init__(self, game: Game, theatre: Theatre) -> None:
        self._game, self._theatre = game, theatre
        self._away: list[tuple[Unit, str, str | None, str]] = []

    def respond(self) -> None:
        game = self._game
        for plan in game.plans_of(PatrolPlan):
            units = [u for u in game.units(plan.faction, plan.units) if u.hex == plan.hexes[0]]
            threat = self._choose(plan, units) if units else None
            if threat:
                self._answer(plan, units, threat)
            else:
                game.report(plan, Verdict.DONE, Relief(what="quiet"))

    def go_back(self) -> None:
        """Unless they are still fighting, or have been driven elsewhere."""
        for unit, hex_id, world, went in self._away:
            if exists(self._game, unit) and unit.in_line and unit.hex == went and not unit.engaged:
                go_home(self._game, self._theatre, unit, (hex_id, went), world)

    def _choose(self, plan: PatrolPlan, units: Sequence[Unit]) -> _Threat | None:
        game, me = self._game, plan.faction
        response = game.standing(me, plan.hexes[0], units[0]).patrol_response
        threats = [
            threat
            for threat in self._threats(plan.hexes)
            if not friendly(game.state, me, threat.attacker)
            and (
                friendly(game.state, me, game.worlds[threat.world].owner)
                if threat.world
                else has_space_fp(units)
            )
            and (
                threat.hex == plan.hexes[0]
                or not any(blockade_force(game.state, h, me) for h in plan.hexes)
            )
        ]

        def urgency(threat: _Threat) -> tuple[bool, Decimal, int]:
            at_home = response == PatrolResponse.OWN_HEX and threat.hex == plan.hexes[0]
            return at_home, threat.strength, game.lot("patrol", threat.world or threat.hex, me)

        return None if response == PatrolResponse.NEVER else max(threats, key=urgency, default=None)

    def _threats(self, hexes: Sequence[str]) -> Iterator[_Threat]:
        game = self._game
        for mission in (mission for mission in game.missions if mission.hex in hexes):
            action = action_of(mission)
            world = None if action == Action.NAVAL_BATTLE else mission.world
            unseen = action == Action.RAID and mission.entry in (Entry.PIRATE, Entry.INFILTRATED)
            if not (unseen or action == Action.TRIAL or mission.quarry is not None):
                strength = game.strength(mission.units)
                yield _Threat(mission.hex, world, action, mission.plan.faction, strength)
        for id_, invasion in sorted(game.state.invasions.items()):
            if id_ in game.worlds and (hex_id := game.worlds[id_].hex) in hexes:
                for faction, tally in sorted(invasion.tallies.items()):
                    if tally.attacking:
                        yield _Threat(hex_id, id_, Action.INVASION, faction, tally.opening_fp)

    def _answer(self, plan: PatrolPlan, units: Sequence[Unit], threat: _Threat) -> None:
        game, rolls = self._game, []
        moving = [
            unit
            for unit in units
            if unit.hex != threat.hex
            or (threat.world and unit.world != threat.world and not unit.arm.in_space)
        ]
        if moving and threat.action not in (Action.INVASION, Action.RAID):
            rolls.append(game.throw("patrol", plan.key, plan.faction))
            if rolls[0].total < game.rules.tactics.patrol_from:
                missed = Relief(place=threat.hex, what="missed", rolls=tuple(rolls))
                game.report(plan, Verdict.FAILED, missed)
                return
        for unit in moving:
            self._away.append((unit, unit.hex, unit.world, threat.hex))
            self._theatre.place(unit, threat.hex, threat.world)
            if threat.action == Action.RAID:
                self._theatre.patrolling.add(unit.id)
        event = Relief(place=threat.hex, what="responded", rolls=tuple(rolls))
        game.report(plan, Verdict.DONE, event)
