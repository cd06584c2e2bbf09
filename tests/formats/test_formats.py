"""Every released format still opens whole, verifies and plays on."""

import gzip
import json
from pathlib import Path

import pytest

from loremaster.storage.campaign import Campaign
from loremaster.storage.settings import FORMAT
from loremaster.workflow.position import load_truth
from tests.formats.freeze import MESSAGE, TURNS
from tests.support.games import GAMES
from tests.support.table import git, run

HERE = Path(__file__).parent
EACH = pytest.mark.parametrize(
    "frozen",
    [HERE / str(number) / game for number in range(1, FORMAT + 1) for game in GAMES],
    ids=lambda folder: f"{folder.parent.name}-{folder.name}",
)


def thaw(frozen):
    git(".", "clone", "--quiet", "--branch", "main", frozen / "campaign.bundle", "war")
    git("war", "fetch", "--quiet", "origin", "refs/heads/reports/*:refs/heads/reports/*")
    git("war", "remote", "remove", "origin")
    return Campaign(Path("war"), frozen / "gm-key.txt")


def within(now, then):
    """`now`, without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: within(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(within, now, then))
    return now


@EACH
def test_it_opens_whole_verifies_and_plays_on(frozen):
    campaign = thaw(frozen)
    gm, player = (("-C", "war", "--key", frozen / f"{who}-key.txt") for who in ("gm", "player"))
    # Files leave out what is at its default, so a changed default would change this too.
    then = json.loads(gzip.decompress((frozen / "state.json.gz").read_bytes()))
    assert within(load_truth(campaign).state.model_dump(mode="json"), then) == then
    said = run("verify", *gm)
    assert (said.count("public rolls"), "No faults found" in said) == (TURNS, True)

    mine = ("report", "--faction", campaign.seats["player"].faction, *player)
    run(*mine, "--turn", 1, "--out", "old")
    run(*mine, "--out", "newest")
    assert "0 errors" in run("check", "newest/orders.yaml")
    run("resolve", *gm)
    counted = campaign.reloaded().record(TURNS + 1).result.orders
    assert all(any(each.counted for each in counted[id_]) for id_ in campaign.faction_names)
    run(*mine, "--out", "next")
    assert MESSAGE in Path("next/report.html").read_text("utf-8")
    assert "No faults found" in run("verify", *gm)
    run("site", "build", "-C", "war")
    assert "To arms" in Path("war/site/turns/1/index.html").read_text("utf-8")


@pytest.mark.parametrize(
    "command", ["status", "verify", "resolve", "advance", "site build", "export --out state"]
)
def test_a_newer_format_is_refused_and_left_alone(command):
    frozen = HERE / "1" / min(GAMES)
    settings = thaw(frozen).root / "campaign/campaign.yaml"
    newer = settings.read_text("utf-8").replace("format: 1", f"format: {FORMAT + 1}\nnovelty: yes")
    settings.write_text(newer, "utf-8")
    git("war", "commit", "--all", "-m", "Upgrade")
    before = git("war", "for-each-ref")
    said = run(*command.split(), "-C", "war", "--key", frozen / "gm-key.txt", exit_code=1)
    assert f"This campaign is in format {FORMAT + 1}" in said
    assert (git("war", "for-each-ref"), git("war", "status", "--porcelain")) == (before, "")
