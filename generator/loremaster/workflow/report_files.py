"""Finding a faction's report, opening it, and saving its files."""

import json
from contextlib import suppress
from pathlib import Path

from loremaster.core.errors import LoremasterError
from loremaster.storage import reports
from loremaster.storage.campaign import FOLDER, Campaign, find_root, load_model
from loremaster.storage.changing import changing
from loremaster.storage.git import Repository
from loremaster.storage.records import Report
from loremaster.storage.vault import Bundle
from loremaster.workflow.engine import find_ruleset
from loremaster.workflow.position import load_truth


def attempt_of(campaign: Campaign, turn: int) -> int:
    return campaign.record(turn).attempt if turn in campaign.turns else 1


def catch_up(campaign: Campaign) -> str | None:
    """Get the newest turn and reports. Returns why not, since what is here may have to do."""
    repository = Repository(campaign.root)
    try:
        if repository.has_remote:
            with changing(repository):
                pass
    except LoremasterError as error:
        return str(error).partition("\n")[0].partition(", so nothing")[0]
    return None


def newest_report_turn(campaign: Campaign, faction: str) -> int:
    return campaign.record(campaign.turn).roster.out.get(faction, campaign.turn - 1)


def open_report(campaign: Campaign, faction: str, turn: int) -> Bundle:
    """From its branch. Failing that, whoever can open the true state can make it again."""
    first, last = campaign.turns[0] - 1, newest_report_turn(campaign, faction)
    if not first <= turn <= last:
        raise LoremasterError(
            f"There is no report on turn {turn}: they run from {first}, the opening position, to "
            f"{last}. If a later turn has been resolved, run `git pull`."
        )
    if private := campaign.settings.private_reports.get(faction):
        with suppress(LoremasterError):
            reports.fetch_private(Repository(campaign.root), faction, private)
    bundle = reports.filed_report(campaign, faction, turn)
    if bundle and load_model(reports.DATA, bundle[reports.DATA], Report).attempt == attempt_of(
        campaign, turn
    ):
        return bundle
    if campaign.is_gm():
        from loremaster.workflow.reporting import remake_reports  # brings in all of publishing

        for bundle in remake_reports(campaign, load_truth(campaign), turn, [faction]).values():
            return bundle
    raise LoremasterError(
        f"This copy has no report for {faction} on turn {turn}. "
        + (
            "It is kept on a private remote: check that you can read that, or ask the GM."
            if private
            else "If it is a clone of your fork, run `git remote add upstream URL` with the "
            "campaign's own address, and try again."
        )
    )


def save_report(campaign: Campaign, bundle: Bundle, out: Path) -> bool:
    """Write a report's files. Returns False if an orders file was there, and has been kept."""
    from loremaster.publish.orders_template import (  # `check` has no need of it
        SCHEMA_FILE,
        orders_schema,
    )

    files = {name: bundle[name] for name in reports.FILES}
    schema = orders_schema(find_ruleset(campaign.settings.ruleset).orders)
    files[SCHEMA_FILE] = json.dumps(schema, indent=1) + "\n"
    ignore = out / ".gitignore"
    if out.resolve().is_relative_to(campaign.root / FOLDER):
        raise LoremasterError(f"A report is secret, and must not be written inside {FOLDER}/.")
    if not (out.is_dir() and any(out.iterdir())):
        files[ignore.name] = "*\n"
    elif find_root(out) and not (ignore.is_file() and ignore.read_bytes().strip() == b"*"):
        raise LoremasterError(
            f"A report is secret, and in {out} it could be committed by accident. "
            "Choose a new folder."
        )
    out.mkdir(parents=True, exist_ok=True)
    template = out / reports.TEMPLATE
    kept = template.exists() and template.read_bytes() != files[reports.TEMPLATE].encode()
    if kept:
        files[f"blank-{reports.TEMPLATE}"] = files.pop(reports.TEMPLATE)
    for name, text in files.items():
        (out / name).write_bytes(text.encode())
    return not kept
