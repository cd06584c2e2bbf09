"""Forces that give themselves up (fgc.combat.surrender)."""

from collections.abc import Sequence
from decimal import Decimal

from loremaster.core import hexgrid
from loremaster.core.amounts import ZERO, cents, percent_of, total
from loremaster.core.questions import Question
from loremaster.rulesets.fgc.combat.fights import Fight, Side
from loremaster.rulesets.fgc.combat.losses import suffixed
from loremaster.rulesets.fgc.combat.sides import member_for
from loremaster.rulesets.fgc.combat.theatre import Theatre, label
from loremaster.rulesets.fgc.events.combat import Displaced, Surrendered
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.people.fates import capture_passengers
from loremaster.rulesets.fgc.standing import Prisoners, Standing
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Skill

RULE = "fgc.combat.surrender"


UNCONDITIONAL, SAFE_CONDUCT = "unconditional", "safe conduct"


def surrender(
    game: Game, theatre: Theatre, units: Sequence[Unit], captor: str, standing: Standing
) -> list[Unit]:
    """One faction's units in one hex change hands. Returns what the captor gains."""
    loser, hex_id = units[0].faction, units[0].hex
    where = label(game, hex_id, next((unit.world for unit in units if unit.world), None))
    if _let_go(game, theatre, units, captor, where):
        return []
    capture_passengers(game, units, captor)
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


def _let_go(game: Game, theatre: Theatre, units: Sequence[Unit], captor: str, where: str) -> bool:
    """Agreed terms override the rules. Any price for them is a trade."""
    loser, hex_id = units[0].faction, units[0].hex
    homes = [
        world
        for world in game.worlds.values()
        if world.owner == loser and world.hex != hex_id and not theatre.invaded(world.id)
    ]
    if not homes:
        return False
    question = Question(
        key=f"terms-{hex_id}-{loser}",
        text=f"Forces of {game.name(loser)} surrender to {game.name(captor)} at {where}. "
        f"Answer “{SAFE_CONDUCT}” if both have agreed that they go home with their equipment.",
        default=UNCONDITIONAL,
        choices=(UNCONDITIONAL, SAFE_CONDUCT),
    )
    if game.journal.ask(question) != SAFE_CONDUCT:
        return False
    nearest = min(hexgrid.distance(world.hex, hex_id) for world in homes)
    home = theatre.best_haven(
        loser, [w for w in homes if hexgrid.distance(w.hex, hex_id) == nearest]
    )
    for unit in units:
        theatre.place(unit, home.hex, home.id)
    moves = {label(game, home.hex, home.id): tuple(sorted(unit.name for unit in units))}
    game.journal.tell(loser, Displaced(place=hex_id, world=where, moves=moves))
    return True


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
        "team": None,
        "hired": False,
        "blockading": None,
        "unpacked_at": None,
        "standing": Standing(),
    }
    return unit.model_copy(update=fresh, deep=True)


def _ransom(game: Game, unit: Unit) -> Decimal:
    if unit.skill == Skill.GREEN:
        return cents(percent_of(unit.fp, game.rules.combat.green_ransom))
    green = cents(unit.fp * game.rules.forces.skill[Skill.GREEN])
    return max(ZERO, game.rules.strength(unit) - green)
