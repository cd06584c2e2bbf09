"""Gathering a game's rules and orders reference, and saving it. It needs no key."""

from pathlib import Path

from loremaster.core.errors import LoremasterError
from loremaster.core.names import listing
from loremaster.publish.rulebook import FOLDER, STAMP, Edition, Rulebook, write_rulebook
from loremaster.storage.campaign import Campaign
from loremaster.storage.comments import comments
from loremaster.workflow.engine import load_engine, table_texts
from loremaster.workflow.templates import rulebook_templates


def rulebook_of(name: str, campaign: Campaign | None = None) -> Rulebook:
    """A ruleset's book: as the campaign plays it, or else with its defaults."""
    shipped = load_engine(name, {})
    ruleset, folder = shipped.ruleset, shipped.ruleset.data / FOLDER
    files = [file.name for file in folder.iterdir()] if folder.is_dir() else []
    edition = Edition(
        game=ruleset.title,
        campaign=campaign.settings.name if campaign else None,
        orders=ruleset.orders,
        rules=(load_engine(name, campaign.settings.overrides) if campaign else shipped).rules,
        defaults=shipped.rules,
        notes={
            (table, *path): note
            for table, text in table_texts(ruleset).items()
            for path, note in comments(text).items()
        },
        chapters=sorted(file for file in files if file.endswith(".md.j2")),
    )
    return write_rulebook(rulebook_templates(ruleset, campaign.root if campaign else None), edition)


def save_rulebook(book: Rulebook, out: Path) -> None:
    """Replaces the pages of an earlier run, and no other file."""
    if out.exists() and not out.is_dir():
        raise LoremasterError(f"{out} is a file. Choose a folder with --out.")
    ours = [p.name for p in out.glob("*.md") if p.is_file() and STAMP.encode() in p.read_bytes()]
    if others := [page for page in book.pages if (out / page).exists() and page not in ours]:
        raise LoremasterError(
            f"{out} has its own {listing(others)}, which would be lost. "
            "Choose another folder with --out."
        )
    out.mkdir(parents=True, exist_ok=True)
    for page, text in book.pages.items():
        (out / page).write_text(text, "utf-8", newline="\n")
    for page in set(ours) - set(book.pages):
        (out / page).unlink()
