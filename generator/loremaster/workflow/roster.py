"""Who plays each faction this turn."""

from loremaster.storage.campaign import Campaign
from loremaster.storage.records import Roster


def bot_factions(campaign: Campaign, roster: Roster) -> list[str]:
    unseated = campaign.settings.bots_play_unseated
    return [
        faction
        for faction in campaign.faction_names
        if faction not in roster.out
        and (faction in roster.bots or (unseated and not campaign.players(faction)))
    ]


def awaited_factions(campaign: Campaign, roster: Roster) -> list[str]:
    """Those whose orders a turn waits for."""
    seated = {seat.faction for seat in campaign.seats.values()}
    return sorted(seated - {*roster.bots, *roster.out})


def played_by(campaign: Campaign, roster: Roster, faction: str) -> str:
    """`players`, `bot`, `out` or `no one`."""
    if faction in roster.out:
        return "out"
    if faction in bot_factions(campaign, roster):
        return "bot"
    return "players" if campaign.players(faction) else "no one"
