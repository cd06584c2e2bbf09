"""Commands that need no seat and no key."""

from pathlib import Path

import click

from loremaster.cli import output
from loremaster.cli.options import PATH, Where, choosing_a_map, in_campaign, starting_point
from loremaster.cli.output import quoted
from loremaster.core.names import counted, listing

DEFAULT_PORT = 8000
port_option = click.option(
    "--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, help="The port to serve on."
)


@click.command()
@click.argument("folder", metavar="DIR", type=PATH)
@choosing_a_map
@click.option("--size", type=click.Choice(["small", "full", "huge"]), help="Of a generated map.")
@click.option("--turns", type=click.IntRange(0), default=5, show_default=True, help="To play.")
@click.option("--seed", help="Fix the map, the bots and the dice, to get the same war again.")
@click.option("--no-site", is_flag=True, help="Do not build or serve the site.")
@click.option("--no-serve", is_flag=True, help="Build the site, but do not serve it.")
@port_option
@in_campaign
def demo(
    where: Where,
    folder: Path,
    ruleset: str | None,
    systems: Path | None,
    year: str | None,
    size: str | None,
    turns: int,
    seed: str | None,
    no_site: bool,
    no_serve: bool,
    port: int,
) -> None:
    """Let bots play a sealed campaign, and show its site."""
    from loremaster.storage.staging import require_empty
    from loremaster.workflow.create import draft
    from loremaster.workflow.demo import KEYS, create_demo, key_file, leader, play_turn
    from loremaster.workflow.entropy import Entropy
    from loremaster.workflow.site import build_site

    game, start = starting_point(ruleset, size, systems, year)
    folder, entropy = where.new_folder(folder), Entropy(seed)
    require_empty(folder)
    with output.progress("Creating the campaign"):
        new = draft("Demo War", game, start, entropy)
        campaign = create_demo(folder, new, entropy)
    for note in new.notes:
        click.echo(note)
    click.echo(f"Created a sealed campaign of {counted(len(new.factions), 'faction')}.")
    for _ in range(turns):
        with output.progress("Playing") as doing:
            resolution = play_turn(campaign, entropy, doing)
        click.echo(output.headline(resolution))
    if not no_site:
        with output.progress("Building the site"):
            click.echo(f"The site is in {build_site(campaign.root)}.")
    you = leader(campaign)
    repo = f"-C {quoted(campaign.root)}"
    player = f"{repo} --key {quoted(key_file(folder, you))}"
    gm = f"{repo} --key {quoted(folder / KEYS / 'gm.key')}"
    orders = quoted(folder / "my-turn" / "orders.yaml")
    click.echo(
        f"\nTurn {new.state.turn + turns} is open. To play it as {you}:\n"
        f"  loremaster report {player} --faction {you} --out {quoted(folder / 'my-turn')}\n"
        f"Read report.html there and fill in orders.yaml (or orders.xlsx, with --xlsx), then:\n"
        f"  loremaster check {repo} {orders}\n"
        f"  loremaster submit {repo} {orders}\n"
        "Then, as the GM:\n"
        f"  loremaster merge {gm}\n"
        f"  loremaster bots {gm}\n"
        f"  loremaster resolve {gm} --push\n"
        f"  loremaster site serve {repo}\n"
        f"To give orders by clicking, open “Your desk” on the site with {key_file(folder, you)}.\n"
        "Save the sealed orders there, and the GM enters them in place of the merge:\n"
        f"  loremaster submit {gm} FILE --for {you}"
    )
    if not (no_site or no_serve):
        _serve(campaign.root / "site", port)


