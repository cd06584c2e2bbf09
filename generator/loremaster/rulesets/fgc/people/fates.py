"""Capture, wounds and death (fgc.char.harm)."""

from collections.abc import Iterable, Sequence

from loremaster.core.events import Verdict
from loremaster.core.questions import Question
from loremaster.rulesets.fgc.combat.fights import Fight
from loremaster.rulesets.fgc.events.people import Fortune
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.people import CaptivePlan, Fate
from loremaster.rulesets.fgc.people.lookup import character_named
from loremaster.rulesets.fgc.people.saved import Character
from loremaster.rulesets.fgc.relations import friendly
from loremaster.rulesets.fgc.state import Unit

DEAD, WOUNDED = "dead", "wounded"


def capture(game: Game, owner: str, who: Character, captor: str) -> None:
    who.held_by, who.aboard, who.commands = captor, None, False
    game.journal.tell(owner, Fortune(name=who.name, what="captured", other=captor))
    game.journal.tell(captor, Fortune(name=who.name, what="holding", other=owner))


def kill(game: Game, owner: str, who: Character) -> None:
    """The death of a VIP is public news."""
    faction = game.state.factions[owner]
    faction.characters = {id_: each for id_, each in faction.characters.items() if each is not who}
    event = Fortune(factions=(owner,), name=who.name, what="killed", other=owner)
    if who.vip:
        game.journal.announce(event)
    else:
        game.journal.tell(owner, event)


def _with_units(game: Game, units: Iterable[Unit]) -> list[tuple[str, str, Character]]:
    ids = {unit.id for unit in units}
    return [
        (owner, id_, who)
        for owner, faction in sorted(game.state.factions.items())
        for id_, who in sorted(faction.characters.items())
        if who.aboard in ids
    ]


def capture_passengers(game: Game, units: Sequence[Unit], captor: str) -> None:
    for owner, _, who in _with_units(game, units):
        who.hex = units[0].hex
        if not friendly(game.state, owner, captor):
            capture(game, owner, who, captor)


def strike_down_commander(game: Game, units: Sequence[Unit]) -> None:
    """That of the largest unit, if it has a named one, and the GM agrees (r.commanders)."""
    if not any(who.commands for *_, who in _with_units(game, units)):
        return
    largest = max(units, key=lambda unit: (unit.full_fp, game.lot("commander", unit.id)))
    for owner, id_, who in _with_units(game, [largest]):
        if who.commands and who.out_until <= game.turn:
            question = Question(
                key=f"commander-{owner}-{id_}",
                text=f"{who.name}, who leads {largest.name} for {game.name(owner)}, has been "
                "struck down. Is that death, or a wound?",
                default=WOUNDED,
                choices=(WOUNDED, DEAD),
            )
            if game.journal.ask(question) == DEAD:
                kill(game, owner, who)
            else:
                _wound(game, owner, who)


def strike_down_commanders(game: Game, fight: Fight) -> None:
    """For each critical event that killed one."""
    for volley in (volley for exchange in fight.exchanges for volley in exchange.volleys):
        for check in volley.checks:
            if any(event.effect.enemy_rolls for event in check.events):
                victims = check.against.split("+")
                fought = [m.unit for m in fight.members if m.fought and m.unit.faction in victims]
                strike_down_commander(game, fought)


def _wound(game: Game, owner: str, who: Character) -> None:
    who.out_until = max(who.out_until, game.turn + 1)
    game.journal.tell(owner, Fortune(name=who.name, what="wounded"))


def deal_with_captives(game: Game) -> None:
    for plan in game.plans_of(CaptivePlan):
        id_, who = character_named(game.state.factions[plan.rival], plan.name)
        if not who or who.held_by != plan.faction:
            game.report(plan, Verdict.FAILED, Fortune(name=plan.name, what="gone"))
        elif plan.fate == Fate.RELEASE:
            who.held_by = None
            game.report(plan, Verdict.DONE, Fortune(name=who.name, what="released"))
            game.journal.tell(plan.rival, Fortune(name=who.name, what="released"))
        elif not _is_allowed(game, plan, id_):
            game.report(plan, Verdict.FAILED, Fortune(name=who.name, what="spared"))
        elif plan.fate == Fate.INJURE:
            _wound(game, plan.rival, who)
            game.report(plan, Verdict.DONE, Fortune(name=who.name, what="wounded"))
        else:
            kill(game, plan.rival, who)
            game.report(plan, Verdict.DONE, Fortune(name=who.name, what="killed", other=plan.rival))


def _is_allowed(game: Game, plan: CaptivePlan, id_: str) -> bool:
    question = Question(
        key=f"harm-{plan.rival}-{id_}",
        text=f"{game.name(plan.faction)} would {plan.fate} its captive {plan.name}, of "
        f"{game.name(plan.rival)}. Is the captive helpless, so that it may?",
        default="yes",
        choices=("yes", "no"),
    )
    return game.journal.ask(question) == "yes"
