"""Running a command that a ruleset brings. It may touch no files, so they are read for it here."""

from copy import copy
from typing import TYPE_CHECKING, Any

import click

from loremaster.cli.options import Where, in_campaign

if TYPE_CHECKING:
    from pydantic import BaseModel

    from loremaster.core.dice import Dice


class Host:
    """The command's `click.pass_obj`."""

    def __init__(self, where: Where) -> None:
        self._where = where

    def rules(self, ruleset: str) -> "BaseModel":
        """With the campaign's own changes, when run in a campaign of that game."""
        from loremaster.workflow.engine import load_engine

        campaign = self._where.campaign_if_any()
        settings = campaign.settings if campaign else None
        overrides = settings.overrides if settings and settings.ruleset == ruleset else {}
        return load_engine(ruleset, overrides).rules

    def dice(self, seed: str | None) -> "Dice":
        from loremaster.workflow.entropy import Entropy

        return Entropy(seed).dice("command")


def extra_command(command: click.Command) -> click.Command:
    @click.command()
    @in_campaign
    def hosted(where: Where, **arguments: Any) -> Any:
        context = click.get_current_context()
        context.obj = Host(where)
        return context.invoke(command.callback, **arguments) if command.callback else None

    wrapped = copy(command)
    wrapped.params = [*command.params, *hosted.params]
    wrapped.callback = hosted.callback
    return wrapped
