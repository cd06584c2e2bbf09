"""What CI does by itself."""

import shlex
import shutil
import subprocess
import sys
from datetime import timedelta

import pytest

from loremaster.storage import discord, remotes
from loremaster.workflow import opening
from tests.support.table import Table, bid, git, run


def advance(table, *flags):
    return table.run("campaign", "advance", *flags)


def all_send(table):
    for faction in table.factions:
        table.commit(table.sealed(faction))


def set_clock(monkeypatch, table, hours):
    moment = table.campaign.record(3).deadline + timedelta(hours=hours)
    monkeypatch.setattr(opening, "now", lambda: moment)


def test_it_resolves_on_the_merge_that_completes_the_orders_and_only_once(toy):
    toy.commit(toy.sealed("ash") | toy.sealed("no"))
    assert "not due. Waiting for 12e4." in advance(toy)
    path = f"{toy.campaign.orders_folder(3, '12e4')}/forged.age"
    toy.commit({path: next(iter(toy.sealed("no").values()))})
    assert "Waiting for 12e4" in advance(toy), "a merged file is not trusted to be good"
    toy.commit(toy.sealed("12e4"))
    assert "Turn 4 is open" in advance(toy)
    assert git(toy.origin, "tag").split()[-1] == "turn/0003"
    before = toy.snapshot()
    assert "Turn 4 is not due" in advance(toy)
    assert toy.snapshot() == before


def test_bots_play_their_factions_and_are_not_waited_for(toy):
    toy.run("gm", "faction", "bot", "no")
    toy.run("gm", "rekey", "--player", "12e4-bot", "--remove")
    toy.setting("bots_play_unseated: no", "bots_play_unseated: yes")
    toy.commit(toy.sealed("ash"))
    advance(toy)
    counted = {id_: seen[0].file[:5] for id_, seen in toy.campaign.record(3).result.orders.items()}
    assert (counted["no"], counted["12e4"]) == ("0-bot", "0-bot")
    assert toy.campaign.record(4).roster.bots == ["no"]


def test_closing_resolves_it_and_missed_turns_are_counted(toy):
    toy.commit(toy.sealed("ash"))
    assert "no orders from 12e4 and no" in toy.run("gm", "close")
    advance(toy)
    assert toy.campaign.record(4).roster.missed == {"12e4": 1, "no": 1}
    assert "Turns missed so far: 1" in toy.page("no")


@pytest.mark.parametrize("mode", ["when closed", "manually"])
def test_a_campaign_can_wait_for_its_gm_and_resolve_now_is_safe_to_repeat(toy, mode):
    toy.setting("resolve: when all orders are in", f"resolve: {mode}")
    all_send(toy)
    assert "not due" in advance(toy, "--now", "")
    assert "Turn 4 is open" in advance(toy, "--now", 3)
    assert "Turn 3 is not the open one" in advance(toy, "--now", 3)
    assert toy.campaign.turn == 4


def test_a_campaign_with_no_players_does_not_run_away():
    run("init", "war", "--ruleset", "orchards")
    assert "No faction has a player" in run("advance", "-C", "war")


def test_a_push_that_loses_a_race_is_retried_from_the_new_main(toy, tmp_path, monkeypatch):
    all_send(toy)
    toy.git("push", "origin", "main")
    rival = Table(shutil.copytree(toy.folder, tmp_path / "rival"))
    rival.commit(rival.sealed("ash", bid("Middle")))
    real = remotes.push

    def merged_meanwhile(*arguments):
        monkeypatch.setattr(remotes, "push", real)
        rival.git("push", toy.origin, "main")
        real(*arguments)

    monkeypatch.setattr(remotes, "push", merged_meanwhile)
    assert "Trying again from the newest main" in advance(toy)
    assert [story.place for story in toy.campaign.record(3).result.events] == ["middle"]


def test_two_runs_at_once_resolve_one_turn(toy, tmp_path):
    all_send(toy)
    toy.git("push", "origin", "main")
    command = [sys.executable, "-m", "loremaster", "advance", "--key", str(toy.key("campaign"))]
    for name in "ab":
        git(tmp_path, "clone", toy.origin, name)
    # The closest race, every time: all of a's run falls within b's push.
    hook = tmp_path / "b/.git/hooks/pre-push"
    hook.parent.mkdir(exist_ok=True)
    script = f'#!/bin/sh\nrm "$0"\ncd ../a && {shlex.join(command)} > ../a.txt && touch ../a.ok\n'
    hook.write_bytes(script.encode())
    hook.chmod(0o755)
    loser = subprocess.run(command, cwd=tmp_path / "b", stdout=subprocess.PIPE, check=True).stdout
    assert (tmp_path / "a.ok").exists()
    assert b"Turn 4 is open" in (tmp_path / "a.txt").read_bytes()
    assert b"Trying again" in loser
    assert b"Turn 4 is not due" in loser
    assert b"Turn 4 is open" not in loser
    assert git(toy.origin, "log", "--format=%s", "main").count("Resolve turn") == 3


@pytest.mark.parametrize("who", [None, "ash"])
def test_a_missing_or_wrong_key_says_what_to_do(toy, who):
    all_send(toy)
    before = toy.snapshot()
    assert "the secret LOREMASTER_KEY of the environment" in toy.run(who, "advance", exit_code=1)
    assert toy.snapshot() == before


