"""Choosing the part of a force that fights a trial. It is bid cluster by cluster."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from loremaster.core.amounts import total
from loremaster.core.model import Frozen
from loremaster.rulesets.total_war.clans.choices import Bid, TrialSite
from loremaster.rulesets.total_war.combat.bodies import Body, afloat, troops
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.gauge import Gauge, makeup
from loremaster.rulesets.total_war.words import Arm


class Declared(Frozen):
    name: str
    what: str
    """Its size and weights, such as `2 front line heavy mech`."""


def strength(gauge: Gauge, bodies: Sequence[Body]) -> Decimal:
    return total(body.av(gauge) for body in bodies)


def as_unit(body: Body) -> Unit:
    """A copy of its unit with only the part that was bid."""
    return body.unit if body.hull else body.unit.model_copy(update={"battalions": body.battalions})


def declare(bodies: Sequence[Body]) -> tuple[Declared, ...]:
    lines = (Declared(name=body.unit.name, what=makeup([as_unit(body)])) for body in bodies)
    return tuple(sorted(lines, key=lambda line: (line.name, line.what)))


def fit_for(gauge: Gauge, units: Sequence[Unit], site: TrialSite) -> list[Body]:
    """What of them can fight at that site. A jumpship's hull never does."""
    if site == TrialSite.SURFACE:
        return troops(units)
    wings = (Body(unit, gauge.of_arm(unit, Arm.FIGHTER)) for unit in units if not unit.hull)
    return afloat(gauge, [unit for unit in units if unit.hull]) + [w for w in wings if w.battalions]


def bid_down(
    gauge: Gauge, bodies: list[Body], bid: Bid | None, enemy: Decimal | None
) -> list[Body]:
    """`enemy` is the attack value to match. Against an unknown one, everything fights."""
    if bid == Bid.LEAST:
        return _pieces(gauge, bodies)[-1:]
    if bid != Bid.MATCH or enemy is None:
        return bodies
    chosen, rest = _fill(gauge, bodies, enemy)
    return _joined(chosen + rest[-1:] * (not chosen or strength(gauge, chosen) < enemy))


def within(gauge: Gauge, bodies: list[Body], limit: Decimal) -> list[Body]:
    """As much as fits under the limit, or if nothing does the weakest cluster."""
    chosen, rest = _fill(gauge, bodies, limit)
    return _joined(chosen or rest[-1:])


def _pieces(gauge: Gauge, bodies: list[Body]) -> list[Body]:
    """Single clusters and ships, the strongest first."""
    pieces = [body for body in bodies if body.unit.hull]
    pieces += [Body(b.unit, [each]) for b in bodies if not b.unit.hull for each in b.battalions]
    return sorted(pieces, key=lambda piece: (-piece.av(gauge), piece.unit.id))


def _fill(gauge: Gauge, bodies: list[Body], room: Decimal) -> tuple[list[Body], list[Body]]:
    chosen, rest = list[Body](), list[Body]()
    for piece in _pieces(gauge, bodies):
        if (av := piece.av(gauge)) <= room:
            chosen.append(piece)
            room -= av
        else:
            rest.append(piece)
    return chosen, rest


def _joined(pieces: list[Body]) -> list[Body]:
    bodies: dict[str, Body] = {}
    for piece in pieces:
        bodies.setdefault(
            piece.unit.id, replace(piece, battalions=[])
        ).battalions += piece.battalions
    return list(bodies.values())
