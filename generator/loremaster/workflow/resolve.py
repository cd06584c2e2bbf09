"""Resolving the open turn, and landing it as one commit with its tag and reports."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from loremaster.core.errors import LoremasterError
from loremaster.core.events import GM, PUBLIC
from loremaster.core.model import Position, factions_of
from loremaster.core.presentation import Presentation
from loremaster.core.questions import Question
from loremaster.storage import yaml
from loremaster.storage.campaign import Campaign, Files, record_file, record_path, turn_folder
from loremaster.storage.git import MAIN, MAIN_REF, Commit, Repository
from loremaster.storage.landing import TURN_TAGS, changing, land
from loremaster.storage.records import Change, GmInput, Log, Pair, Result, Secret, state_digest
from loremaster.storage.reports import report_commits
from loremaster.storage.sheet import Sheet
from loremaster.storage.vault import Bundle
from loremaster.workflow.engine import Engine, engine_version
from loremaster.workflow.entropy import Entropy
from loremaster.workflow.intake import Intake, take_orders
from loremaster.workflow.opening import now, open_turn
from loremaster.workflow.play import Inputs, Played, play
from loremaster.workflow.position import Truth, load_truth
from loremaster.workflow.reporting import make_reports
from loremaster.workflow.templates import event_templates

Progress = Callable[[str], None]


@dataclass(frozen=True)
class Resolution:
    turn: int
    result: Result
    names: Mapping[str, str]
    """Each faction's, by id."""
    absent: Sequence[str]
    notes: Mapping[str, Sequence[str]]
    """By faction, the files that were not used and why."""
    questions: Sequence[Question]
    """Secret: only their number may be printed where a log could be public."""
    unused: Sequence[str]
    """Rulings that matched nothing. Secret too."""


def resolve(
    campaign: Campaign,
    *,
    dry_run: bool = False,
    push: bool = False,
    offline: bool = False,
    entropy: Entropy | None = None,
    progress: Progress = lambda _: None,
) -> Resolution:
    repository = Repository(campaign.root)
    if dry_run:
        return _prepare(campaign, entropy or Entropy(), progress)[0]
    turn = campaign.turn
    with changing(repository, offline=offline):
        campaign = campaign.reloaded()
        if campaign.turn != turn:
            raise LoremasterError(
                f"Turn {turn} had been resolved already. This copy has caught up, and turn "
                f"{campaign.turn} is open for orders."
            )
        if push and _awaits_push(campaign, repository):
            raise LoremasterError(
                f"Turn {turn - 1} is resolved here and not pushed, and turn {turn} has no orders. "
                "To publish the turn that you resolved, run `loremaster push`."
            )
        resolution, files, bundles = _prepare(campaign, entropy or Entropy(), progress)
        if waiting := [q for q in resolution.questions if q.blocking and q.answer is None]:
            raise LoremasterError(
                f"Turn {resolution.turn} is waiting for the GM's rulings ({len(waiting)}), so "
                "nothing was changed. `loremaster resolve --dry-run` lists them."
            )
        progress("Sealing and committing")
        commits = {MAIN_REF: Commit(f"Resolve turn {turn}", repository.refs()[MAIN_REF], files)}
        commits |= report_commits(campaign, repository, turn, bundles)
        targets = dict(zip(commits, repository.write(list(commits.values())), strict=True))
        targets[turn_tag(turn, campaign.record(turn).attempt)] = targets[MAIN_REF]
        land(repository, targets, push=push)
    return resolution


def turn_tag(turn: int, attempt: int) -> str:
    return f"{TURN_TAGS}{turn:04}" + (f".{attempt}" if attempt > 1 else "")


def turn_inputs(engine: Engine, sheets: Mapping[str, Sheet], seeds: Pair, gm: GmInput) -> Inputs:
    return Inputs(
        entries={id_: sheet.entries(engine.ruleset.orders) for id_, sheet in sheets.items()},
        open_seed=bytes.fromhex(seeds.open),
        covert_seed=bytes.fromhex(seeds.covert),
        overrides=gm.overrides,
        answers=gm.answers,
    )


