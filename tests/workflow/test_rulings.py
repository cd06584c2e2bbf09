"""Rulings, held turns and rollbacks."""

import pytest

from tests.support.length import LONG
from tests.support.table import bid, files_in, git

WHY = ("--reason", "A fine speech")


def tie(toy):
    toy.commit(toy.sealed("ash", bid("Middle")) | toy.sealed("no", bid("Middle")))
    toy.run("gm", "rule", "roll", "charm", 10, *WHY)


def owner(toy, grove="middle"):
    return toy.campaign.secret().state["groves"][grove].get("owner")


def test_a_dry_run_shows_each_report_and_the_questions(toy, tmp_path):
    tie(toy)
    before = toy.snapshot()
    said = toy.run("gm", "resolve", "--dry-run", "--out", "preview")
    assert "[done] bid: Middle; apples: 0: Paid." in said
    assert "tie-middle: Who wins? Choices: ash, no. Default:" in said
    assert {"ash.html", "no.html", "12e4.html", "rolls.yaml"} < set(files_in(tmp_path / "preview"))
    assert toy.snapshot() == before


def test_a_question_takes_its_default_unless_the_campaign_holds_for_it(toy):
    tie(toy)
    assert "Turn 4 is open" in toy.run("gm", "resolve")
    assert owner(toy) == toy.campaign.log(3).questions[0].default


def test_a_held_turn_locks_its_orders_reveals_nothing_and_ends_with_the_same_dice(toy):
    toy.setting("hold_for: []", "hold_for: [tie-*]")
    tie(toy)
    late, seeds = toy.sealed("12e4", bid("Middle")), toy.campaign.secret().seeds
    said = toy.run("campaign", "advance", "--now", 3)
    assert "Turn 3 is held, waiting for a ruling." in said
    assert "waiting for a ruling" in toy.site()
    public = said.encode() + b"".join(files_in(toy.repo).values())
    assert seeds.open.encode() not in public
    assert b"tie-middle" not in public
    assert "Your 0 apples tied." in toy.page("ash")
    assert "apples tied" not in toy.page("12e4")
    before = toy.snapshot()
    toy.run("campaign", "advance")
    assert toy.snapshot() == before

    toy.commit(late)
    assert "is ash or no" in toy.run("gm", "rule", "answer", "tie-middle", "x", *WHY, exit_code=1)
    assert "Did you mean" in toy.run("gm", "rule", "answer", "tie-midle", "no", *WHY, exit_code=1)
    toy.run("gm", "rule", "answer", "tie-middle", "NO", *WHY)
    assert "came too late" in toy.run("campaign", "advance")
    assert (owner(toy), toy.campaign.record(3).result.open_seed) == ("no", seeds.open)
    assert toy.campaign.log(3).gm.reasons == {"tie-middle": "A fine speech"}
    assert "No faults" in toy.run("gm", "verify")


def test_messages_are_private_and_events_public(toy):
    toy.run("gm", "rule", "message", "ash", "A *spy* | whispers.\n\n# Beware")
    toy.run("gm", "rule", "event", "A comet is seen.")
    toy.run("gm", "rule", "event", "A mistake.")
    assert "3. Tell everyone: A mistake." in toy.run("gm", "rule", "list")
    toy.run("gm", "rule", "remove", 3)
    assert "no ruling 3" in toy.run("gm", "rule", "remove", 3, exit_code=1)
    assert "whispers" not in toy.run("gm", "resolve")
    site = toy.site("turns/3")
    assert ("A comet is seen." in site, "whispers" in site, "A mistake" in site) == (
        True,
        False,
        False,
    )
    assert "A *spy* | whispers." in toy.page("ash")
    assert "# Beware" in toy.page("ash")
    assert "whispers" not in toy.page("no")
    assert "A comet is seen." in toy.page("no")


def test_an_overridden_result_is_listed_or_counted_and_still_verifies(toy):
    toy.run("gm", "rule", "result", "groves.middle.owner", "12e4", *WHY)
    toy.run("gm", "rule", "result", "factions.ash.apples", "77", "--reason", "MARKED")
    assert "match nothing" in toy.run("gm", "rule", "result", "groves.none.owner", "ash", *WHY)
    assert "1 ruling matched nothing" in toy.run("gm", "resolve")
    assert owner(toy) == "12e4"
    site = toy.site("turns/3")
    assert "and is now 12e4 (A fine speech)" in site
    assert "Secret results overridden: 1" in site
    assert "MARKED" not in site
    toy.run("gm", "resolve")
    assert toy.run("gm", "verify").count("a full replay") == 4


