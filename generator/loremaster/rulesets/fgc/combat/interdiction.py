"""Space forces that keep troops from landing, or from leaving."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal

from loremaster.core.amounts import ZERO, percent_of, total
from loremaster.rulesets.fgc.combat.engagement import Engagement, Party, engage, whole
from loremaster.rulesets.fgc.combat.fights import (
    Fight,
    Member,
    Side,
    craft,
    factions_in,
    marines,
    troops,
    units_of,
)
from loremaster.rulesets.fgc.combat.saved import Interdiction
from loremaster.rulesets.fgc.combat.volley import Arena
from loremaster.rulesets.fgc.events.combat import Action, Happening
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.standing import Surrender

LANDINGS = (Action.INVASION, Action.GROUND_BATTLE)


def exposed(members: Iterable[Member]) -> list[Member]:
    return [member for member in members if not member.slipped]


def screen(fight: Fight, side: Side) -> list[Member]:
    """The craft on a defensive interdiction that still holds."""
    if side.attacking or (side.record.screen and side.record.screen.broken):
        return []
    return [member for member in craft(fight.holding(side)) if member.standing.interdict]


def barring(fight: Fight, side: Side) -> list[Side]:
    """The sides that keep this one's troops from landing."""
    if not (side.attacking and exposed(fight.aboard(fight.holding(side)))):
        return []
    return [enemy for enemy in side.enemies if screen(fight, enemy)]


def pursuers(fight: Fight, side: Side) -> list[Side]:
    """The sides that keep this one from leaving. None can while an enemy's craft stay to fight."""
    may_leave = side.attacking or fight.action == Action.INVASION
    if fight.action not in LANDINGS or not (may_leave and exposed(fight.withdrawing(side))):
        return []
    return [
        enemy
        for enemy in side.enemies
        if enemy.standing.pursue
        and enemy.commander not in fight.blockaded
        and not (enemy.record.pursuit and enemy.record.pursuit.broken)
        and craft(fight.holding(enemy))
        and not any(craft(fight.holding(foe)) for foe in enemy.enemies)
    ]


def raise_interdictions(game: Game, fight: Fight) -> None:
    """Note the strength that each begins with, which its losses are measured against."""
    for side in fight.attackers:
        enemies = barring(fight, side)
        side.barred = bool(enemies)
        for enemy in enemies:
            fresh = [member for member in screen(fight, enemy) if not member.screening]
            if not enemy.record.screen:
                enemy.record.screen = Interdiction()
                fight.note(Happening.INTERDICTS, factions_in(screen(fight, enemy)))
            enemy.record.screen.opening_fp += game.strength(units_of(fresh))
            for member in fresh:
                member.screening = True
    for side in fight.sides:
        for enemy in pursuers(fight, side):
            if not enemy.record.pursuit:
                hunters = craft(fight.holding(enemy))
                enemy.record.pursuit = Interdiction(opening_fp=game.strength(units_of(hunters)))
                fight.note(Happening.PURSUES, factions_in(hunters))


def may_try_landing(side: Side) -> bool:
    return side.break_attempts < (side.standing.break_attempts or 0)


def may_try_escape(fight: Fight, side: Side) -> bool:
    """A force that will not surrender, and has no ground to stand on, never stops trying."""
    dug_in = fight.action == Action.INVASION and fight.landed(fight.present(side))
    desperate = side.standing.surrender_when == Surrender.NEVER and not dug_in
    return desperate or side.escape_attempts < (side.standing.escape_attempts or 0)


def break_attempts(game: Game, fight: Fight) -> list[Engagement]:
    """Transports with no escort left run at the interdictor (fgc.order.break-interdiction)."""
    landings, escapes = [], []
    for side in fight.sides:
        staying, leaving = exposed(fight.holding(side)), exposed(fight.withdrawing(side))
        landing = fight.ready(fight.aboard(staying))
        if side.barred and landing and not craft(staying) and may_try_landing(side):
            side.break_attempts += 1
            landings.append((side, landing + marines(staying), barring(fight, side)))
        chasing = pursuers(fight, side)
        if chasing and not craft(leaving) and may_try_escape(fight, side):
            side.escape_attempts += 1
            escapes.append((side, troops(leaving) + marines(leaving), chasing))
    screens = {side: screen(fight, side) for side in fight.sides} if landings else {}
    hunters = {side: craft(fight.holding(side)) for side in fight.sides} if escapes else {}
    return run_at(game, fight, landings, screens) + run_at(game, fight, escapes, hunters)


def run_at(
    game: Game,
    fight: Fight,
    runs: Sequence[tuple[Side, Sequence[Member], Sequence[Side]]],
    interdictors: Mapping[Side, Sequence[Member]],
) -> list[Engagement]:
    table = game.rules.combat.interdiction
    walls = {
        side: Party(side, whole(each), table.interdictor) for side, each in interdictors.items()
    }
    pairs = []
    for side, transports, enemies in runs:
        runner = Party(side, whole(transports), table.transports)
        pairs += [(runner, walls[enemy]) for enemy in enemies]
    return engage(fight, Arena.INTERDICTION, pairs)


def wear_down(game: Game, fight: Fight, hits: Mapping[str, Decimal]) -> None:
    """Count damage from all comers against each interdiction (r.interdiction-break)."""
    for side in fight.sides:
        on_screen = [member for member in side.members if member.screening]
        for line, members, what in (
            (side.record.screen, on_screen, Happening.INTERDICTION_BROKEN),
            (side.record.pursuit, craft(side.members), Happening.PURSUIT_BROKEN),
        ):
            if line and not line.broken:
                line.damage += total(hits.get(member.unit.id, ZERO) for member in members)
                limit = percent_of(line.opening_fp, game.rules.combat.interdiction.breaks_at)
                if line.damage >= limit:
                    line.broken = True
                    fight.note(what, factions_in(members))
