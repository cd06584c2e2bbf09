"""GitHub's own command, `gh`, which holds the user's login."""

import shutil
import subprocess
from pathlib import Path

from loremaster.core.errors import LoremasterError


class GhError(LoremasterError):
    pass


def run(*arguments: str, feed: str = "", folder: Path | None = None) -> str:
    """A secret goes in `feed`, never among the arguments."""
    program = shutil.which("gh")
    if not program:
        raise GhError("This needs GitHub's `gh`: install it from cli.github.com, then log in.")
    done = subprocess.run(
        [program, *arguments], input=feed.encode(), cwd=folder, capture_output=True, check=False
    )
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip()
        raise GhError(f"gh {' '.join(arguments[:2])} failed: {said}")
    return done.stdout.decode(errors="replace").strip()


def attempt(*arguments: str) -> str | None:
    """As `run`, but None on any failure."""
    try:
        return run(*arguments)
    except GhError:
        return None
