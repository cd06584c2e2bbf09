"""The whole round of play, for both Fan Council and a game that shares nothing with it."""

import json
import shutil

import pytest

from loremaster.storage import yaml
from tests.support.games import GAMES
from tests.support.table import Table, files_in, git, run


@pytest.mark.parametrize("game", ["orchards", *GAMES])
def test_a_turn_is_one_tagged_commit_pushed_with_its_reports(game, demos, tmp_path):
    before = Table(demos.ordered(game)).git("rev-parse", "HEAD")
    either = Table(shutil.copytree(demos.resolved(game), tmp_path / game))

    assert either.campaign.turn == 4
    assert either.git("rev-parse", "HEAD^") == before
    assert either.git("rev-parse", "turn/0003") == either.git("rev-parse", "HEAD")
    assert either.git("status", "--porcelain") == ""
    assert git(either.origin, "for-each-ref") == either.git(
        "for-each-ref", "refs/heads", "refs/tags"
    )
    for faction in either.factions:
        branch = f"reports/{faction}"
        assert either.git("ls-tree", "--name-only", branch).split() == [
            f"000{n}.age" for n in range(4)
        ]
        assert not set(either.git("rev-list", branch).split()) & set(
            either.git("rev-list", "main").split()
        )
    assert either.campaign.read("campaign/turns/0003/turn.yaml").startswith(b"turn: 3\n")
    assert "a full replay" in either.run("gm", "verify")
    assert "No faults found" in either.run(None, "verify")


def test_status_for_programs(either):
    first = either.factions[0]
    either.send(first)
    status = json.loads(either.run(None, "status", "--json"))
    assert status["turn"] == 3
    assert {each["id"]: each["orders_in"] for each in status["factions"]} == {
        faction: faction == first for faction in either.factions
    }
    assert status["hexes"] == len(either.campaign.names("hexes"))
    assert status["worlds"] >= 4
    assert status["deadline"].endswith("23:59:00Z")


def test_a_file_with_no_orders_is_a_pass_and_not_an_absence(either):
    present, absent = either.factions[:2]
    either.send(present)
    either.run("gm", "resolve")
    assert "No orders of yours counted" not in (either.report(present) / "report.html").read_text(
        "utf-8"
    )
    assert "No orders of yours counted" in (either.report(absent) / "report.html").read_text(
        "utf-8"
    )


def test_a_player_works_from_a_fresh_clone(toy, tmp_path):
    clone, key = tmp_path / "clone", ("--key", toy.key("ash"))
    git(tmp_path, "clone", toy.origin, clone)
    run("report", "-C", clone, *key, "--faction", "smith & sons <3", "--out", clone / "mine")
    assert {"report.html", "report.yaml", "orders.yaml"} < set(files_in(clone / "mine"))
    assert git(clone, "status", "--porcelain") == "", "a report must not be committed by accident"

    branch = run("submit", "-C", clone, clone / "mine" / "orders.yaml", "--push").split()[-1]
    (path,) = git(toy.origin, "diff", "--name-only", "main", branch).split()
    assert path.startswith("campaign/turns/0003/orders/ash/")
    assert git(toy.origin, "show", f"{branch}:{path}").startswith("-----BEGIN AGE ENCRYPTED FILE")

    git(clone, "push", "origin", f"{branch}:main")
    said = toy.run("gm", "resolve")
    assert "No orders counted for 12e4, no." in said, "the GM's stale clone did not catch up"


def test_a_report_opens_only_for_its_faction_and_the_gm(toy, tmp_path):
    asking = ("report", "--faction", "ash", "--out", tmp_path / "out")
    assert "not sealed to your key" in toy.run("no", *asking, exit_code=1)
    assert "you have no key" in toy.run(None, *asking, exit_code=1)
    assert not (tmp_path / "out").exists()
    toy.run("gm", *asking, "--turn", 0)
    assert "The opening position" in (tmp_path / "out" / "report.html").read_text("utf-8")
    assert "they run from 0" in toy.run("gm", *asking, "--turn", 3, exit_code=1)


def test_opening_a_report_again_keeps_the_players_orders(toy):
    file = toy.report("ash") / "orders.yaml"
    file.write_text("an evening's work", "utf-8")
    toy.run("ash", "report", "--faction", "ash", "--out", file.parent)
    assert file.with_name("blank-orders.yaml").exists()
    assert file.read_text("utf-8") == "an evening's work"


def test_a_dry_run_changes_nothing_and_foretells_the_turn(toy):
    toy.run("gm", "bots")
    before = toy.snapshot()
    foretold = toy.run("gm", "resolve", "--dry-run")
    assert toy.snapshot() == before
    assert foretold.splitlines()[0] == toy.run("gm", "resolve").splitlines()[0]


def test_bots_leave_a_players_orders_alone(toy):
    toy.send("ash")
    assert "a bot replaces none" in toy.run("gm", "bots", "--faction", "ash", exit_code=1)
    assert "Bots gave orders for no." in toy.run("gm", "bots", "--faction", "NO")
    assert "Bots gave orders for 12e4." in toy.run("gm", "bots")
    assert "Every faction has orders" in toy.run("gm", "bots")


def test_export_holds_the_truth_and_no_seed_or_password(either, tmp_path):
    either.run("gm", "export", "--out", tmp_path / "out")
    files, secret = files_in(tmp_path / "out"), either.campaign.secret()
    for faction in either.factions:
        exported = yaml.load(files[f"factions/{faction}.yaml"].decode())
        assert exported == secret.state["factions"][faction]
    for value in (*secret.passwords.values(), secret.gm_password, *dict(secret.seeds).values()):
        assert not any(value.encode() in data for data in files.values())
    assert "is not empty" in either.run("gm", "export", "--out", tmp_path / "out", exit_code=1)
    refused = either.run(either.factions[0], "export", "--out", tmp_path / "x", exit_code=1)
    assert "is for the GMs" in refused


def test_a_seed_gives_the_same_demo(toy, tmp_path):
    run("demo", "again", "--ruleset", "orchards", "--turns", 2, "--seed", "tests", "--no-site")
    again = type(toy)(tmp_path / "again")
    assert again.campaign.secret().state == toy.campaign.secret().state


def test_a_fork_gets_the_newest_report_from_upstream(toy, tmp_path):
    git(tmp_path, "clone", "--bare", "--single-branch", toy.origin, "fork.git")
    git(tmp_path, "clone", "fork.git", "mine")
    toy.run("gm", "resolve", "--push")
    asking = ("report", "-C", "mine", "--key", toy.key("ash"), "--faction", "ash")
    assert "git remote add upstream" in run(*asking, exit_code=1)
    git("mine", "remote", "add", "upstream", toy.origin)
    assert "Orders for turn 4" in run(*asking)
    assert "committed by accident" in run(*asking, "--out", "mine", exit_code=1)


def test_a_player_can_play_from_a_clone_without_old_files(toy):
    git(toy.origin, "config", "uploadpack.allowFilter", "true")
    git(".", "clone", "--filter=blob:none", toy.origin.as_uri(), "thin")
    as_ash = ("-C", "thin", "--key", toy.key("ash"))
    run("report", "--faction", "ash", "--out", "report", *as_ash)
    branch = run("submit", "report/orders.yaml", "--push", *as_ash).split()[-1]
    assert branch in git(toy.origin, "branch")
    assert "\n?" in git("thin", "rev-list", "--all", "--objects", "--missing=print")
