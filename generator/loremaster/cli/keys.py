"""The GM's commands that change who can read what."""

from typing import TYPE_CHECKING

import click

from loremaster.cli import output
from loremaster.cli.options import (
    changing_campaign,
)
from loremaster.core.errors import LoremasterError

if TYPE_CHECKING:
    from loremaster.storage.campaign import Campaign
    from loremaster.workflow.rekey import Rotated
    from loremaster.workflow.transaction import Sync


@click.command()
@click.option("--player", metavar="NAME", help="Whose key to replace, or whom to remove.")
@click.option("--gm", metavar="NAME", help="Which GM to add, to give a new key, or to remove.")
@click.option("--new-key", metavar="KEY", help="Their new public key, from `keygen`.")
@click.option("--login", metavar="NAME", help="With --gm: their name on the forge.")
@click.option("--remove", is_flag=True, help="Take their seat away.")
@changing_campaign
def rekey(
    campaign: "Campaign",
    sync: "Sync",
    player: str | None,
    gm: str | None,
    new_key: str | None,
    login: str | None,
    remove: bool,
) -> None:
    """Replace or remove someone's key or, with no options, the campaign's own."""
    from loremaster.workflow import rekey as keys

    if (player and gm) or (bool(new_key) + remove) != bool(player or gm):
        raise click.UsageError("Give one of --player and --gm, with one of --new-key and --remove.")
    if player:
        faction = keys.change_player(campaign, player, new_key, sync)
        click.echo(f"{faction} has a new password and report. Its orders that are in still count.")
    elif (
        rotated := keys.change_gm(campaign, gm, new_key, login, sync)
        if gm
        else keys.rotate(campaign, sync)
    ):
        _hand_to_ci(campaign.reloaded(), sync, rotated)
    else:
        click.echo(f"{gm} is now a GM, and can open every turn.")
    output.committed(campaign, sync)


@click.command()
@changing_campaign
def reissue(campaign: "Campaign", sync: "Sync") -> None:
    """Make and seal every faction's newest report again."""
    from loremaster.workflow.rekey import reissue as reissue_reports

    reissue_reports(campaign, sync)
    click.echo("The reports are on their branches.")
    output.committed(campaign, sync)


@click.command()
@click.confirmation_option(prompt="End the campaign, and publish every secret for good?")
@changing_campaign
def reveal(campaign: "Campaign", sync: "Sync") -> None:
    """End the campaign, and publish its keys so that anyone can verify every turn."""
    from loremaster.workflow.rekey import reveal as reveal_keys

    reveal_keys(campaign, sync)
    click.echo("The campaign has ended. Anyone can now run `verify`, `report` and `export`.")
    output.committed(campaign, sync)


def _hand_to_ci(campaign: "Campaign", sync: "Sync", rotated: "Rotated") -> None:
    from loremaster.workflow import github

    click.echo(
        f"The campaign has a new key, in {rotated.file}. Back it up.\n"
        "This turn's seeds and all passwords are redrawn. Orders that are in still count."
    )
    try:
        if sync.push and (slug := github.slug_of(campaign)):
            github.store_key(campaign, slug)
            click.echo("GitHub has the new key.")
            return
    except LoremasterError as error:
        click.echo(str(error), err=True)
    click.echo("CI needs it as the secret LOREMASTER_KEY. On GitHub: `loremaster doctor --fix`.")


COMMANDS = (rekey, reissue, reveal)
