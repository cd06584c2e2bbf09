"""What a turn's deeds do to each Clan's honor (tw.clan.honor)."""

from decimal import Decimal

from loremaster.core.amounts import ZERO, Amount, cents, total
from loremaster.core.events import Event
from loremaster.core.fields import read_number
from loremaster.core.model import Frozen
from loremaster.core.questions import Question
from loremaster.rulesets.total_war.clans.roll import honor_of, is_clan, khans, owes_batchall
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.words import HONOR, RaidType

RULE = "tw.clan.honor"
RAID = "tw.raid.clan"


class Rating(Frozen):
    clan: str
    honor: Amount
    change: Amount


class HonorRoll(Event):
    kind = "honor_roll"
    section = "The Clans"
    ratings: tuple[Rating, ...]
    """The highest first."""
    exposed: tuple[str, ...]
    """The Clans that can be declared dezgra."""


def honor_victory(game: Game, clan: str, where: str, own: Decimal, against: Decimal) -> None:
    """`own` and `against` are the two sides' attack values as they began."""
    table = game.rules.clans.honor
    game.post(clan, HONOR, table.victory, f"Victory {where}", RULE)
    if 0 < own * table.underdog_odds <= against:
        game.post(clan, HONOR, table.underdog, f"Against the odds {where}", RULE)
    if _has_ilkhan(game, clan):
        game.post(clan, HONOR, table.ilkhan, f"The ilKhan's victory {where}", "tw.clan.ilkhan")


def honor_defeat(game: Game, clan: str, where: str, rule: str = RULE, what: str = "Defeat") -> None:
    table = game.rules.clans.honor
    game.post(clan, HONOR, table.defeat, f"{what} {where}", rule)
    if _has_ilkhan(game, clan):
        game.post(clan, HONOR, -table.ilkhan, f"The ilKhan's shame {where}", "tw.clan.ilkhan")


def _has_ilkhan(game: Game, clan: str) -> bool:
    """As the turn opened, like its income, so that the order of the turn's fights is no matter."""
    return game.desks[clan].view.council.ilkhan == clan


def honor_engagements(game: Game) -> None:
    for ending in game.records.endings:
        where = f"at {game.worlds[ending.world].name}"
        own, against = (
            total(ending.strength.get(side, ZERO) for side in sides)
            for sides in (ending.winners, ending.losers)
        )
        for clan in (side for side in ending.winners if is_clan(game.state, side)):
            honor_victory(game, clan, where, own, against)
        for clan in (side for side in ending.losers if is_clan(game.state, side)):
            honor_defeat(game, clan, where)


def honor_raids(game: Game) -> None:
    """A Clan's raid is a pre-emptive batchall, which its enemy is not owed."""
    for raid in (raid for raid in game.records.raids if is_clan(game.state, raid.raider)):
        where = f"on {game.worlds[raid.world].name}"
        if not raid.victim or owes_batchall(game.state.council, raid.raider, raid.victim):
            game.post(raid.raider, HONOR, game.rules.clans.honor.preemptive, f"Raid {where}", RAID)
        if raid.type == RaidType.ECONOMIC:
            honor_defeat(game, raid.raider, where, "tw.raid.economic", "Economic disruption")


def honor_breaches(game: Game) -> None:
    """Once a turn in each system, however many ships were fired on."""
    for clan, world in sorted({(each.culprit, each.world) for each in game.records.breaches}):
        if is_clan(game.state, clan):
            reason = f"Breach of the Ares Conventions at {game.worlds[world].name}"
            game.post(clan, HONOR, game.rules.clans.honor.ares, reason, RULE)


def honor_rulings(game: Game) -> None:
    """The GM may punish a crime, or reward a Khan's conduct, in any turn."""
    for clan in khans(game):
        if game.journal.volunteered(key := f"honor-{clan}"):
            text = f"How much honor does {game.factions[clan].name} gain? Write a loss as -5."
            change = game.journal.ask_for(Question(key=key, text=text, default="0"), _read_quarters)
            game.post(clan, HONOR, change, "The GM's ruling", RULE)


def _read_quarters(answer: str) -> Decimal:
    change = Decimal(str(read_number(answer)))
    if change * 4 % 1:
        raise ValueError("should be in whole quarters, as -2.25")
    return cents(change)


def publish_honor(game: Game) -> None:
    council, sitting = game.state.council, khans(game)
    now = {clan: game.has(clan, HONOR) for clan in sitting}
    redeemed = {c for c in sitting if now[c] >= game.rules.clans.council.immune_from}
    council.dezgra = [c for c in council.dezgra if c in council.sentences or c not in redeemed]
    ratings = tuple(
        Rating(clan=clan, honor=now[clan], change=now[clan] - honor_of(game.desks[clan].own))
        for clan in sorted(sitting, key=lambda clan: -now[clan])
    )
    exposed = tuple(clan for clan in sitting if now[clan] <= 0 and clan not in council.dezgra)
    if ratings:
        game.journal.announce(HonorRoll(ratings=ratings, exposed=exposed))
