"""Making each faction's report, and opening it again."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from loremaster.core.errors import LoremasterError
from loremaster.core.events import PUBLIC, Audience
from loremaster.core.model import Position, factions_of
from loremaster.core.names import listing
from loremaster.core.presentation import Presentation
from loremaster.core.story import Story
from loremaster.publish.desk import DeskWriter
from loremaster.publish.markup import Templates
from loremaster.publish.report import Briefing, render_report
from loremaster.publish.template import SCHEMA_FILE, orders_schema, render_template
from loremaster.storage import reports, yaml
from loremaster.storage.campaign import FOLDER, Campaign, find_root, load_model
from loremaster.storage.git import Repository
from loremaster.storage.landing import changing
from loremaster.storage.records import Log, Report, Secret, TurnRecord
from loremaster.storage.settings import FORMAT
from loremaster.storage.vault import Bundle
from loremaster.workflow.engine import Engine, find_ruleset
from loremaster.workflow.position import Truth, load_truth, validate_state
from loremaster.workflow.templates import page_templates

_DESK_HEADER = ("format", "campaign", "faction", "turn", "attempt", "password")


@dataclass(frozen=True)
class Issue:
    """What one turn's reports are made from."""

    engine: Engine
    state: Position
    record: TurnRecord
    """That of the turn which the reports give orders for."""
    secret: Secret | None
    """None once that turn is past, and its passwords with it."""
    log: Log | None
    """None for the opening position."""
    public_news: Sequence[Story] = ()
    attempt: int = 1
    shown: dict[str, Presentation] = field(default_factory=dict)
    """By faction, what the reports that have been made so far show."""


def make_reports(campaign: Campaign, issue: Issue, factions: Iterable[str]) -> dict[str, Bundle]:
    settings, engine, state, log = campaign.settings, issue.engine, issue.state, issue.log
    templates = Templates(page_templates(campaign.root))
    desk = DeskWriter(
        engine.ruleset.present(engine.rules, engine.ruleset.view(engine.rules, state, PUBLIC))
    )
    bundles: dict[str, Bundle] = {}
    for faction in factions:
        view = engine.ruleset.view(engine.rules, state, Audience(faction))
        issue.shown[faction] = engine.ruleset.present(engine.rules, view)
        report = Report(
            format=FORMAT,
            campaign=settings.id,
            faction=faction,
            turn=state.turn - 1,
            attempt=issue.attempt,
            password=issue.secret.passwords[faction] if issue.secret else "expired",
            ruleset=settings.ruleset,
            tables=settings.overrides,
            notes=[*_interim_notes(issue, faction), *(log.notes.get(faction, ()) if log else ())],
            events=log.events.get(faction, []) if log else [],
            ledger=[account for account in log.ledger if account.faction == faction] if log else [],
            view=yaml.plain(view),
        )
        briefing = Briefing(
            campaign=settings.name,
            faction=faction,
            factions=factions_of(view),
            turn=report.turn,
            deadline=issue.record.deadline,
            presentation=issue.shown[faction],
            opening=log is None,
            notes=report.notes,
            own_news=report.events,
            public_news=issue.public_news,
            ledger=report.ledger,
        )
        bundles[faction] = {
            reports.PAGE: render_report(templates, briefing),
            reports.DATA: yaml.dump(yaml.plain(report)),
            reports.TEMPLATE: render_template(
                templates, briefing, engine.ruleset.orders, settings.id, report.password
            ),
            reports.DESK: desk.write(
                issue.shown[faction],
                **report.model_dump(include=set(_DESK_HEADER)),
            ),
        }
    return bundles


def remake_reports(
    campaign: Campaign, truth: Truth, turn: int, factions: Iterable[str]
) -> dict[str, Bundle]:
    """Reports on any past turn, from what `main` holds for the GMs."""
    engine, following = truth.engine, campaign.record(turn + 1)
    result = campaign.record(turn).result if turn in campaign.turns else None
    log, news = (campaign.log(turn), result.events) if result else (None, [])
    if following.result:
        state = validate_state(
            engine, campaign.log(turn + 1).opening, f"The state after turn {turn}"
        )
        issue = Issue(engine, state, following, None, log, news, attempt_of(campaign, turn))
    else:
        issue = Issue(
            engine, truth.state, following, truth.secret, log, news, attempt_of(campaign, turn)
        )
    return make_reports(campaign, issue, [f for f in factions if f in factions_of(issue.state)])


def attempt_of(campaign: Campaign, turn: int) -> int:
    return campaign.record(turn).attempt if turn in campaign.turns else 1


def _interim_notes(issue: Issue, faction: str) -> list[str]:
    record = issue.record
    notes = [
        f"The GM rolled turn {record.turn} back, so any earlier report on it is void: {each.reason}"
        for each in record.rollbacks[-1:]
    ]
    if faction in record.roster.out:
        notes.append("Your faction is out of the war, and this is its last report.")
    if record.held:
        notes.append(f"Turn {record.turn} is held, waiting for {listing(record.held)}.")
    return [*notes, *(issue.secret.briefings.get(faction, ()) if issue.secret else ())]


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
