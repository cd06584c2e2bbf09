"""The files that ship with the engine but live outside its package in a checkout."""

from pathlib import Path


def bundled() -> Path:
    """The folder that holds `site_templates/`, `mkdocs.yml`, the workflows and the lock."""
    package = Path(__file__).resolve().parents[1]
    # An editable install has no copy of them, so it reads the checkout.
    return package / "bundled" if (package / "bundled").is_dir() else package.parents[1]


def workflow_files() -> dict[str, bytes]:
    """The workflows that every campaign runs, by their path in its repository."""
    paths = (f".github/workflows/{name}.yml" for name in ("pull-request", "review", "advance"))
    return {path: (bundled() / path).read_bytes().replace(b"\r\n", b"\n") for path in paths}
