"""Making each faction's report."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from loremaster.core.events import PUBLIC, Audience
from loremaster.core.model import Position, factions_of
from loremaster.core.names import listing
from loremaster.core.presentation import Presentation
from loremaster.core.story import Story
from loremaster.publish.desk import DeskWriter
from loremaster.publish.markup import Templates
from loremaster.publish.orders_template import render_template
from loremaster.publish.report import Briefing, render_report
from loremaster.storage import reports
from loremaster.storage.campaign import Campaign
from loremaster.storage.records import Log, Report, Secret, TurnRecord
from loremaster.storage.settings import FORMAT
from loremaster.storage.vault import Bundle
from loremaster.storage.views import ViewWriter
from loremaster.workflow.engine import Engine
from loremaster.workflow.position import Truth, validate_state
from loremaster.workflow.report_files import attempt_of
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
    public: Presentation | None = None
    """Of the state, if it is at hand."""
    shown: dict[str, Presentation] = field(default_factory=dict)
    """By faction, the maps in the reports that have been made so far."""


def make_reports(campaign: Campaign, issue: Issue, factions: Iterable[str]) -> dict[str, Bundle]:
    settings, engine, state, log = campaign.settings, issue.engine, issue.state, issue.log
    templates = Templates(page_templates(campaign.root))
    desk = DeskWriter(issue.public or engine.present(state, PUBLIC))
    views = ViewWriter()
    bundles: dict[str, Bundle] = {}
    for faction in factions:
        view = engine.ruleset.view(engine.rules, state, Audience(faction))
        shown = engine.ruleset.present(engine.rules, view)
        issue.shown[faction] = Presentation(shown.sites, shown.standings, markers=shown.markers)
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
            view={},
        )
        briefing = Briefing(
            campaign=settings.name,
            faction=faction,
            factions=factions_of(view),
            turn=report.turn,
            deadline=issue.record.deadline,
            presentation=shown,
            opening=log is None,
            notes=report.notes,
            own_news=report.events,
            public_news=issue.public_news,
            ledger=report.ledger,
        )
        bundles[faction] = {
            reports.PAGE: render_report(templates, briefing),
            reports.DATA: views.write(_without_view(report), "view", view),
            reports.TEMPLATE: render_template(
                templates, briefing, engine.ruleset.orders, settings.id, report.password
            ),
            reports.DESK: desk.write(shown, **report.model_dump(include=set(_DESK_HEADER))),
        }
    return bundles


def _without_view(report: Report) -> dict[str, object]:
    return report.model_dump(mode="json", exclude_defaults=True, exclude={"view"})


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