def _awaits_push(campaign: Campaign, repository: Repository) -> bool:
    """Whether `resolve --push` is more likely a second try at the last turn than meant for this."""
    if len(campaign.turns) < 2 or campaign.names(f"turns/{campaign.turn:04}/orders"):
        return False
    theirs = f"refs/remotes/{repository.home}/{MAIN}:{record_path(campaign.turn)}"
    return repository.has_remote and repository.blobs([theirs]) == [None]


def _unused(gm: GmInput, played: Played) -> list[str]:
    rolls = [roll.key for roll in (*played.open_rolls, *played.covert_rolls)]
    answered = {question.key for question in played.questions if question.answer is not None}
    return [
        *(f"the answer to {key}" for key in gm.answers if key not in answered),
        *(f"the forced “{o.purpose}” roll" for o in gm.overrides if not any(map(o.matches, rolls))),
    ]


def _prepare(
    campaign: Campaign, entropy: Entropy, progress: Progress
) -> tuple[Resolution, Files, dict[str, Bundle]]:
    progress("Opening the orders")
    truth = load_truth(campaign)
    engine, secret = truth.engine, truth.secret
    gm = _gm_input(campaign, secret)
    intake = take_orders(campaign, secret)

    progress(f"Resolving turn {secret.turn}")
    inputs = turn_inputs(engine, intake.sheets, secret.seeds, gm)
    played = play(engine, truth.state, inputs, event_templates(engine.ruleset, campaign.root))
    opened = open_turn(campaign, engine, played.state, entropy, truth.public_files)
    result = _result(campaign, truth, intake, played)
    absent = sorted(set(secret.passwords) - set(intake.sheets))
    silence = "No orders of yours counted this turn, so your forces kept to their standing orders."
    log = Log(
        turn=secret.turn,
        seeds=secret.seeds,
        tables=campaign.settings.overrides,
        gm=gm,
        orders={faction: sheet.text for faction, sheet in intake.sheets.items()},
        opening=yaml.plain(truth.state),
        closing_digest=state_digest(opened.secret.state),
        notes=dict(intake.notes) | {id_: [*intake.notes.get(id_, ()), silence] for id_ in absent},
        events={who.faction: list(told) for who, told in played.stories.items() if who.faction},
        gm_events=list(played.stories.get(GM, ())),
        questions=list(played.questions),
        ledger=list(played.ledger),
        covert_rolls=list(played.covert_rolls),
    )

    progress("Writing the reports")
    new_turn = (opened.secret, opened.record)
    bundles = make_reports(campaign, engine, played.state, new_turn, (log, result.events))
    files = opened.files | campaign.log_file(log)
    files |= record_file(truth.record.model_copy(update={"result": result}))
    names = {id_: faction.name for id_, faction in factions_of(played.state).items()}
    resolution = Resolution(
        secret.turn, result, names, absent, intake.notes, played.questions, _unused(gm, played)
    )
    return resolution, files, bundles


def _gm_input(campaign: Campaign, secret: Secret) -> GmInput:
    gm = campaign.gm_input(secret.turn)
    if (gm.campaign, gm.turn, gm.password) != (secret.campaign, secret.turn, secret.gm_password):
        raise LoremasterError(
            f"{turn_folder(secret.turn)}/gm{campaign.vault.suffix} does not hold this turn's "
            "password, so it may not be a GM's. Restore it from git."
        )
    return gm


def _result(campaign: Campaign, truth: Truth, intake: Intake, played: Played) -> Result:
    before, after = (_public(truth.engine, state) for state in (truth.state, played.state))
    owners = {site.id: site.owner for site in before.sites}
    return Result(
        resolved=now(),
        engine=engine_version(campaign.settings.ruleset),
        open_seed=truth.secret.seeds.open,
        orders=intake.seen,
        edits=truth.edits,
        hidden_edits=truth.hidden_edits,
        hidden_overrides=sum(roll.forced is not None for roll in played.covert_rolls),
        changes=[
            Change(site=s.id, name=s.name, cell=s.cell, before=owners.get(s.id), after=s.owner)
            for s in after.sites
            if s.owner != owners.get(s.id)
        ],
        standings={id_: dict(figures) for id_, figures in after.standings.items()},
        events=list(played.stories.get(PUBLIC, ())),
        rolls=list(played.open_rolls),
    )


def _public(engine: Engine, state: Position) -> Presentation:
    return engine.ruleset.present(engine.rules, engine.ruleset.view(engine.rules, state, PUBLIC))
