"""Finding and calling the outside programs that these tests need."""

import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
REQUIRED = "REQUIRE_ALL_TESTS"
_SEARCHED = [ROOT / ".tools/bin", sysconfig.get_path("scripts"), *os.get_exec_path(), "/usr/sbin"]


def unavailable(reason):
    if os.environ.get(REQUIRED):
        pytest.fail(f"{reason}, and {REQUIRED} is set.", pytrace=False)
    pytest.skip(reason)


def program(name):
    found = shutil.which(name, path=os.pathsep.join(map(str, _SEARCHED)))
    return found or unavailable(f"{name} is not installed (.ci/run installs it)")


def call(*command, succeeds=True, **settings):
    """The command's output, from both streams."""
    done = subprocess.run(
        [str(part) for part in command],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
        **{"timeout": 180, **settings},
    )
    said = done.stdout.decode("utf-8", "replace")
    if (done.returncode == 0) != succeeds:
        pytest.fail(f"{' '.join(done.args[:3])} … exited with {done.returncode}:\n{said}")
    return said


def bare_environment(home):
    """Nothing of the developer's: no keys, tokens, proxies, git settings or Python."""
    home.mkdir(parents=True, exist_ok=True)
    path = dict.fromkeys([str(Path(program("git")).parent), "/usr/bin", "/bin"])
    return {
        "HOME": str(home),
        "PATH": os.pathsep.join(path),
        "LANG": "C.UTF-8",
        "GIT_CONFIG_NOSYSTEM": "1",
        "GIT_TERMINAL_PROMPT": "0",
    }
