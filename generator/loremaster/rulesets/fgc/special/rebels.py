"""Rebels fight for their world from the turn after they rise (fgc.sf.revolt, r.rebels)."""

from loremaster.core.amounts import ZERO, show
from loremaster.core.questions import Question
from loremaster.rulesets.fgc.arms import has_ground_fp
from loremaster.rulesets.fgc.combat.cup import Cup
from loremaster.rulesets.fgc.combat.exchange import damage_control, resolve_exchange
from loremaster.rulesets.fgc.combat.harm import skirmish
from loremaster.rulesets.fgc.combat.volley import Arena, Combatant, Exchange
from loremaster.rulesets.fgc.economy.conquest import free_world
from loremaster.rulesets.fgc.events.special import Rising
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.state import World

RULE = "fgc.sf.revolt"
ATTACK, WAIT, DISPERSE = "attack", "wait", "disperse"


def settle_revolts(game: Game) -> None:
    opening = next(iter(game.desks.values())).worlds
    for id_, world in sorted(game.worlds.items()):
        # No team finds a hidden world. Rebels that the GM puts on one are the GM's to settle.
        if world.hidden or not (world.rebels and opening[id_].rebels):
            continue
        question = Question(
            key=f"rebels-{id_}",
            text=f"What do the {show(world.rebels)} FP of rebels on {world.name} do?",
            # They let an invasion run its course first.
            default=WAIT if id_ in game.state.invasions else ATTACK,
            choices=(ATTACK, WAIT, DISPERSE),
        )
        choice = game.journal.ask(question) if world.owner else DISPERSE
        facts = {"place": world.hex, "world": world.name, "fp": world.rebels}
        if choice == ATTACK:
            _rise(game, world)
        else:
            what = "waits" if choice == WAIT else "disperses"
            game.journal.announce(Rising.model_validate({**facts, "what": what}))
        if choice != WAIT:
            world.rebels = ZERO


def _rise(game: Game, world: World) -> None:
    """As many battles as an invasion has, and then the side with more left holds the world."""
    garrison = sorted(
        (u for u in game.state.units() if u.world == world.id and u.in_line and has_ground_fp([u])),
        key=lambda unit: unit.id,
    )
    cup, rebels = Cup(game.open, game.covert, f"{world.id}/revolt"), world.rebels
    exchanges: list[Exchange] = []
    while rebels and (held := game.strength(garrison)):
        if len(exchanges) == game.rules.combat.ground_battles:
            break
        cup.round += 1
        sides = [
            Combatant(role="rebels", fp=rebels, exposed=rebels, enemies=("garrison",)),
            Combatant(role="garrison", fp=held, exposed=held, enemies=("rebels",), defending=True),
        ]
        exchanges.append(resolve_exchange(game.rules, cup, Arena.GROUND, sides, criticals=False))
        ours, theirs = exchanges[-1].volleys
        rebels -= ours.lost - (ZERO if ours.destroyed else damage_control(game.rules, ours.lost))
        skirmish(game, garrison, theirs.lost, world.hex, f"Lost to rebels on {world.name}", RULE)
    won = rebels > game.strength(garrison)
    event = Rising(
        place=world.hex,
        factions=tuple(filter(None, [world.owner])),
        world=world.name,
        what="wins" if won else "crushed",
        fp=world.rebels,
        exchanges=tuple(exchanges),
    )
    game.journal.announce(event)
    if won:
        free_world(game, world)
        for unit in garrison:
            unit.world = None