@click.command()
@click.option("--json", "as_json", is_flag=True, help="For programs.")
@in_campaign
def status(where: Where, as_json: bool) -> None:
    """Show the turn, the deadline and who has sent orders."""
    import json

    from loremaster.workflow.status import status as read_status

    found = read_status(where.campaign())
    if as_json:
        click.echo(json.dumps(found.model_dump(mode="json"), indent=2))
        return
    click.echo(f"{found.name}: turn {found.turn}, due by {found.deadline:%Y-%m-%d %H:%M %Z}.")
    click.echo(f"Worlds: {found.worlds}." + (f" Hexes: {found.hexes}." if found.hexes else ""))
    if found.stage != "open":
        waiting = f", waiting for {listing(found.held_for)}" if found.held_for else ""
        click.echo(f"Stage: {found.stage}{waiting}.")
    rows = [
        (
            each.id,
            each.name,
            "in" if each.orders_in else "awaited" if each.played_by == "players" else "",
            ", ".join(each.players) if each.played_by == "players" else f"({each.played_by})",
            str(each.missed or ""),
        )
        for each in found.factions
    ]
    output.table(("Id", "Faction", "Orders", "Players", "Missed"), rows)


@click.command()
@click.option("--out", type=PATH, metavar="DIR", required=True, help="Where to write the pages.")
@click.option("--ruleset", metavar="NAME", help="This game's defaults, with no campaign.")
@in_campaign
def rules(where: Where, out: Path, ruleset: str | None) -> None:
    """Write the rules and orders reference, as the campaign plays them."""
    from loremaster.workflow.engine import ruleset_names
    from loremaster.workflow.rulebook import rulebook_of, save_rulebook

    if ruleset is not None and where.folder:
        raise click.UsageError("Choose either a campaign with -C or --ruleset, not both.")
    if ruleset is not None:
        book = rulebook_of(ruleset)
    elif campaign := where.campaign_if_any():
        book = rulebook_of(campaign.settings.ruleset, campaign)
    else:
        games = listing(ruleset_names(), "or")
        raise click.UsageError(f"There is no campaign here. Give -C DIR, or --ruleset {games}.")
    save_rulebook(book, out)
    click.echo(f"Wrote {counted(len(book.pages), 'page')}. Start at {out / 'index.md'}.")


@click.group()
def site() -> None:
    """Build or serve the public site."""


@site.command()
@click.option("--out", type=PATH, metavar="DIR", help="By default, site/ in the repository.")
@click.option("--source", is_flag=True, help="Write a MkDocs project, for another builder.")
@in_campaign
def build(where: Where, out: Path | None, source: bool) -> None:
    """Build the site from the public files. It uses no key."""
    built = _build(where, out, source_only=source)
    click.echo(f"The site{'’s source' if source else ''} is in {built}.")


@site.command()
@port_option
@in_campaign
def serve(where: Where, port: int) -> None:
    """Build the site and show it on this machine."""
    _serve(_build(where, None), port)


@click.command()
@in_campaign
def verify(where: Where) -> None:
    """Check the commitments and dice. With a GM's key, replay the turns."""
    from loremaster.workflow import verify as verifying

    campaign = where.campaign()
    as_gm, faults = campaign.is_gm(), 0
    for each in verifying.verify(campaign, as_gm=as_gm):
        if each.checked or each.faults:
            verdict = "FAULTY" if each.faults else f"checked {listing(each.checked)}"
            click.echo(f"Turn {each.turn}: {verdict}.")
        for line in (*each.faults, *each.notes):
            click.echo(f"  {line}")
        faults += len(each.faults)
    if not as_gm:
        click.echo("Without a GM's key, secret rolls and ledgers are not checked, nor replayed.")
    click.echo(f"Found {counted(faults, 'fault')}." if faults else "No faults found.")
    click.get_current_context().exit(1 if faults else 0)


def _build(where: Where, out: Path | None, *, source_only: bool = False) -> Path:
    from loremaster.workflow.site import build_site

    def warn(words: str) -> None:
        click.echo(f"Warning: {words}", err=True)

    with output.progress("Building the site"):
        return build_site(where.campaign().root, out, warn, source_only=source_only)


def _serve(folder: Path, port: int) -> None:
    from loremaster.publish.site.serve import serve as serve_folder

    try:
        serve_folder(folder, port, lambda url: click.echo(f"\nServing {url} (Ctrl-C stops it)."))
    except KeyboardInterrupt:
        click.echo("\nStopped.")


COMMANDS = (demo, status, rules, site, verify)
