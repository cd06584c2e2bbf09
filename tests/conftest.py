import gc
import os
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from xdist import is_xdist_worker

from tests.support.caches import install_caches
from tests.support.demos import Demos, seeded_secrets
from tests.support.games import GAMES
from tests.support.length import size
from tests.support.table import Table

# Nothing here depends on how busy the machine is.
settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=size(60, 600),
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


def pytest_runtest_setup(item):
    if sys.platform != "linux" and item.get_closest_marker("linux"):
        pytest.skip("It needs Linux")


def pytest_collection_finish():
    """The collector would otherwise go through every module and rule case again and again."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


@pytest.fixture(scope="session", autouse=True)
def caches():
    with pytest.MonkeyPatch.context() as patch:
        install_caches(patch)
        yield


@pytest.fixture(autouse=True)
def repeatable_secrets():
    with seeded_secrets(0):
        yield


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """This repository is a campaign too, so no test runs inside it."""
    monkeypatch.setenv("LOREMASTER_CONFIG", str(tmp_path / "config"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def demos(request, tmp_path_factory):
    own = tmp_path_factory.getbasetemp()
    return Demos((own.parent if is_xdist_worker(request) else own) / "demos")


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
