"""What a new campaign starts from: one of a ruleset's scenarios, or the GM's own files."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from loremaster.core.errors import LoremasterError
from loremaster.core.galaxy import generate
from loremaster.core.model import Frozen
from loremaster.core.names import fold, listing
from loremaster.core.setup import Realm, Setup, System
from loremaster.storage import yaml
from loremaster.workflow.engine import AnyRuleset
from loremaster.workflow.entropy import Entropy

DEFAULT_SCENARIO = "small"


class Generated(Frozen):
    systems: int
    realms: int


class Scenario(Frozen):
    """A file in `scenarios/`. It asks for a generated map, or lists one."""

    title: str
    generate: Generated | None = None
    realms: list[Realm] = []
    systems: list[System] = []
    tables: dict[str, Any] = {}


@dataclass(frozen=True)
class Start:
    scenario: str | None = None
    systems: Path | None = None
    year: str | None = None
    forces: Path | None = None
    turn: int = 1


def set_up(ruleset: AnyRuleset, start: Start, entropy: Entropy) -> tuple[Setup, dict[str, Any]]:
    """The set-up, and the tables that it needs changed."""
    tables: dict[str, Any] = {}
    if start.systems:
        from loremaster.storage.starmap import read_star_map

        setup = read_star_map(start.systems, start.year)
    else:
        scenario = _scenario(ruleset, start.scenario or DEFAULT_SCENARIO)
        tables, size = scenario.tables, scenario.generate
        if size:
            setup = generate(size.systems, size.realms, entropy.dice("map"))
        else:
            setup = Setup(scenario.realms, scenario.systems)
    if start.forces:
        from loremaster.storage.spreadsheets.tables import read_force_list

        setup = replace(setup, forces=read_force_list(start.forces))
    return replace(setup, turn=start.turn), tables


def _scenario(ruleset: AnyRuleset, name: str) -> Scenario:
    files = {f.name.removesuffix(".yaml"): f for f in (ruleset.data / "scenarios").iterdir()}
    for stem, file in files.items():
        if fold(stem) == fold(name):
            return Scenario.model_validate(yaml.load(file.read_text("utf-8")))
    raise LoremasterError(f"There is no scenario “{name}”. Use {listing(sorted(files), 'or')}.")
