"""Forces that give themselves up (fgc.combat.surrender)."""

from collections.abc import Sequence
from decimal import Decimal

from loremaster.core.amounts import ZERO, cents, total
from loremaster.rulesets.fgc.combat.fights import Fight, Side
from loremaster.rulesets.fgc.combat.losses import suffixed
from loremaster.rulesets.fgc.combat.sides import member_for
from loremaster.rulesets.fgc.combat.theatre import label
from loremaster.rulesets.fgc.events.combat import Surrendered
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.rules.combat import percent_of
from loremaster.rulesets.fgc.standing import Prisoners, Standing
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Skill

RULE = "fgc.combat.surrender"


def surrender(game: Game, units: Sequence[Unit], captor: str, standing: Standing) -> list[Unit]:
    """One faction's units in one hex change hands. Returns what the captor gains."""
    loser, hex_id = units[0].faction, units[0].hex
    where = label(game, hex_id, next((unit.world for unit in units if unit.world), None))
    event = Surrendered(
        place=hex_id,
        factions=(loser, captor),
        where=where,
        loser=loser,
        captor=captor,
        units=tuple(sorted(unit.name for unit in units)),
        fp=total(unit.fp for unit in units),
        ransom=total(_ransom(game, unit) for unit in units),
        held=standing.prisoners == Prisoners.HOLD,
    )
    prizes = [_equipment(unit) for unit in units]
    for unit, prize in zip(units, prizes, strict=True):
        game.remove_unit(unit, f"Surrendered at {where}", RULE)
        game.add_unit(captor, prize, f"surrendered {unit.id}", f"Captured at {where}", RULE)
    if event.held and event.ransom:
        held = game.state.factions[captor].prisoners
        held[loser] = held.get(loser, ZERO) + event.ransom
    game.journal.tell(loser, event)
    game.journal.tell(captor, event)
    return prizes


def add_prize(
    game: Game, fight: Fight, captor: Side, prize: Unit, origin: str, reason: str, rule: str
) -> None:
    game.add_unit(captor.commander, prize, origin, reason, rule)
    escort_prize(game, fight, captor, prize)


def escort_prize(game: Game, fight: Fight, captor: Side, prize: Unit) -> None:
    """A prize leaves the fighting, and goes wherever its captor's largest unit goes."""
    own = [m for m in captor.members if m.unit.faction == prize.faction and not m.prize]
    escort = max(own, key=lambda member: (member.unit.fp, fight.cup.lot("escort", member.unit.id)))
    member = member_for(game, prize, fight.hex)
    member.prize, member.route, member.home = True, escort.route, escort.home
    captor.members.append(member)


def _equipment(unit: Unit) -> Unit:
    """The same machines with regular crews (r.surrender)."""
    fresh: dict[str, object] = {
        "name": suffixed(unit.name.removesuffix(" (captured)"), "(captured)"),
        "formation": "",
        "skill": Skill.REGULAR,
        "engaged": None,
        "operations": [],
        "standing": Standing(),
    }
    return unit.model_copy(update=fresh, deep=True)


def _ransom(game: Game, unit: Unit) -> Decimal:
    if unit.skill == Skill.GREEN:
        return cents(percent_of(unit.fp, game.rules.combat.green_ransom))
    green = cents(unit.fp * game.rules.forces.skill[Skill.GREEN])
    return max(ZERO, game.rules.strength(unit) - green)
