"""Creating a campaign's repository."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from loremaster.core.errors import LoremasterError
from loremaster.core.model import Name, Position, factions_of
from loremaster.core.names import slug
from loremaster.publish.markup import Templates
from loremaster.storage.bundled import bundled, workflow_files
from loremaster.storage.campaign import FOLDER, SETTINGS, Campaign, Files, seat_file
from loremaster.storage.git import MAIN_REF, Commit, Repository
from loremaster.storage.keys import Key, key_folder, own_key, save_campaign_key
from loremaster.storage.landing import land
from loremaster.storage.reports import report_commits
from loremaster.storage.settings import FORMAT, Seat
from loremaster.storage.staging import staged
from loremaster.workflow.engine import Engine, find_ruleset, load_engine
from loremaster.workflow.entropy import Entropy
from loremaster.workflow.opening import open_turn
from loremaster.workflow.pin import requirements
from loremaster.workflow.reporting import Issue, make_reports
from loremaster.workflow.scenario import Start, set_up
from loremaster.workflow.templates import page_templates

_IGNORE = "/site/\n/report-*/\n.venv/\n*.key\n*.xlsx\n"
_ATTRIBUTES = "* text=auto eol=lf\n*.age -text\n"


@dataclass(frozen=True)
class Draft:
    """A campaign that has been worked out, and not yet written anywhere."""

    name: str
    ruleset: str
    engine: Engine
    tables: Mapping[str, Any]
    state: Position
    requirements: str
    notes: Sequence[str]
    """For the GM: what was left out or decided."""
    pin_warning: str | None
    login: str | None = None
    """The GM's, on the forge."""
    site: str | None = None

    @property
    def id(self) -> str:
        return slug(self.name)

    @property
    def factions(self) -> list[str]:
        return list(factions_of(self.state))


@dataclass(frozen=True)
class Keys:
    campaign: Key
    gm: Key


@dataclass(frozen=True)
class KeyFiles:
    campaign: Path
    gm: Path


def draft(name: str, ruleset: str, start: Start, entropy: Entropy, pin: str | None = None) -> Draft:
    name = _checked(name)
    pinned, warning = requirements(pin)
    setup, tables = set_up(find_ruleset(ruleset), start, entropy)
    engine = load_engine(ruleset, tables)
    state = engine.ruleset.create(engine.rules, setup, entropy.dice("forces"))
    return Draft(name, ruleset, engine, tables, state, pinned, setup.notes, warning)


def draft_from_workbook(
    name: str, path: Path, ruleset: str | None, turn: int | None, entropy: Entropy, pin: str | None
) -> Draft:
    from loremaster.workflow.moving_in import move_in

    name = _checked(name)
    pinned, warning = requirements(pin)
    new = move_in(path, ruleset, turn, entropy)
    return Draft(name, new.ruleset, new.engine, new.tables, new.state, pinned, new.notes, warning)


def _checked(name: str) -> str:
    try:
        return TypeAdapter[str](Name).validate_python(name.strip())
    except ValidationError:
        raise LoremasterError("A campaign's name is one line of up to 120 characters.") from None


def create_campaign(
    folder: Path, new: Draft, entropy: Entropy, *, sealed: bool, gm_key: Path | None = None
) -> KeyFiles | None:
    """Returns where the keys are kept. They are saved first, so a campaign is never without."""
    keys = saved = None
    if sealed:
        campaign_key = Key()
        gm_file = gm_key or key_folder() / f"{new.id}.key"
        if any(path.resolve().is_relative_to(folder.resolve()) for path in (gm_file, key_folder())):
            raise LoremasterError("A key must not be kept inside a campaign's repository.")
        keys = Keys(campaign_key, own_key(gm_file, f"A GM's key for {new.id}"))
        saved = KeyFiles(save_campaign_key(campaign_key, new.id), gm_file)
    with staged(folder) as scratch:
        write_campaign(scratch, new, keys, entropy)
    return saved


def write_campaign(
    root: Path, new: Draft, keys: Keys | None, entropy: Entropy, seats: Mapping[str, Seat] = {}
) -> None:
    """Into an empty folder: the first commit, and each faction's opening report."""
    first: Files = {**_first_files(new, keys)}
    for name, seat in seats.items():
        first |= seat_file(name, seat)
    for path, data in first.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(data or b"")
    repository = Repository.create(root)
    campaign = Campaign(root, ())
    opened = open_turn(
        campaign,
        new.engine,
        new.state,
        entropy,
        campaign_keys=[str(keys.campaign.identity)] if keys else [],
    )
    campaign = campaign.changed(opened.files)
    bundles = make_reports(
        campaign, Issue(new.engine, new.state, opened.record, opened.secret, None), new.factions
    )
    files: Files = {**first, **opened.files}
    commits = {MAIN_REF: Commit("Start the campaign", None, files)}
    commits |= report_commits(campaign, repository, new.state.turn - 1, bundles)
    targets = dict(zip(commits, repository.write(list(commits.values())), strict=True))
    land(repository, targets, push=False)


def _first_files(new: Draft, keys: Keys | None) -> dict[str, bytes]:
    templates = Templates(page_templates(None))
    texts = {
        SETTINGS: templates.render(
            "repository/campaign.yaml.j2",
            format=FORMAT,
            id=new.id,
            quoted_name=json.dumps(new.name, ensure_ascii=False),
            ruleset=new.ruleset,
            key=keys and keys.campaign.public,
            gm_key=keys and keys.gm.public,
            login=new.login,
            site=new.site,
            tables=json.dumps(new.tables),
        ),
        "README.md": templates.render(
            "repository/README.md.j2",
            name=new.name,
            game=new.engine.ruleset.title,
            sealed=keys,
            site=new.site,
        ),
        "mkdocs.yml": (bundled() / "mkdocs.yml").read_text("utf-8"),
        "requirements.txt": new.requirements,
        f"{FOLDER}/players/.gitkeep": "",
        ".gitignore": _IGNORE,
        ".gitattributes": _ATTRIBUTES,
    }
    return {path: text.encode() for path, text in texts.items()} | workflow_files()
