"""What differs on Windows, as far as it can be arranged on any system."""

import os
import re
import shutil
import sys
from collections import Counter

import pytest

from tests.support.games import GAMES
from tests.support.programs import ROOT, call
from tests.support.table import Table, files_in, git

AS_ON_WINDOWS = {
    # No text is UTF-8 unless the code says so, and output goes through an old code page.
    "LC_ALL": "C",
    "PYTHONCOERCECLOCALE": "0",
    "PYTHONUTF8": "0",
    "PYTHONIOENCODING": "cp1252",
}
GIT_ON_WINDOWS = {
    "autocrlf": "true",
    "symlinks": "false",
    "ignorecase": "true",
    "filemode": "false",
}
FORBIDDEN = re.compile(r'[<>:"\\|?*\x00-\x1f]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.I)
LONGEST = 160
"""Of the 260 characters that a path may have, this leaves 100 for the user's own folders."""


def unportable(paths):
    """The paths that Windows would refuse, or take for one another."""
    parents = {path[: end.start()] for path in paths for end in re.finditer("/|$", path)}
    spellings = Counter(path.casefold() for path in parents)
    return sorted(
        path
        for path in parents
        if spellings[path.casefold()] > 1
        or len(path) > LONGEST
        or FORBIDDEN.search(path.rpartition("/")[2])
    )


def stored(repo, revision):
    """The paths in a commit, none of which may be a link."""
    entries = [line.split("\t") for line in git(repo, "ls-tree", "-rz", revision).split("\0")[:-1]]
    assert [path for about, path in entries if not about.startswith("100")] == []
    return [path for _, path in entries]


def test_unportable_names_would_be_noticed():
    paths = ["a/aux.yaml", "Hexes/1", "hexes/2", "at 10:30.age", "dot./file", "auxiliary.yaml"]
    assert unportable(paths) == ["Hexes", "a/aux.yaml", "at 10:30.age", "dot.", "hexes"]


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="This copy is no clone")
def test_windows_can_check_out_this_repository():
    assert unportable(stored(ROOT, "HEAD")) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_turn_in_a_checkout_like_one_on_windows(game, demos, tmp_path):
    usual = Table(demos.resolved(game))
    war = Table(shutil.copytree(demos.ordered(game), tmp_path / "Zoë's war (2)"))
    for name, value in GIT_ON_WINDOWS.items():
        war.git("config", f"core.{name}", value)
    # As if an editor had saved every plain file with Windows' line endings.
    (war.repo / ".git/info").mkdir(exist_ok=True)
    (war.repo / ".git/info/attributes").write_bytes(b"*.yaml text eol=crlf\n")
    shutil.rmtree(war.repo / "campaign")
    war.git("checkout", "--", "campaign")
    assert b"\r\n" in (war.repo / "campaign/campaign.yaml").read_bytes()
    for key in war.folder.glob("keys/*.key"):
        key.write_bytes(key.read_bytes().replace(b"\n", b"\r\n"))

    def loremaster(who, *words):
        command = (sys.executable, "-m", "loremaster", *words, "--key", war.key(who))
        return call(*command, cwd=war.repo, env=os.environ | AS_ON_WINDOWS)

    loremaster("gm", "resolve")
    assert war.campaign.secret().state == usual.campaign.secret().state
    assert war.campaign.record(3).result.orders == usual.campaign.record(3).result.orders
    assert war.git("status", "--porcelain") == ""
    assert b"\r" not in war.git("show", "HEAD:campaign/turns/0003/turn.yaml").encode()

    faction, report = war.factions[0], war.folder / "report"
    loremaster(faction, "report", "--faction", faction, "--out", report)
    orders = report / "orders.yaml"
    orders.write_bytes(orders.read_bytes().replace(b"\n", b"\r\n"))
    assert "0 errors" in loremaster(faction, "check", orders)
    loremaster("gm", "verify")
    loremaster("gm", "site", "build")

    assert unportable(files_in(war.repo)) == []
    for branch in war.git("for-each-ref", "--format=%(refname)").split():
        assert unportable([branch, *stored(war.repo, branch)]) == []
