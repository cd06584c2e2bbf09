"""Where templates are found: the campaign's own first, then the ruleset's, then the engine's."""

from pathlib import Path

from jinja2 import BaseLoader, ChoiceLoader, FileSystemLoader, FunctionLoader

from loremaster.storage.bundled import bundled
from loremaster.workflow.engine import AnyRuleset


def template_folders(root: Path | None) -> list[Path]:
    """The `site_templates/` of a campaign's repository, if it has one, and the engine's."""
    return [folder / "site_templates" for folder in (root, bundled()) if folder]


def page_templates(root: Path | None) -> BaseLoader:
    return FileSystemLoader(template_folders(root))


def rulebook_templates(ruleset: AnyRuleset, root: Path | None) -> BaseLoader:
    """The pages' templates, and the ruleset's chapters as `rulebook/NAME`."""

    def from_ruleset(name: str) -> tuple[str, str, None] | None:
        file = ruleset.data / name
        return (file.read_text("utf-8"), name, None) if file.is_file() else None

    return ChoiceLoader([page_templates(root), FunctionLoader(from_ruleset)])


def event_templates(ruleset: AnyRuleset, root: Path | None) -> BaseLoader:
    def from_ruleset(name: str) -> str | None:
        file = ruleset.data / "templates" / name
        return file.read_text("utf-8") if file.is_file() else None

    *own, shipped = (FileSystemLoader(folder / "events") for folder in template_folders(root))
    return ChoiceLoader([*own, FunctionLoader(from_ruleset), shipped])
