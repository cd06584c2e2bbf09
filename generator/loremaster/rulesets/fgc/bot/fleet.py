"""What a bot does with ships that no invasion needs."""

from collections.abc import Iterator, Sequence

from loremaster.core import hexgrid
from loremaster.rulesets.fgc.bot.front import Front, Target
from loremaster.rulesets.fgc.bot.offence import in_range
from loremaster.rulesets.fgc.bot.staff import Staff
from loremaster.rulesets.fgc.orders.hunt import Hunt
from loremaster.rulesets.fgc.orders.mercenaries import Charter
from loremaster.rulesets.fgc.orders.naval import Blockade, Bombard, Disrupt, Recon
from loremaster.rulesets.fgc.orders.reserve import Patrol
from loremaster.rulesets.fgc.orders.wrecks import Recover, ScuttleWreck
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Stealth

_RANGE = 4
_TARGETS_WEIGHED = 6
_STAYS_ON_STATION = 0.6


def keep_station(staff: Staff) -> None:
    """A blockade is kept for a few turns, and hired units' MP are always worth their price."""
    for unit in staff.units:
        if unit.blockading and staff.random.random() < _STAYS_ON_STATION:
            staff.hold(unit)
    if staff.fancies(4):
        staff.first(Charter.options(staff.desk))
    staff.first(Recover.options(staff.desk))
    staff.first(ScuttleWreck.options(staff.desk))


def sortie(staff: Staff, front: Front, targets: Sequence[Target]) -> None:
    openings = [
        (target.world, unit)
        for target in [each for each in targets if each.world.owner][:_TARGETS_WEIGHED]
        for unit, _ in in_range(staff, front, target.world, _RANGE)
        if unit.arm.in_space and unit.mobility.jumps
    ]
    for kind, weight in ((Recon, 1), (Disrupt, 1), (Blockade, 1), (Bombard, 0.3)):
        if staff.fancies(weight):
            staff.first(
                kind.model_validate(
                    {
                        kind.verb: staff.desk.spelling(world),
                        "with": staff.names([unit]),
                        "clandestine": unit.stealth != Stealth.NONE,
                    }
                )
                for world, unit in openings
            )
    if staff.fancies():
        staff.first(_hunts(staff, [unit for _, unit in openings]))
    if staff.fancies(2):
        staff.first(Patrol.options(staff.desk))


def _hunts(staff: Staff, ships: Sequence[Unit]) -> Iterator[Hunt]:
    """After ships that it has lately seen in space, and can outfight."""
    for seen in (each for each in staff.desk.own.sightings if each.units and not each.world):
        for unit in ships:
            if staff.strength([unit]) > seen.fp and hexgrid.distance(unit.hex, seen.hex) <= _RANGE:
                yield Hunt(hunt=seen.units[0], against=seen.faction, with_=staff.names([unit]))
