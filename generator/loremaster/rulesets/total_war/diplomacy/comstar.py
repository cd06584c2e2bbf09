"""ComStar's blackouts and hiring bans (tw.comstar.sanction)."""

from loremaster.core.events import Event
from loremaster.core.questions import Question
from loremaster.rulesets.total_war.game import Game

# By the GM's answer, whether there is a blackout and whether there is a ban.
SANCTIONS = {
    "none": (False, False),
    "blackout": (True, False),
    "ban": (False, True),
    "both": (True, True),
}


class ComStarRuled(Event):
    """It gives no reason, since the cause may be a secret."""

    kind = "comstar_ruled"
    section = "Diplomacy"
    blackout: bool | None
    """None where nothing changes."""
    ban: bool | None


def complain(game: Game, faction: str, why: str) -> None:
    """Give ComStar cause. Only the GM reads `why`, a phrase such as `seized a paroled unit`."""
    game.records.complaints.setdefault(faction, set()).add(why.rstrip("."))


def rule_on_sanctions(game: Game) -> None:
    """They start and end between turns, so a budget that was checked still holds."""
    for id_, own in game.factions.items():
        key, causes = f"comstar-{id_}", sorted(game.records.complaints.get(id_, ()))
        if not (causes or game.journal.volunteered(key)):
            continue
        before = (own.blackout, own.chancery.hiring_ban)
        cause = f"ComStar has cause against {own.name}: {'; '.join(causes)}. " if causes else ""
        question = Question(
            key=key,
            text=f"{cause}Which sanctions is {own.name} under from next turn: an HPG blackout, "
            "a ban on hiring mercenaries, both or none?",
            choices=tuple(SANCTIONS),
            default=next(word for word, pair in SANCTIONS.items() if pair == before),
        )
        after = own.blackout, own.chancery.hiring_ban = SANCTIONS[game.journal.ask(question)]
        if after != before:
            blackout, ban = (None if a == b else a for a, b in zip(after, before, strict=True))
            game.journal.announce(ComStarRuled(factions=(id_,), blackout=blackout, ban=ban))
