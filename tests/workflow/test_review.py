"""The trusted check of a pull request, and merging those that pass."""

import re

import pytest

from tests.support.length import sample
from tests.support.pictures import png
from tests.support.table import bid, git

ORDERS = "campaign/turns/0003/orders/ash/20200101-000000-000000.age"
NULL_KEY = b"age1" + b"q" * 52 + b"5cu47z"
PNG = png()


def verdict(forge, head):
    log = forge.table.run("campaign", "review", "--post", "--head", head)
    return forge.statuses[head]["state"], forge.comments[-1]["body"], log


def only(files):
    (data,) = files.values()
    return data


def test_good_orders_pass_and_only_their_faction_reads_the_full_check(forge, tmp_path):
    toy = forge.table
    state, comment, log = verdict(forge, forge.open("ann", toy.sealed("ash", bid("MARKEDSECRET"))))
    assert state == "success", "the public verdict is on the envelope, so a bad order still passes"
    assert "Orders of ash for turn 3, with the right password" in comment
    assert "MARKEDSECRET" not in comment + log
    # So short a word can turn up in the ciphertext by chance.
    readable = re.sub(r"BEGIN AGE ENCRYPTED FILE-----[A-Za-z0-9+/=\s]+-----END", "", comment + log)
    assert "error" not in readable

    (tmp_path / "comment.txt").write_text(comment.replace("\n", "\r\n"), "utf-16")
    opened = toy.run("ash", "check", "--reply", "comment.txt")
    assert "orders.yaml:21: error: There is no such grove." in opened
    assert "not sealed to your key" in toy.run("no", "check", "--reply", "comment.txt", exit_code=1)


def test_one_comment_is_kept_up_to_date(forge):
    toy = forge.table
    head = forge.open("ann", toy.sealed("ash"))
    impostor = {
        "id": 0,
        "on": "issues/1/comments",
        "user": {"login": "bob"},
        "body": "<!-- loremaster",
    }
    forge.comments.append(impostor)
    first = verdict(forge, head)[1]
    assert verdict(forge, head)[1] == first
    toy.run("gm", "resolve", "--push")
    state, comment, _ = verdict(forge, head)
    assert (state, len(forge.comments), impostor["body"]) == ("failure", 2, "<!-- loremaster")
    assert "for turn 3, but turn 4 is open" in comment


REFUSED = {
    "another faction's orders": (lambda toy: toy.sealed("no"), "ann has no seat at no"),
    "a rival's file, copied": (
        lambda toy: {ORDERS: only(toy.sealed("no", bid("MARKEDSECRET")))},
        "not those of “ash”",
    ),
    "last turn's file": (
        lambda toy: {
            ORDERS: next((toy.repo / "campaign/turns/0002/orders/ash").iterdir()).read_bytes()
        },
        "for turn 2, but turn 3 is open",
    ),
    "also a workflow": (
        lambda toy: toy.sealed("ash") | {".github/workflows/review.yml": b"on: push"},
        "`.github/workflows/review.yml`: A player may add only",
    ),
    "also the map": (
        lambda toy: toy.sealed("ash") | {"campaign/groves/middle.yaml": b"owner: ash"},
        "`campaign/groves/middle.yaml`: A player may add only",
    ),
    "also the engine": (lambda toy: {"requirements.txt": None}, "A player may add only"),
    "an oversized file": (lambda toy: {ORDERS: bytes(600_000)}, "larger than the limit"),
    "too many files": (lambda toy: {f"x{n}": b"" for n in range(21)}, "more than 20 files"),
    "plain orders": (lambda toy: {ORDERS[:-3] + "yaml": b"MARKEDSECRET"}, "anyone can read it"),
    "an odd name": (lambda toy: {"@everyone `MARKEDSECRET`": b""}, "An oddly named file"),
    "a name that Windows refuses": (lambda toy: {"campaign/posts/ash/con.md": b"x"}, "Windows"),
    "a name in capitals": (lambda toy: {ORDERS.replace("2020", "A"): b""}, "A player may add only"),
    "a renamed file": (lambda toy: {ORDERS: only(toy.sealed("ash"))}, "renamed or copied"),
    "a date that no revision could pass": (
        lambda toy: {
            ORDERS.replace("2020", "9999"): toy.campaign.vault.seal_text(
                toy.orders("ash").read_text("utf-8"), toy.campaign.readers("ash")
            )
        },
        "dated in the future",
    ),
    "a key that nothing can be sealed to": (
        lambda toy: {"campaign/players/ann.yaml": b"faction: no\nlogin: ann\nkey: " + NULL_KEY},
        "no valid seat",
    ),
    "a rival's post": (lambda toy: {"campaign/posts/no/a.md": b"x"}, "ann has no seat at no"),
    "a crest that is no picture": (
        lambda toy: {"campaign/posts/ash/crest.png": b"<svg/>"},
        "A crest is a PNG",
    ),
    "someone else's seat": (
        lambda toy: {"campaign/players/no-bot.yaml": b"faction: no\nlogin: ann"},
        "only for their own seat",
    ),
    "a seat for another login": (
        lambda toy: {"campaign/players/ann.yaml": b"faction: no\nlogin: bob"},
        "not that of this pull request's author",
    ),
    "a seat and its orders at once": (
        lambda toy: toy.sealed("no") | {"campaign/players/ann.yaml": b"faction: no\nlogin: ann"},
        "ann has no seat at no",
    ),
}


