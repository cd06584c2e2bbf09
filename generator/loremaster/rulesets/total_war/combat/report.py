"""Telling everyone of a fight. Raiders are shown as their cover, and without names."""

from collections.abc import Iterable

from loremaster.core.amounts import total
from loremaster.rulesets.total_war.combat.bodies import Body
from loremaster.rulesets.total_war.combat.bout import Bout
from loremaster.rulesets.total_war.combat.events import (
    After,
    Battle,
    Combatant,
    Modifier,
    Sequel,
    Side,
)
from loremaster.rulesets.total_war.combat.upshot import upshot_of
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.words import Spot

UNNAMED = "Unidentified raiders"


def shown_name(game: Game, unit: Unit) -> str:
    if unit.id in game.records.covers:
        return "An unidentified ship" if unit.hull else UNNAMED
    return unit.name


def note(bout: Bout, what: Sequel, units: Iterable[Unit], to: Spot | None = None) -> None:
    if names := sorted({shown_name(bout.game, unit) for unit in units}):
        bout.after.append(After(what=what, names=tuple(names), to=to))


def publish(bout: Bout) -> None:
    game, world, round_ = bout.game, bout.game.worlds[bout.world], bout.round
    attacker, defender = _side(bout, bout.attackers), _side(bout, bout.defenders)
    if round_ and any(body.unit.id in game.records.covers for body in bout.attackers):
        # A Khan, a galaxy or a realm in mourning would give the raiders away.
        merged = [Modifier(why="circumstances", amount=round_.modifier)] * bool(round_.modifier)
        round_ = round_.model_copy(update={"modifiers": tuple(merged)})
    battle = Battle(
        place=world.id,
        factions=tuple(dict.fromkeys((*attacker.factions, *defender.factions))),
        world=world.name,
        at=bout.at,
        type=bout.type,
        attacker=attacker,
        defender=defender,
        salvos=tuple(bout.salvos),
        round=round_,
        after=tuple(bout.after),
        upshot=upshot_of(bout),
    )
    game.announce(world.id, [body.unit.faction for body in bout.before], battle)


def _side(bout: Bout, bodies: list[Body]) -> Side:
    covers = bout.game.records.covers
    named, unnamed = list[Combatant](), list[Combatant]()
    for body in bodies:
        line = bout.before[body].model_copy(update={"lost": bout.lost[body]})
        (unnamed if body.unit.id in covers else named).append(line)
    if unnamed:
        sums = {
            key: sum(getattr(line, key) for line in unnamed)
            for key in ("attack_value", "soak", "hp", "lost")
        }
        named.append(Combatant(name=UNNAMED, what="", **sums))
    return Side(
        factions=tuple(sorted({covers.get(body.unit.id, body.unit.faction) for body in bodies})),
        units=tuple(sorted(named, key=lambda line: (-line.attack_value, line.name, line.lost))),
        attack_value=total(line.attack_value for line in named),
        hp=sum(line.hp for line in named),
        lost=sum(line.lost for line in named),
    )
