"""All that a tried turn leaves: its record, log and reports, and the next turn's files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from loremaster.core.events import GM, PUBLIC
from loremaster.core.model import factions_of
from loremaster.core.presentation import Presentation
from loremaster.core.snapshot import Snapshot, Unveiled
from loremaster.storage import yaml
from loremaster.storage.campaign import Campaign, Files, record_file
from loremaster.storage.records import Change, Log, Result, Roster
from loremaster.storage.stamps import BY_GM
from loremaster.storage.vault import Bundle
from loremaster.workflow.engine import engine_version
from loremaster.workflow.entropy import Entropy
from loremaster.workflow.intake import Intake
from loremaster.workflow.opening import now, open_turn
from loremaster.workflow.position import Truth
from loremaster.workflow.reporting import Issue, make_reports
from loremaster.workflow.roster import awaited_factions
from loremaster.workflow.trial import Trial, lateness


@dataclass(frozen=True)
class Conclusion:
    result: Result
    log: Log
    names: Mapping[str, str]
    """Each faction's, by id."""
    absent: Sequence[str]
    eliminated: Sequence[str]
    files: Files
    reports: Mapping[str, Bundle]


def conclude(campaign: Campaign, truth: Truth, trial: Trial, entropy: Entropy) -> Conclusion:
    engine, secret, played, state = truth.engine, truth.secret, trial.played, trial.corrected.state
    absent = sorted(set(truth.active) - set(trial.intake.sheets))
    eliminated = sorted(set(played.eliminated) & set(truth.active))
    roster = _next_roster(campaign, truth, absent, eliminated)
    opened = open_turn(
        campaign,
        engine,
        state,
        entropy,
        campaign_keys=secret.campaign_keys,
        old_public=truth.public_files,
        roster=roster,
        exposed=secret.exposed,
    )
    after = engine.present(state, PUBLIC)
    result = _result(campaign, truth, trial, after)
    log = Log(
        turn=secret.turn,
        seeds=secret.seeds,
        tables=campaign.settings.overrides,
        gm=trial.gm,
        days_late=lateness(trial.intake.seen, truth.record.deadline),
        orders={faction: sheet.text for faction, sheet in trial.intake.sheets.items()},
        opening=yaml.plain(truth.state),
        closing_digest=opened.secret.state_digest,
        notes={id_: notes for id_ in truth.active if (notes := _notes(id_, trial.intake, roster))},
        events={who.faction: list(told) for who, told in played.stories.items() if who.faction},
        gm_events=list(played.stories.get(GM, ())),
        questions=list(played.questions),
        ledger=list(played.ledger),
        covert_rolls=list(played.covert_rolls),
    )
    issue = Issue(
        engine, state, opened.record, opened.secret, log, result.events, truth.record.attempt, after
    )
    reports = make_reports(campaign, issue, truth.active)
    log = log.model_copy(update={"unveiled": Unveiled.of(after, issue.shown)})
    # The result says all that these did.
    settled: dict[str, object] = {
        "locked": None,
        "held": [],
        "closed": False,
        "paused": False,
        "edits": [],
    }
    record = truth.record.model_copy(update={**settled, "hidden_edits": 0, "result": result})
    return Conclusion(
        result=result,
        log=log,
        names={id_: faction.name for id_, faction in factions_of(state).items()},
        absent=absent,
        eliminated=eliminated,
        files=opened.files | campaign.log_file(log) | record_file(record),
        reports=reports,
    )


def _next_roster(
    campaign: Campaign, truth: Truth, absent: list[str], eliminated: list[str]
) -> Roster:
    roster = truth.record.roster
    missing = [id_ for id_ in awaited_factions(campaign, roster) if id_ in absent]
    return Roster(
        bots=roster.bots,
        out=roster.out | dict.fromkeys(eliminated, truth.record.turn),
        missed=roster.missed | {id_: roster.missed.get(id_, 0) + 1 for id_ in missing},
    )


def _notes(faction: str, intake: Intake, roster: Roster) -> list[str]:
    notes = list(intake.notes.get(faction, ()))
    if faction not in intake.sheets:
        count = (
            f" Turns missed so far: {roster.missed[faction]}." if faction in roster.missed else ""
        )
        notes.append(
            "No orders of yours counted this turn, so your forces kept to their standing orders."
            + count
        )
    elif f"\n{BY_GM}" in intake.sheets[faction].text:
        notes.append("Your orders for this turn were entered by the GM, on your behalf.")
    return notes


def _result(campaign: Campaign, truth: Truth, trial: Trial, after: Presentation) -> Result:
    before = truth.engine.present(truth.state, PUBLIC)
    owners = {site.id: site.owner for site in before.sites}
    return Result(
        resolved=now(),
        engine=engine_version(campaign.settings.ruleset),
        open_seed=truth.secret.seeds.open,
        orders=trial.intake.seen,
        edits=[*truth.record.edits, *truth.edits],
        hidden_edits=truth.record.hidden_edits + truth.hidden_edits,
        corrections=trial.corrected.public,
        hidden_corrections=trial.corrected.hidden,
        hidden_overrides=sum(roll.forced is not None for roll in trial.played.covert_rolls),
        changes=[
            Change(site=s.id, name=s.name, cell=s.cell, before=owners.get(s.id), after=s.owner)
            for s in after.sites
            if s.owner != owners.get(s.id)
        ],
        standings={id_: dict(figures) for id_, figures in after.standings.items()},
        events=list(trial.played.stories.get(PUBLIC, ())),
        rolls=list(trial.played.open_rolls),
        opening=Snapshot.of(before),
    )
