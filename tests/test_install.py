"""The engine works when installed outside the checkout, with nothing but what it bundles."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.support.table import git

ROOT = Path(__file__).parents[1]
PARTS = ["pyproject.toml", "README.md", "LICENSE", "mkdocs.yml", "requirements.lock", ".gitignore"]


def call(*command, **settings):
    done = subprocess.run(list(map(str, command)), capture_output=True, check=False, **settings)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
    return done.stdout.decode()


@pytest.mark.slow
@pytest.mark.parametrize("way", ["wheel", "git"])
def test_the_demo_runs_from_an_installed_copy(tmp_path, way):
    source, target = tmp_path / "source", tmp_path / "installed"
    for folder in ("generator", "site_templates", ".github"):
        shutil.copytree(
            ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__")
        )
    for name in PARTS:
        shutil.copy(ROOT / name, source)
    if way == "wheel":
        call(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=source)
        (what,) = (source / "dist").iterdir()
        pin = what.as_uri()
    else:
        git(source, "init")
        git(source, "add", "--all")
        git(source, "commit", "-m", "The engine")
        what = f"git+{source.as_uri()}"
        pin = f"{what}@{git(source, 'rev-parse', 'HEAD').strip()}"
    offline = ["--no-index", "--no-deps", "--no-build-isolation"]
    call(sys.executable, "-m", "pip", "install", *offline, "--target", target, what)
    source.rename(tmp_path / "gone")

    # -S skips the editable install's path file, and the dependencies are put back by hand.
    paths = os.pathsep.join(map(str, [target, sysconfig.get_path("purelib"), ROOT / "tests/toy"]))
    python = {"env": os.environ | {"PYTHONPATH": paths}}
    engine = [sys.executable, "-S", "-m", "loremaster"]
    demo = ["demo", "war", "--turns", 1, "--seed", "tests", "--no-serve"]
    # Both ways build the same wheel, so one real game is enough.
    demo += ["--ruleset", "orchards"] if way == "git" else []
    assert "Turn 2 is open" in call(*engine, *demo, **python)
    assert (tmp_path / "war/repo/site/assets/site.css").is_file()
    last = (tmp_path / "war/repo/requirements.txt").read_text("utf-8").splitlines()[-1]
    assert last == f"loremaster @ {pin}"


def test_the_locks_pin_everything_and_name_no_index():
    for name in ("requirements.lock", "requirements-dev.lock"):
        lines = (ROOT / name).read_text("utf-8").splitlines()
        assert lines
        assert all("==" in line and "://" not in line and line[0] != "-" for line in lines)
