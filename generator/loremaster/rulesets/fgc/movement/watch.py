"""What hosts see of forces in their space (fgc.move.hostile, fgc.move.allied)."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from loremaster.core.amounts import total
from loremaster.core.events import UNKNOWN
from loremaster.rulesets.fgc.combat.losses import exists
from loremaster.rulesets.fgc.events.movement import Crossing, Guests, Intruders
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.movement.force import Force
from loremaster.rulesets.fgc.movement.territory import Footing
from loremaster.rulesets.fgc.navy.cordon import blockade_force
from loremaster.rulesets.fgc.state import Sighting, Unit
from loremaster.rulesets.fgc.words import Stealth

Seen = dict[str, dict[str, Decimal]]
"""Strengths by hex, then by unit, so that a unit which passes twice counts once."""


class Watch:
    """Hosts are told totals, so they cannot tell how a force was divided into units or orders."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._seen: dict[tuple[str, str, bool], Seen] = defaultdict(lambda: defaultdict(dict))
        self._units: dict[str, Unit] = {}

    def note(self, force: Force) -> bool:
        """Record a force that has just entered a hex. Returns whether it can be attacked there."""
        footing, hosts = force.territory.reception(force.hex)
        hostile = footing == Footing.HOSTILE
        if force.hidden and not self._discovers(force, hosts):
            return False
        # What the target of an attack sees is for the fight to tell.
        if hostile and force.arrived and (force.unseen or force.plan.operation):
            return False
        strengths = {unit.id: self._game.rules.strength(unit) for unit in force.units}
        self._units |= {unit.id: unit for unit in force.units}
        for host in hosts:
            visitor = force.shown if hostile else force.faction
            self._seen[host, visitor, hostile][force.hex] |= strengths
        if hostile:
            force.seen_in.append(force.hex)
        return hostile

    def _discovers(self, force: Force, hosts: Sequence[str]) -> bool:
        """One roll for each foreign hex (fgc.move.clandestine, r.clandestine)."""
        game, table = self._game, self._game.rules.tactics.clandestine
        blockade = blockade_force(game.state, force.hex, force.faction)
        if force.plan.stealth == Stealth.IMPROVED or not (hosts or blockade):
            return False
        # As the turn opened, so that the order in which forces move cannot matter.
        local = (unit for host in hosts for unit in game.desks[host].own.units.values())
        watched = any(u.hex == force.hex and u.mobility.jumps and u.in_line for u in local)
        bonus = table.mobile_unit * (watched or bool(blockade)) + table.blockade * bool(blockade)
        place = f"{force.hex} {force.column.units[0]}"
        if game.throw("clandestine", place, force.faction).total + bonus >= table.found_from:
            force.found_in = force.hex
        return not force.hidden

    def tell_hosts(self) -> None:
        totals: dict[tuple[str, str, str], list[Crossing]] = defaultdict(list)
        for (host, visitor, hostile), seen in sorted(self._seen.items()):
            crossings = [c for h, units in seen.items() for c in self._crossings(h, units)]
            event = (Intruders if hostile else Guests)(
                place=crossings[0].hex,
                factions=() if visitor == UNKNOWN else (visitor,),
                visitor=visitor,
                crossings=tuple(crossings),
            )
            self._game.journal.tell(host, event)
            for crossing in crossings if visitor != UNKNOWN else ():
                totals[host, visitor, crossing.hex].append(crossing)
        for (host, visitor, hex_id), crossings in totals.items():
            stopped = [crossing for crossing in crossings if crossing.stopped]
            sighting = Sighting(
                turn=self._game.turn,
                hex=hex_id,
                faction=visitor,
                fp=total(crossing.fp for crossing in stopped or crossings),
                how="arriving" if stopped else "passing through",
            )
            self._game.see(host, sighting)

    def _crossings(self, hex_id: str, seen: dict[str, Decimal]) -> list[Crossing]:
        units = (self._units[id_] for id_ in seen)
        here = {unit.id for unit in units if unit.hex == hex_id and exists(self._game, unit)}
        return [
            Crossing(hex=hex_id, fp=total(seen[id_] for id_ in ids), stopped=stopped)
            for stopped, ids in ((False, seen.keys() - here), (True, here))
            if ids
        ]
