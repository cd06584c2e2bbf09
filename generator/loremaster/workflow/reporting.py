"""Making each faction's report, and opening it again."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from loremaster.core.errors import LoremasterError
from loremaster.core.events import Audience
from loremaster.core.model import Position, factions_of
from loremaster.core.story import Story
from loremaster.publish.markup import Templates
from loremaster.publish.report import Briefing, render_report
from loremaster.publish.template import SCHEMA_FILE, orders_schema, render_template
from loremaster.storage import reports, yaml
from loremaster.storage.campaign import FOLDER, Campaign, find_root
from loremaster.storage.git import Repository
from loremaster.storage.landing import changing
from loremaster.storage.records import Log, Report, Secret, TurnRecord
from loremaster.storage.settings import FORMAT
from loremaster.storage.vault import Bundle, LockedError
from loremaster.workflow.engine import Engine, find_ruleset
from loremaster.workflow.position import load_truth
from loremaster.workflow.templates import page_templates


def make_reports(
    campaign: Campaign,
    engine: Engine,
    state: Position,
    opened: tuple[Secret, TurnRecord],
    played: tuple[Log, Sequence[Story]] | None,
    factions: Iterable[str] = (),
) -> dict[str, Bundle]:
    """`opened` is the new turn. `played` is the last turn's log and public events, if any."""
    settings, (secret, record) = campaign.settings, opened
    log, public_news = played or (None, ())
    templates = Templates(page_templates(campaign.root))
    bundles: dict[str, Bundle] = {}
    for faction in factions or secret.passwords:
        view = engine.ruleset.view(engine.rules, state, Audience(faction))
        report = Report(
            format=FORMAT,
            campaign=settings.id,
            faction=faction,
            turn=state.turn - 1,
            password=secret.passwords[faction],
            ruleset=settings.ruleset,
            tables=settings.overrides,
            notes=log.notes.get(faction, []) if log else [],
            events=log.events.get(faction, []) if log else [],
            ledger=[account for account in log.ledger if account.faction == faction] if log else [],
            view=yaml.plain(view),
        )
        briefing = Briefing(
            campaign=settings.name,
            faction=faction,
            factions=factions_of(view),
            turn=report.turn,
            deadline=record.deadline,
            presentation=engine.ruleset.present(engine.rules, view),
            opening=log is None,
            notes=report.notes,
            own_news=report.events,
            public_news=public_news,
            ledger=report.ledger,
        )
        bundles[faction] = {
            reports.PAGE: render_report(templates, briefing),
            reports.DATA: yaml.dump(yaml.plain(report)),
            reports.TEMPLATE: render_template(
                templates, briefing, engine.ruleset.orders, settings.id, report.password
            ),
        }
    return bundles


def catch_up_if_possible(campaign: Campaign) -> Campaign:
    """Get the newest turn and reports. Offline or in mid-edit, what is here will do."""
    with suppress(LoremasterError), changing(Repository(campaign.root)):
        pass
    return campaign.reloaded()


def open_report(campaign: Campaign, faction: str, turn: int) -> Bundle:
    """From its branch. Failing that, whoever can open the true state can remake the newest."""
    first, last = campaign.turns[0] - 1, campaign.turn - 1
    if not first <= turn <= last:
        raise LoremasterError(
            f"There is no report on turn {turn}: they run from {first}, the opening position, to "
            f"{last}. If a later turn has been resolved, run `git pull`."
        )
    if bundle := reports.filed_report(campaign, faction, turn):
        return bundle
    missing = LoremasterError(
        f"This copy has no report for {faction} on turn {turn}. If it is a clone of your fork, "
        "run `git remote add upstream URL` with the campaign's own address, and try again."
    )
    try:
        truth = load_truth(campaign)
    except LockedError:
        raise missing from None
    if turn != last or faction not in truth.secret.passwords:
        raise missing
    result = campaign.record(turn).result if turn > first else None
    played = (campaign.log(turn), result.events) if result else None
    opened = (truth.secret, truth.record)
    return make_reports(campaign, truth.engine, truth.state, opened, played, [faction])[faction]


def save_report(campaign: Campaign, bundle: Bundle, out: Path) -> bool:
    """Write a report's files. Returns False if an orders file was there, and has been kept."""
    files = dict(bundle)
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
