"""Killed, or out of disk, at any step, a turn is old or new, and a second run finishes it.

In the long mode every step is tried, and `pytest -s` counts the outcomes.
"""

import os
import shutil
import subprocess
import sys
from collections import Counter

import pytest

from loremaster.storage import locks
from loremaster.storage.git import Repository
from loremaster.storage.landing import recover
from tests.support.faults import fill_disk, kill, kill_git, run_until
from tests.support.length import LONG
from tests.support.programs import call, program, unavailable
from tests.support.table import Table, git

pytestmark = pytest.mark.linux

RESOLVE, ADVANCE, LOCALLY = ("resolve", "--push"), ("advance",), ("resolve", "--no-push")
FAULTS = {
    "killed": kill,
    "disk full": fill_disk,
    "killed with git": kill_git(0),
    "git killed later": kill_git(200, alone=True),
}
GIT_WRITES = ("fetch", "push", "fast-import", "update-", "checkout-index", "merge-", "commit-")
# Outside the long mode, the last step that starts with each of these.
SAMPLES = {
    (RESOLVE, "killed"): ["os.rename .git/loremaster-new/campaign/secret"],
    (RESOLVE, "killed with git"): ["git push", "git update-ref"],
    (ADVANCE, "killed with git"): ["git fetch", "git update-index"],
    (ADVANCE, "disk full"): ["git checkout-index"],
    (LOCALLY, "killed"): ["os.remove .git/loremaster-resolving"],
}
CASES = [(command, fault) for command in (RESOLVE, ADVANCE) for fault in FAULTS]


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(locks, "_ABANDONED_SECONDS", 0)


@pytest.fixture(scope="module")
def ready(demos, tmp_path_factory):
    """The orders are on the remote, and the GM has work of their own, committed and not."""
    table = Table(shutil.copytree(demos("orchards"), tmp_path_factory.mktemp("ready") / "toy"))
    table.run("gm", "bots", "--push")
    table.git("reset", "--hard", "HEAD~")
    table.git("update-ref", "refs/remotes/origin/main", "HEAD")
    table.commit({"house-rules.md": b"Be kind."})
    (table.repo / "README.md").write_bytes(b"staged")
    table.git("add", "README.md")
    (table.repo / "mkdocs.yml").write_bytes(b"modified")
    (table.repo / "notes.txt").write_bytes(b"untracked")
    # The remote stands for a forge, which does not share this machine's faults.
    table.git("config", "remote.origin.receivepack", "ulimit -S -f unlimited; git receive-pack")
    return table


def copy(table, folder):
    return Table(shutil.copytree(table.folder, folder))


def open_turn(repository):
    """Asserts that `main`, the tags and every report agree on it."""
    records = git(repository, "ls-tree", "--name-only", "main", "campaign/turns/").split()
    turn = int(records[-1][-4:])
    assert git(repository, "tag").split() == [f"turn/{each:04}" for each in range(1, turn)]
    tips = ("for-each-ref", "--format=%(refname:lstrip=-1) %(subject)")
    reports = git(repository, *tips, "refs/heads/reports", "refs/remotes/origin/reports")
    assert reports
    assert turn - 1 == max(int(line[-1]) for line in reports.splitlines())
    for faction in ("ash", "no", "12e4"):
        assert f"{faction} Report on turn {turn - 1}" in reports
    return turn


def assert_only_the_gms_work_is_uncommitted(table):
    changed = table.git("status", "--porcelain").splitlines()
    assert changed == ["M  README.md", " M mkdocs.yml", "?? notes.txt"]
    assert table.git("show", ":README.md") == "staged"
    assert (table.repo / "mkdocs.yml").read_bytes() == b"modified"


def assert_a_second_run_finishes(table, command):
    table.run("gm", *command)
    assert open_turn(table.repo) == 4
    assert open_turn(table.origin) == (3 if command == LOCALLY else 4)
    assert table.git("log", "--format=%s", "main").count("Resolve turn 3") == 1
    assert_only_the_gms_work_is_uncommitted(table)
    assert "No faults" in table.run("gm", "verify")


@pytest.fixture(scope="module")
def steps_of(ready, tmp_path_factory):
    known = {}

    def steps(command):
        if command not in known:
            table = copy(ready, tmp_path_factory.mktemp("steps") / "toy")
            known[command], code, said = run_until(table, command)
            assert (code, "Turn 4 is open" in said) == (0, True), said
        return known[command]

    return steps


def chosen(steps, command, fault):
    if not LONG:
        starts = SAMPLES[command, fault]
        return [max(n for n, s in enumerate(steps) if s.startswith(start)) for start in starts]
    if "git" in fault:
        return [n for n, s in enumerate(steps) if s.removeprefix("git ").startswith(GIT_WRITES)]
    if fault == "disk full":  # which makes no difference to a step that needs no room
        needs = ("open", "os.mkdir", *GIT_WRITES)
        return [n for n, s in enumerate(steps) if s.removeprefix("git ").startswith(needs)]
    return range(len(steps))