@pytest.mark.parametrize("what", REFUSED)
def test_a_player_may_send_nothing_else(forge, what):
    make, message = REFUSED[what]
    state, comment, log = verdict(forge, forge.open("ann", make(forge.table)))
    assert state == "failure"
    assert message in comment
    assert "MARKEDSECRET" not in comment + log
    if what in sample(REFUSED, 4):  # merging goes by the same review
        before = forge.table.snapshot()
        assert "FAILS" in forge.table.run("gm", "merge", "--push")
        assert forge.table.snapshot() == before


@pytest.mark.parametrize("mode", ["120000", "100755"])
def test_a_link_or_a_program_is_refused(forge, mode):
    state, comment, _ = verdict(
        forge, forge.open("ann", {ORDERS: b"../../../../secret.age"}, mode=mode)
    )
    assert (state, "Only ordinary files" in comment) == ("failure", True)


def test_orders_that_are_in_cannot_be_removed(forge):
    files = forge.table.sealed("ash")
    forge.table.commit(files)
    forge.table.git("push", "origin", "main")
    assert "never changed or removed" in verdict(forge, forge.open("ann", dict.fromkeys(files)))[1]


def test_posts_seats_and_a_gms_changes_pass_and_are_left_to_the_gm(forge):
    writing = {"campaign/posts/ash/0003-war.md": b"# War", "campaign/posts/ash/crest.png": PNG}
    assert verdict(forge, forge.open("ann", writing))[0] == "success"
    state, comment, _ = verdict(
        forge, forge.open("Dee", {"campaign/players/dee.yaml": b"faction: ash\nlogin: Dee"})
    )
    assert (state, "beside ash-bot. Merging this gives them" in comment) == ("success", True)
    assert verdict(forge, forge.open("gm", {"README.md": b"Anything"}))[0] == "success"
    before = forge.table.snapshot()
    assert forge.table.run("gm", "merge", "--push").count("is left to you") == 3
    assert forge.table.snapshot() == before


def test_a_repository_with_other_work_in_it_ignores_that(forge):
    forge.table.setting("hold_for", "ignore_other_pull_requests: yes\nhold_for")
    forge.open("stranger", {"generator/code.py": b""})
    assert "No pull request is waiting" in forge.table.run("campaign", "review", "--post")
    assert not forge.statuses


def test_merge_takes_every_passing_one_even_from_a_fork_that_was_never_synced(forge):
    toy = forge.table
    first = toy.sealed("ash", bid("Middle"))
    heads = [
        forge.open("ann", first),
        forge.open("ann", first | toy.sealed("ash", bid("Russet")), base="turn/0001"),
        forge.open("bob", toy.sealed("no")),
    ]
    forge.open("bob", toy.sealed("12e4"))
    said = toy.run("gm", "merge", "--push")
    assert (said.count(": merged"), said.count("FAILS")) == (3, 1)
    assert git(toy.origin, "log", "-1", "--format=%P", "main").split()[1:] == heads
    assert "merged" not in toy.run("gm", "merge")
    toy.run("gm", "resolve")
    assert [story.place for story in toy.campaign.record(3).result.events] == ["russet"]


def test_a_closed_turn_takes_no_more(forge):
    toy, files = forge.table, forge.table.sealed("ash")
    toy.run("gm", "close", "--push")
    assert "Turn 3 is closed" in verdict(forge, forge.open("ann", files))[1]
    assert "Turn 3 is closed" in toy.run("ash", "submit", toy.orders("ash"), exit_code=1)
    toy.commit(files)
    assert "came too late: turn 3 had already been closed" in toy.run("gm", "resolve")
    assert "ash" not in toy.campaign.log(3).orders


def test_a_check_with_no_key_says_what_to_do(forge):
    assert "environment “campaign”" in forge.table.run(None, "review", "--post", exit_code=1)