def test_a_rollback_keeps_orders_dice_history_and_key_changes(toy):
    tie(toy)
    toy.commit(toy.sealed("12e4", bid("Pippin")))
    toy.run("gm", "rule", "roll", "charm", 1, "--place", "codlin", *WHY)
    toy.run("gm", "resolve", "--push")
    first, wrong = toy.campaign.record(3).result, owner(toy)
    toy.run("gm", "rekey", "--player", "no-bot", "--remove")
    toy.run("gm", "rekey", "--push")
    toy.commit(toy.sealed("ash"))
    tip = toy.git("rev-parse", "HEAD").strip()

    toy.run("gm", "rollback", "--reason", "A <wrong> ruling", "--push")
    assert toy.git("rev-parse", "HEAD^").strip() == tip
    assert (toy.campaign.turn, "no-bot" in toy.campaign.seats) == (3, False)
    assert not (toy.repo / "campaign/turns/0004").exists()
    assert "waits for `loremaster close`" in toy.run("gm", "advance")
    assert "keeping its orders and dice: A <wrong> ruling" in toy.site()
    assert "No faults" in toy.run("gm", "verify")

    right = "no" if wrong == "ash" else "ash"
    toy.run("gm", "rule", "answer", "tie-middle", right, *WHY)
    toy.run("gm", "close")
    toy.run("gm", "advance")
    second = toy.campaign.record(3).result
    assert (owner(toy), second.rolls, second.orders) == (right, first.rolls, first.orders)
    assert git(toy.origin, "tag").split()[-2:] == ["turn/0003", "turn/0003.2"]
    assert "Rolled back." in toy.site("turns/3")
    assert "No faults" in toy.run("gm", "verify")
    assert "No faults" in toy.run(None, "verify")
    assert "not sealed to your key" in toy.run("campaign", "advance", exit_code=1)


def test_reopening_takes_new_orders_seeds_and_passwords(toy):
    old = toy.sealed("ash", bid("Middle"))
    toy.commit(old)
    seeds = toy.campaign.secret().seeds
    toy.run("gm", "resolve")
    toy.run("gm", "rollback", "--reopen", *WHY)
    assert not set(dict(toy.campaign.secret().seeds).values()) & set(dict(seeds).values())
    assert "any earlier report on it is void" in toy.page("ash")
    toy.commit(old | toy.sealed("no", bid("Middle")))
    assert "The password is not this turn's" in toy.run("gm", "resolve")
    assert owner(toy) == "no"
    assert "seeds were redrawn, on the record: 1" in toy.run("gm", "verify")


@pytest.mark.parametrize("fixture", ["toy", "war"] if LONG else ["toy"])
def test_two_turns_can_be_rolled_back_and_played_again(fixture, request):
    war = request.getfixturevalue(fixture)
    state = war.campaign.secret().state
    war.run("gm", "rule", "event", "Not yet seen.")
    assert "add --anyway" in war.run("gm", "rollback", *WHY, exit_code=1)
    war.run("gm", "rollback", *WHY, "--anyway")
    war.run("gm", "resolve")
    assert war.campaign.secret().state == state
    war.run("gm", "rollback", *WHY)
    assert "rolled back already" in war.run("gm", "rollback", *WHY, exit_code=1)
    war.run("gm", "rollback", *WHY, "--anyway")
    assert "none to roll back" in war.run("gm", "rollback", *WHY, "--anyway", exit_code=1)
    for _ in range(2):
        war.run("gm", "resolve")
    assert war.git("tag").split() == [f"turn/000{n}" for n in ("1", "1.2", "2", "2.2", "2.3")]
    assert "No faults" in war.run("gm", "verify")


def test_a_turn_that_is_rolled_back_can_be_reopened_afterwards(toy):
    toy.run("gm", "faction", "add", "Elm")
    toy.run("gm", "join", "elm", "--for", "Tom")
    toy.run("gm", "rollback", *WHY, "--anyway")
    assert "tom" not in toy.campaign.seats
    toy.run("gm", "rollback", *WHY, "--reopen")
    record = toy.campaign.record(toy.campaign.turn)
    assert (record.turn, record.locked, len(record.rollbacks)) == (2, None, 1)
    assert toy.campaign.order_files(1, "ash")
    assert not toy.campaign.order_files(2, "ash")