@pytest.mark.parametrize(
    ("command", "fault"),
    [*CASES, (LOCALLY, "killed")] if LONG else list(SAMPLES),
    ids=lambda each: each if isinstance(each, str) else " ".join(each),
)
def test_a_fault_at_any_step_leaves_one_turn_or_the_other(
    ready, steps_of, tmp_path, command, fault
):
    steps, outcomes = steps_of(command), Counter()
    for stop in chosen(steps, command, fault):
        table = copy(ready, tmp_path / f"at-{stop}")
        try:
            ended = run_until(table, command, stop, FAULTS[fault])
            assert (ended is None) == fault.startswith("killed")
            assert ended is None or "unexpected" not in ended[2], ended[2]
            outcomes["git left locks"] += (
                any((table.repo / ".git/refs").rglob("*.lock"))
                or (table.repo / ".git/index.lock").exists()
            )
            looked_at = copy(table, tmp_path / "looked-at")
            recover(Repository(looked_at.repo))
            assert_only_the_gms_work_is_uncommitted(looked_at)
            assert open_turn(looked_at.origin) in (3, 4)
            assert looked_at.campaign.turn in (3, 4)
            outcomes[f"at turn {looked_at.campaign.turn}"] += 1
            # A run that got as far as its result is not tried again.
            done = ended and ended[1] == 0
            assert_a_second_run_finishes(table, ("push",) if done else command)
        except AssertionError as error:
            error.add_note(f"At step {stop}: {steps[stop]}")
            raise
        shutil.rmtree(table.folder)
        shutil.rmtree(looked_at.folder)
    print(" ".join(command), fault, dict(outcomes))


def test_git_dying_between_two_refs_is_made_good(ready, steps_of, tmp_path):
    table, steps = copy(ready, tmp_path / "toy"), steps_of(LOCALLY)
    with (table.repo / ".git/logs/refs/heads/reports/no").open("ab") as log:
        log.write(b"\n" * 10**6)
    stop = max(n for n, step in enumerate(steps) if step == "git update-ref")
    _, code, said = run_until(table, LOCALLY, stop, kill_git(10**6, alone=True))
    assert (code, "Nothing is lost" in said) == (1, True)
    assert table.git("log", "-1", "--format=%s", "main") == "Resolve turn 3\n"
    assert "turn/0003" not in table.git("tag")
    assert_a_second_run_finishes(table, LOCALLY)


def test_an_edit_made_after_a_kill_is_kept(ready, steps_of, tmp_path):
    table, steps = copy(ready, tmp_path / "toy"), steps_of(LOCALLY)
    stop = max(n for n, step in enumerate(steps) if step == "git checkout-index")
    run_until(table, LOCALLY, stop, kill)
    record = table.repo / "campaign/turns/0003/turn.yaml"
    record.write_bytes(mine := record.read_bytes() + b"# mine\n")
    assert "0003/turn.yaml has changes" in table.run("gm", *LOCALLY, exit_code=1)
    assert record.read_bytes() == mine
    table.git("restore", record)
    assert_a_second_run_finishes(table, LOCALLY)


ON_A_SMALL_DISK = """
set -e
mount -t tmpfs -o size=8m tmpfs disk
cp -a toy/repo disk/repo
ln -s ../toy/origin.git disk/origin.git
head -c "$0" /dev/zero > disk/spare
cat /dev/zero > disk/filler || rm disk/spare
"$@" -C disk/repo || true
rm -r toy/repo
cp -a disk/repo toy/repo
"""


@pytest.mark.parametrize("spare", range(0, 260_000, 24_576) if LONG else [110_000])
def test_a_disk_that_is_really_full(ready, tmp_path, spare):
    user = ["--map-root-user"] if os.geteuid() else []
    private = [program("unshare"), "--mount", *user]
    (tmp_path / "disk").mkdir()
    trial = subprocess.run([*private, "mount", "-t", "tmpfs", "tmpfs", "disk"], capture_output=True)
    if trial.returncode:
        unavailable(f"No tmpfs can be mounted ({trial.stderr.decode().strip()})")
    table = copy(ready, tmp_path / "toy")
    command = [sys.executable, "-m", "loremaster", *ADVANCE, "--key", table.key("gm")]
    plain = os.environ | {"LOREMASTER_DEBUG": ""}
    said = call(*private, "sh", "-c", ON_A_SMALL_DISK, spare, *command, env=plain)
    print(spare, said.splitlines()[1:])
    assert "unexpected" not in said
    assert "Traceback" not in said
    assert LONG or "Turn 4 is open" not in said
    assert_a_second_run_finishes(table, ADVANCE)
