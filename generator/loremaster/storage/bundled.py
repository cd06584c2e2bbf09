"""The files that ship with the engine but live outside its package in a checkout."""

from pathlib import Path


def bundled() -> Path:
    """The folder that holds `site_templates/`, `mkdocs.yml` and the lock."""
    package = Path(__file__).resolve().parents[1]
    # An editable install has no copy of them, so it reads the checkout.
    return package / "bundled" if (package / "bundled").is_dir() else package.parents[1]