def test_a_deadline_waits_for_punctual_pull_requests_and_for_most_factions(forge, monkeypatch):
    toy = forge.table
    toy.commit(toy.sealed("ash"))
    set_clock(monkeypatch, toy, 1)
    assert "not due" in advance(toy), "a deadline does nothing unless the campaign asks"
    toy.setting("at_deadline: no", "at_deadline: yes")
    assert "Most factions missed" in advance(toy)
    toy.commit(toy.sealed("no"))
    forge.open("cy", toy.sealed("12e4"))
    assert "grace period, for #1 from cy" in advance(toy)
    set_clock(monkeypatch, toy, 13)
    assert "Its deadline has passed" in advance(toy)


def test_a_late_or_failing_pull_request_earns_no_grace(forge, monkeypatch):
    toy = forge.table
    toy.setting("at_deadline: no", "at_deadline: yes")
    toy.commit(toy.sealed("ash") | toy.sealed("no"))
    forge.open("cy", toy.sealed("12e4"), opened="2999-01-01T00:00:00Z")
    forge.open("ann", toy.sealed("12e4"))
    set_clock(monkeypatch, toy, -1)
    assert "not due" in advance(toy)
    set_clock(monkeypatch, toy, 1)
    assert "Turn 4 is open" in advance(toy)


def test_a_reminder_pings_only_the_missing_and_only_once(forge, webhook, monkeypatch):
    toy = forge.table
    users = {faction: str(10**17 + n) for n, faction in enumerate(toy.factions)}
    for faction, user in users.items():
        toy.edit(f"campaign/players/{faction}-bot.yaml", "faction:", f"discord: {user}\nfaction:")
    toy.commit(toy.sealed("ash"))
    toy.setting("schedule:", "site: https://example.org/war\nschedule:")
    forge.open("cy", toy.sealed("12e4"))
    for hours in (-49, -47, -46):
        set_clock(monkeypatch, toy, hours)
        advance(toy)
        assert len(webhook) == (hours > -48)
    assert webhook[0]["allowed_mentions"] == {"parse": [], "users": [users["no"]]}
    assert webhook[0]["content"].count("<@") == 1
    assert webhook[0]["content"].endswith("<https://example.org/war/desk/>")


def test_the_notice_of_a_turn_can_mention_no_one(toy, webhook):
    toy.edit("campaign/factions/ash.yaml", "Smith & Sons <3", "x @everyone <@123456789012345678>")
    toy.commit(toy.sealed("ash", bid("Russet")))
    webhook.answers = [429]
    advance(toy, "--now", 3)
    (message,) = webhook
    assert "turn 3 is resolved" in message["content"]
    assert "holds Russet" in message["content"]
    assert "@everyone" not in message["content"]
    assert "<@1" not in message["content"]
    assert message["allowed_mentions"] == {"parse": [], "users": []}


def test_a_failed_notice_does_not_fail_the_turn_or_show_the_webhook(toy, webhook):
    webhook.answers = [500]
    said = advance(toy, "--now", 3)
    assert "did not reach Discord" in said
    assert "HOOKTOKEN" not in said
    assert toy.campaign.turn == 4


def test_a_long_notice_is_split_within_discords_limits(webhook):
    users = [str(10**17 + n) for n in range(250)]
    assert discord.post([f"😀 <@{user}>" for user in users], users)
    assert all(len(each["content"].encode("utf-16-le")) <= 4000 for each in webhook)
    assert [user for each in webhook for user in each["allowed_mentions"]["users"]] == users


def test_a_private_remote_gets_its_reports_after_the_turn_and_is_retried(toy, tmp_path):
    private = tmp_path / "private.git"
    toy.setting("hold_for", f"private_reports: {{ash: '{private}'}}\nhold_for")
    assert "did not reach its private remote" in advance(toy, "--now", 3)
    assert "did not reach" in advance(toy, "--now", 4)
    assert "0003.age" not in git(toy.origin, "ls-tree", "reports/ash")

    git(tmp_path, "init", "--bare", private)
    git(tmp_path, "clone", toy.origin, "ci")
    in_ci = ("advance", "-C", "ci", "--key", toy.key("campaign"))
    assert "Pushed the report of ash" in run(*in_ci)
    assert "Pushed the report" not in run(*in_ci)
    assert git(private, "ls-tree", "--name-only", "reports/ash").split()[-2:] == [
        "0003.age",
        "0004.age",
    ]
    assert "Report on turn 4" in toy.page("ash")
    toy.run("gm", "resolve", "--push")
    assert "0005.age" not in git(toy.origin, "ls-tree", "reports/ash")
    assert "0005.age" in git(private, "ls-tree", "reports/ash")


def test_a_void_report_on_a_private_remote_is_not_served(toy, tmp_path):
    private = tmp_path / "private.git"
    git(tmp_path, "init", "--bare", private)
    toy.setting("hold_for", f"private_reports: {{ash: '{private}'}}\nhold_for")
    advance(toy, "--now", 3)
    private.rename(tmp_path / "down")
    toy.run("gm", "rollback", "--reason", "A slip")
    advance(toy, "--now", 3)
    assert "private remote" in toy.run("ash", "report", "--faction", "ash", exit_code=1)
