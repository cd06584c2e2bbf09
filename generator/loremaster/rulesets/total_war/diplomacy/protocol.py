"""Who may sign what with whom, and where."""

from loremaster.core.amounts import show
from loremaster.core.lookups import RefusalError
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.state import PublicFaction
from loremaster.rulesets.total_war.words import Power


def counterpart(desk: Desk, text: str, field: str) -> PublicFaction:
    other = desk.faction(text, field)
    if other.id == desk.me:
        raise RefusalError("Name another faction, not your own.", field)
    return other


def obstacle(desk: Desk, other: PublicFaction) -> str:
    """Why the two can agree nothing new this turn, if anything stops them."""
    if desk.own.blackout or other.blackout:
        who = "You are" if desk.own.blackout else f"{other.name} is"
        return f"{who} under a ComStar blackout, which stops new treaties and deals."
    if (until := desk.own.chancery.silenced.get(other.id, 0)) >= desk.turn:
        return f"Talks with {other.name} wait for a new ambassador, until turn {until + 1}."
    return ""


def signatory(desk: Desk, text: str, field: str) -> PublicFaction:
    other = counterpart(desk, text, field)
    if reason := obstacle(desk, other):
        raise RefusalError(reason, field)
    return other


def venue(desk: Desk, text: str | None, other: PublicFaction) -> list[str]:
    if text is None:
        return []
    world = desk.world(text, "at")
    if world.hidden or world.owner not in (desk.me, other.id):
        raise RefusalError(f"Sign on a world of yours or of {other.name} that is not hidden.", "at")
    return [world.id]


def strayer(a: PublicFaction, b: PublicFaction, *, trade: bool) -> PublicFaction | None:
    """The Clan that would leave the Way of the Clans by signing (twr.clan-trade)."""
    if a.is_clan == b.is_clan:
        return None
    clan, outsider = (a, b) if a.is_clan else (b, a)
    return None if trade and clan.merchant and outsider.kind != Power.PIRATE else clan


def custom_warnings(desk: Desk, other: PublicFaction, *, trade: bool) -> list[str]:
    clan, honor = strayer(desk.own, other, trade=trade), show(desk.rules.diplomacy.outsider_honor)
    return [f"This needs the GM's approval, and costs {clan.name} {honor} honor."] if clan else []


def trade_bar(investor: PublicFaction, partner: PublicFaction) -> str:
    """Why it can earn no trade income from that partner, if it cannot (tw.clan.income)."""
    if investor.is_clan and not investor.merchant:
        return "Your Clan is not the merchant Clan, so it has no trade income."
    if clan := strayer(investor, partner, trade=True):
        return f"{clan.name} may not trade with {'bandits' if clan.merchant else 'outsiders'}."
    return ""
