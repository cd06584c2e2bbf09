"""What hosts see of forces in their space (fgc.move.hostile, fgc.move.allied)."""

from collections import defaultdict
from decimal import Decimal

from loremaster.core.amounts import total
from loremaster.rulesets.fgc.events.movement import Crossing, Guests, Intruders
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.movement.force import Force
from loremaster.rulesets.fgc.movement.territory import Footing
from loremaster.rulesets.fgc.state import Sighting

Seen = dict[str, dict[str, Decimal]]
"""Strengths by hex, then by unit, so that a unit which passes twice counts once."""


class Watch:
    """Hosts are told totals, so they cannot tell how a force was divided into units or orders."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._seen: dict[tuple[str, str, bool], Seen] = defaultdict(lambda: defaultdict(dict))

    def note(self, force: Force) -> bool:
        """Record a force that has just entered a hex. Returns whether it can be attacked there."""
        footing, hosts = force.territory.reception(force.hex)
        hostile = footing == Footing.HOSTILE
        # What the target of an attack sees is for the fight to tell.
        if hostile and force.arrived and (force.unseen or force.plan.operation):
            return False
        strengths = {unit.id: self._game.rules.strength(unit) for unit in force.units}
        for host in hosts:
            self._seen[host, force.faction, hostile][force.hex] |= strengths
        if hostile:
            force.seen_in.append(force.hex)
        return hostile

    def tell_hosts(self) -> None:
        totals: dict[tuple[str, str, str], list[Crossing]] = defaultdict(list)
        for (host, visitor, hostile), seen in sorted(self._seen.items()):
            crossings = [c for h, units in seen.items() for c in self._crossings(visitor, h, units)]
            event = (Intruders if hostile else Guests)(
                place=crossings[0].hex,
                factions=(visitor,),
                visitor=visitor,
                crossings=tuple(crossings),
            )
            self._game.journal.tell(host, event)
            for crossing in crossings:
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

    def _crossings(self, visitor: str, hex_id: str, seen: dict[str, Decimal]) -> list[Crossing]:
        here = {unit.id for unit in self._game.units(visitor, seen) if unit.hex == hex_id}
        return [
            Crossing(hex=hex_id, fp=total(seen[id_] for id_ in ids), stopped=stopped)
            for stopped, ids in ((False, seen.keys() - here), (True, here))
            if ids
        ]
