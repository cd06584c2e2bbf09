"""A refused or interrupted command leaves the repository as it was."""

import pytest

from loremaster.storage.git import Repository
from tests.support.table import git, run


def test_a_rejected_push_changes_nothing_here_or_there(toy):
    hook = toy.origin / "hooks" / "update"
    hook.parent.mkdir(exist_ok=True)
    hook.write_bytes(b'#!/bin/sh\ntest "$1" != refs/heads/reports/no\n')
    hook.chmod(0o755)
    before = toy.snapshot()
    assert "The push failed" in toy.run("gm", "resolve", "--push", exit_code=1)
    assert toy.snapshot() == before


def test_a_stale_clone_does_not_resolve_the_next_turn_by_mistake(toy, tmp_path):
    git(tmp_path, "clone", toy.origin, "stale")
    toy.run("gm", "resolve", "--push")
    gm = ("-C", "stale", "--key", toy.key("gm"))
    assert "Turn 3 had been resolved already" in run("resolve", *gm, exit_code=1)
    run("resolve", *gm, "--push")
    assert "0003.age" in git(toy.origin, "ls-tree", "reports/ash"), "the older reports are kept"


def test_a_later_push_brings_the_turn_that_was_not_pushed(toy):
    assert "loremaster push" in toy.run("gm", "resolve")
    toy.run("gm", "bots", "--push")
    assert git(toy.origin, "for-each-ref") == toy.git("for-each-ref", "refs/heads", "refs/tags")


def test_an_unreachable_remote_is_refused_unless_offline(toy):
    toy.git("remote", "set-url", "origin", toy.folder / "gone")
    assert "--offline" in toy.run("gm", "resolve", exit_code=1)
    assert "Turn 4 is open" in toy.run("gm", "resolve", "--offline")


def test_uncommitted_work_is_neither_overwritten_nor_swept_up(toy):
    (toy.repo / "README.md").write_text("staged", "utf-8")
    toy.git("add", "README.md")
    (toy.repo / "notes.txt").write_text("mine", "utf-8")
    toy.run("gm", "resolve")
    assert toy.git("status", "--porcelain").splitlines() == ["M  README.md", "?? notes.txt"]

    grove = toy.repo / "campaign/groves/middle.yaml"
    grove.write_bytes(grove.read_bytes() + b"# half done\n")
    before = toy.snapshot()
    assert "middle.yaml has changes that are not committed" in toy.run("gm", "resolve", exit_code=1)
    assert toy.snapshot() == before


@pytest.mark.parametrize(("who", "message"), [(None, "no key"), ("ash", "not sealed to your key")])
def test_resolving_needs_a_gms_key(toy, who, message):
    before = toy.snapshot()
    assert message in toy.run(who, "resolve", exit_code=1)
    assert toy.snapshot() == before


def test_another_turns_secret_is_refused(toy):
    toy.git("checkout", "turn/0001", "--", "campaign/secret.age")
    toy.commit({})
    assert "is for turn 2 (attempt 1)" in toy.run("gm", "resolve", exit_code=1)


def test_an_interrupted_init_leaves_no_folder(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Repository, "write", interrupt)
    run("init", "wars/new", "--ruleset", "orchards", "--open", exit_code=1)
    assert list((tmp_path / "wars").iterdir()) == []


@pytest.mark.parametrize(
    ("work", "named"),
    [
        (("rule", "event", "A comet."), "Record the GM's input"),
        (("reissue",), "Reissue the reports"),
        (("faction", "bot", "no"), "Hand no to a bot"),
        (("resolve",), "resolved both here"),
    ],
)
def test_work_that_the_campaign_left_behind_is_named_and_can_be_set_aside(
    toy, tmp_path, work, named
):
    toy.run("gm", *work)
    mine = toy.git("rev-parse", "HEAD")
    git(tmp_path, "clone", toy.origin, "ci")
    run("advance", "-C", "ci", "--key", toy.key("campaign"), "--now", 3)
    assert named in toy.run("gm", "push", exit_code=1)
    assert "may be a newer report" in toy.run("ash", "report", "--faction", "ash")

    kept = toy.run("gm", "push", "--set-aside").split()[-1].rstrip(".")
    assert toy.git("rev-parse", kept) == mine
    assert toy.git("status", "--porcelain") == ""
    assert "Turn 5 is open" in toy.run("gm", "resolve", "--push")
    assert "No faults" in toy.run("gm", "verify")


def test_a_second_try_with_push_does_not_play_an_empty_turn(toy):
    toy.run("gm", "resolve")
    assert "run `loremaster push`" in toy.run("gm", "resolve", "--push", exit_code=1)
    toy.run(None, "push")
    assert git(toy.origin, "tag").split()[-1] == "turn/0003"


def test_a_turn_resolved_in_two_places_is_explained(toy, tmp_path):
    git(tmp_path, "clone", "--single-branch", toy.origin, "other")
    run("resolve", "-C", "other", "--key", toy.key("gm"), "--push")
    toy.run("gm", "resolve", "--offline")
    assert "resolved both here and on origin" in toy.run(None, "push", exit_code=1)
