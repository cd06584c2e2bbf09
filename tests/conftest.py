import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support.table import Table, run

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def clean_environment(tmp_path_factory):
    """No test sees the developer's keys or git settings, and all see the toy ruleset."""
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(("GIT_", "LOREMASTER_"))]:
            patch.delenv(name)
        patch.setenv("LOREMASTER_CONFIG", str(home))
        patch.setenv("LOREMASTER_DEBUG", "1")
        patch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
        patch.setenv("GIT_CONFIG_NOSYSTEM", "1")
        patch.setenv("PYTHONPATH", str(Path(__file__).parent / "toy"))
        yield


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


@pytest.fixture(params=["toy", "war"])
def either(request):
    return request.getfixturevalue(request.param)
