"""Seeded campaigns that are made once in a run, whichever process first needs one."""

import random
import shutil
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from filelock import FileLock

from loremaster.workflow import entropy
from tests.support.table import Table, git, run


@contextmanager
def seeded_secrets(seed):
    """Each new seed and password differs from the last, but every run draws the same ones.

    This does not reach a subprocess, nor age's keys and ciphertext.
    """
    with pytest.MonkeyPatch.context() as patch:
        source = SimpleNamespace(token_bytes=random.Random(seed).randbytes)
        patch.setattr(entropy, "secrets", source)
        yield


class Demos:
    """Every test shares these folders, so copy one before changing it."""

    def __init__(self, root):
        root.mkdir(exist_ok=True)
        self._root = root

    def __call__(self, ruleset):
        """Sealed, and two turns in."""

        def make(folder):
            run("demo", folder, "--ruleset", ruleset, "--turns", 2, "--seed", "tests", "--no-site")
            # Hundreds of tests copy it, which is quicker with fewer files.
            for repository in (folder / "repo/.git", folder / "origin.git"):
                git(repository, "repack", "-adq")
                for example in repository.glob("hooks/*.sample"):
                    example.unlink()

        return self._once(ruleset, make)

    def ordered(self, ruleset):
        """With the bots' orders for turn 3."""
        return self.after("ordered", self(ruleset), lambda table: table.run("gm", "bots"))

    def resolved(self, ruleset):
        """With those orders resolved and pushed."""
        start = self.ordered(ruleset)
        return self.after("resolved", start, lambda table: table.run("gm", "resolve", "--push"))

    def built(self, ruleset):
        """Two turns in, with its site."""
        return self.after("built", self(ruleset), lambda table: table.run(None, "site", "build"))

    def after(self, name, start, change):
        """A copy of one of these folders, after `change` was given its Table."""
        return self._once(
            f"{start.name}-{name}", lambda folder: change(Table(shutil.copytree(start, folder)))
        )

    def _once(self, name, make):
        folder, done = self._root / name, self._root / f"{name}.done"
        with FileLock(self._root / f"{name}.lock"):
            if not done.exists():
                shutil.rmtree(folder, ignore_errors=True)
                # Its own secrets, so that it matters neither to it nor to a test which came first.
                with seeded_secrets(name):
                    make(folder)
                done.touch()
        return folder
