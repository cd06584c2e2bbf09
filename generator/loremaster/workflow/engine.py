"""A ruleset, found by name and loaded with one campaign's tables."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distribution, entry_points, version
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from pydantic import BaseModel, ValidationError

from loremaster.core.errors import LoremasterError
from loremaster.core.events import Audience
from loremaster.core.explain import explain
from loremaster.core.model import Position
from loremaster.core.names import did_you_mean, listing
from loremaster.core.presentation import Presentation
from loremaster.core.ruleset import Ruleset
from loremaster.storage import yaml
from loremaster.storage.numbers import validate_bounded

AnyRuleset = Ruleset[Any, Any, Any]
_GROUP = "loremaster.rulesets"


@dataclass(frozen=True)
class Engine:
    ruleset: AnyRuleset
    rules: BaseModel

    def present(self, state: Position, who: Audience) -> Presentation:
        return self.ruleset.present(self.rules, self.ruleset.view(self.rules, state, who))


def ruleset_names() -> list[str]:
    return sorted(entry_points(group=_GROUP).names)


def default_ruleset() -> str:
    """The first of those that ship with the engine, whatever else is installed."""
    return min(distribution("loremaster").entry_points.select(group=_GROUP).names)


def load_engine(name: str, overrides: Mapping[str, Any]) -> Engine:
    """`overrides` holds what a campaign changes, by table and then by key."""
    ruleset = find_ruleset(name)
    tables = {table: yaml.load(text) for table, text in table_texts(ruleset).items()}
    try:
        return Engine(ruleset, validate_bounded(ruleset.rules_model, _merge(tables, overrides, ())))
    except ValidationError as error:
        faults = explain(error, ruleset.rules_model)
        lines = (f"{_where(fault.path)}: {fault.message}" for fault in faults)
        raise LoremasterError("\n".join(lines)) from None


def table_texts(ruleset: AnyRuleset) -> dict[str, str]:
    return {
        file.name.removesuffix(".yaml"): file.read_text("utf-8")
        for file in (ruleset.data / "tables").iterdir()
        if file.name.endswith(".yaml")
    }


def find_ruleset(name: str) -> AnyRuleset:
    for entry in entry_points(group=_GROUP, name=name.strip().lower()):
        ruleset: AnyRuleset = entry.load()()
        return ruleset
    raise LoremasterError(
        f"There is no ruleset “{name}”. Installed: {listing(ruleset_names()) or 'none'}."
    )


@cache
def engine_version(name: str) -> str:
    """The release, and a digest of the code and tables that decide a turn.

    Campaigns pin a commit, not a release, so the release alone would not tell two engines apart.
    """
    digest = hashlib.sha256()
    for folder in (files("loremaster.core"), find_ruleset(name).data):
        for file in _sources(folder):
            digest.update(file.read_bytes().replace(b"\r\n", b"\n"))
    return f"{version('loremaster')}+{digest.hexdigest()[:12]}"


def _sources(folder: Traversable) -> Iterator[Traversable]:
    for each in sorted(folder.iterdir(), key=lambda each: each.name):
        if each.is_dir():
            yield from _sources(each)
        elif each.name.endswith((".py", ".yaml")):
            yield each


def _merge(base: Any, change: Any, path: tuple[str, ...]) -> Any:
    if not (isinstance(base, Mapping) and isinstance(change, Mapping)):
        return change
    merged = {str(key): value for key, value in base.items()}
    known = list(merged)
    for key, value in change.items():
        # A table that ships empty is there for the campaign to fill.
        if known and str(key) not in known:
            hint = did_you_mean(str(key), known) or f" The keys are {listing(known)}."
            raise LoremasterError(f"{_where(path)}: there is no “{key}” to override.{hint}")
        merged[str(key)] = _merge(merged.get(str(key)), value, (*path, str(key)))
    return merged


def _where(path: tuple[str | int, ...]) -> str:
    keys = path if path[:1] == ("options",) else ("tables", *path)
    return f"campaign.yaml, under {'.'.join(map(str, keys))}"
