import os
import random
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from loremaster.workflow import entropy
from tests.support.compiled import compile_templates_once
from tests.support.games import GAMES
from tests.support.length import LONG
from tests.support.table import Table, run

# Nothing here depends on how busy the machine is.
settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=600 if LONG else 60,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")

# Newer gits tidy up in the background, and their lock files vanish while a test copies a folder.
GIT_SETTINGS = """\
[maintenance]
auto = false
[gc]
auto = 0
[receive]
autogc = false
[core]
fsync = none
"""


@pytest.fixture(scope="session", autouse=True)
def clean_environment(tmp_path_factory):
    """No test sees the developer's keys or git settings, and all see the toy ruleset."""
    home = tmp_path_factory.mktemp("home")
    (home / "gitconfig").write_text(GIT_SETTINGS, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(("GIT_", "LOREMASTER_"))]:
            patch.delenv(name)
        patch.setenv("LOREMASTER_CONFIG", str(home))
        patch.setenv("LOREMASTER_DEBUG", "1")
        patch.setenv("GIT_CONFIG_GLOBAL", str(home / "gitconfig"))
        patch.setenv("GIT_CONFIG_NOSYSTEM", "1")
        patch.setenv("PYTHONPATH", str(Path(__file__).parent / "toy"))
        yield


@pytest.fixture(scope="session", autouse=True)
def compiled_templates():
    with pytest.MonkeyPatch.context() as patch:
        compile_templates_once(patch)
        yield


@pytest.fixture(autouse=True)
def repeatable_secrets(monkeypatch):
    """Each new seed and password differs from the last, but every run draws the same ones.

    This does not reach a subprocess, nor age's keys and ciphertext.
    """
    source = SimpleNamespace(token_bytes=random.Random(0).randbytes)
    monkeypatch.setattr(entropy, "secrets", source)


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """This repository is a campaign too, so no test runs inside it."""
    monkeypatch.setenv("LOREMASTER_CONFIG", str(tmp_path / "config"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def demos(tmp_path_factory):
    """Makes each ruleset's seeded demo once: sealed, and two turns in."""
    made = {}

    def demo(ruleset):
        if ruleset not in made:
            folder = tmp_path_factory.mktemp("demo") / ruleset
            run("demo", folder, "--ruleset", ruleset, "--turns", 2, "--seed", "tests", "--no-site")
            made[ruleset] = folder
        return made[ruleset]

    return demo


@pytest.fixture
def toy(demos, tmp_path):
    return Table(shutil.copytree(demos("orchards"), tmp_path / "toy"))


@pytest.fixture
def war(demos, tmp_path):
    return Table(shutil.copytree(demos("fgc"), tmp_path / "war"))


@pytest.fixture(params=GAMES)
def each_war(request, demos, tmp_path):
    return Table(shutil.copytree(demos(request.param), tmp_path / "war"))


@pytest.fixture(params=["orchards", *GAMES])
def either(request, demos, tmp_path):
    """Each real game, and the toy one."""
    return Table(shutil.copytree(demos(request.param), tmp_path / request.param))
