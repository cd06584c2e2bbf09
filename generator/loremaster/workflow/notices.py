"""What is said on Discord. It is all public, and a notice that fails stops nothing."""

from datetime import datetime

from loremaster.core.names import counted, listing
from loremaster.storage import discord
from loremaster.storage.campaign import Campaign
from loremaster.storage.discord import escape
from loremaster.storage.settings import Settings
from loremaster.workflow.resolve import Resolution

FAILED = "Warning: the notice did not reach Discord. Check LOREMASTER_DISCORD_WEBHOOK."
_HEADLINES = 8


def announce(campaign: Campaign, resolution: Resolution) -> list[str]:
    """Returns anything that the GM should be told."""
    conclusion, settings = resolution.conclusion, campaign.settings
    if not (conclusion and discord.is_set_up()):
        return []
    result, names = conclusion.result, conclusion.names
    battles = counted(sum(bool(story.page) for story in result.events), "battle")
    taken = [
        f"- {escape(names.get(change.after or '', 'No one'))} holds {escape(change.name)}."
        for change in result.changes[:_HEADLINES]
    ]
    lines = [
        f"**{escape(settings.name)}: turn {resolution.turn} is resolved.** {battles}, and "
        f"{counted(len(result.changes), 'world')} changed hands.",
        *taken,
        *(f"- {escape(names[id_])} has been eliminated." for id_ in conclusion.eliminated),
        f"Reports are out. Orders for turn {resolution.turn + 1} are due "
        f"{_when(campaign.record(resolution.turn + 1).deadline)}.",
        *([f"{settings.site.rstrip('/')}/turns/{resolution.turn}/"] if settings.site else ()),
        *_to_the_desk(settings),
    ]
    return [] if discord.post(lines) else [FAILED]


def remind(campaign: Campaign, missing: list[str]) -> bool:
    record = campaign.record(campaign.turn)
    lines = [
        f"**{escape(campaign.settings.name)}: orders for turn {record.turn} are due "
        f"{_when(record.deadline)}.** Still to come:"
    ]
    users = []
    for faction in missing:
        seats = {name: campaign.seats[name].discord for name in campaign.players(faction)}
        users += [user for user in seats.values() if user]
        players = [f"<@{user}>" if user else escape(name) for name, user in seats.items()]
        lines.append(f"- {escape(campaign.faction_names[faction])}: {listing(players)}")
    return discord.post([*lines, *_to_the_desk(campaign.settings)], list(dict.fromkeys(users)))


def _to_the_desk(settings: Settings) -> list[str]:
    """Only a sealed campaign has one. The brackets keep Discord from previewing the page."""
    if not (settings.site and settings.key):
        return []
    return [f"Your report and orders: <{settings.site.rstrip('/')}/desk/>"]


def _when(moment: datetime) -> str:
    """Discord shows this in each reader's own time zone."""
    return f"<t:{int(moment.timestamp())}:F>"
