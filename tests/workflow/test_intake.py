"""Which files count. One faction's bad file never stops the others."""

import pytest

from loremaster.workflow.submit import orders_file
from tests.support.table import bid


def auctions(toy):
    return {(s.place, s.factions) for s in toy.campaign.record(3).result.events}


def put(toy, faction, text):
    toy.commit(orders_file(toy.campaign, faction, text))


def test_the_newest_file_with_the_right_password_counts(toy):
    toy.send("ash", bid("Middle"))
    toy.send("ash", bid("Russet"))
    forged = toy.orders("ash", bid("MARKED")).read_text("utf-8")
    put(toy, "ash", forged.replace(toy.campaign.secret().passwords["ash"], "GUESSED"))
    said = toy.run("gm", "resolve")

    assert auctions(toy) == {("russet", ("ash",))}
    assert [each.counted for each in toy.campaign.record(3).result.orders["ash"]] == [
        False,
        True,
        False,
    ]
    for text in (said, toy.page("ash")):
        assert "The password is not this turn" in text
        assert "MARKED" not in text
        assert "GUESSED" not in text


@pytest.mark.parametrize(("which", "name"), [(0, "99990101-000000-000000.age"), (1, "0.age")])
def test_a_copy_cannot_bring_back_revised_orders(toy, which, name):
    toy.send("ash", bid("Middle"))
    toy.send("ash", bid("Russet"))
    folder = toy.campaign.orders_folder(3, "ash")
    copied = toy.campaign.read(f"{folder}/{toy.campaign.order_files(3, 'ash')[which]}")
    toy.commit({f"{folder}/{name}": copied})
    toy.run("gm", "resolve")
    assert auctions(toy) == {("russet", ("ash",))}


def test_a_file_sealed_by_hand_counts_until_a_dated_one_comes(toy):
    campaign, text = toy.campaign, toy.orders("ash", bid("Codlin")).read_text("utf-8")
    sealed = campaign.vault.seal_text(text, campaign.readers("ash"))
    toy.commit({f"{campaign.orders_folder(3, 'ash')}/orders.age": sealed})
    assert "Codlin is now held by Smith" in toy.run("gm", "resolve", "--dry-run")
    toy.send("ash", bid("Russet"))
    assert "orders.age was not used" in toy.run("gm", "resolve")
    assert auctions(toy) == {("russet", ("ash",))}


def test_a_players_orders_outrank_a_bots_whichever_is_merged_first(toy):
    branch = toy.run("ash", "submit", toy.orders("ash", bid("Pippin"))).split()[-1]
    toy.run("gm", "bots", "--faction", "ash")
    toy.git("merge", "--no-edit", branch)
    toy.run("gm", "resolve")
    assert auctions(toy) == {("pippin", ("ash",))}


def test_stray_files_among_the_orders_stop_nothing(toy):
    odd = f"{toy.campaign.orders_folder(3, 'no')}/a\x01b.age"
    toy.commit({toy.campaign.orders_folder(3, "ash"): b"a file, not a folder", odd: b"x"})
    toy.run("gm", "bots")
    assert "No orders counted" not in toy.run("gm", "resolve")
    assert toy.git("status", "--porcelain") == ""


def test_a_rivals_file_does_not_count_and_is_not_shown(toy):
    put(toy, "ash", toy.orders("no", bid("MARKED")).read_text("utf-8"))
    assert "are not those of “ash”" in toy.run("gm", "resolve")
    assert "MARKED" not in toy.page("ash")


def test_last_turns_orders_are_refused_naming_both_turns(toy):
    stale = toy.orders("ash")
    toy.run("gm", "resolve")
    message = "These orders are for turn 3, but turn 4 is open"
    assert message in toy.run("ash", "submit", stale, exit_code=1)
    put(toy, "ash", stale.read_text("utf-8"))
    assert message in toy.run("gm", "resolve")


def test_a_file_merged_after_the_turn_is_reported_as_too_late(toy):
    late = toy.run("ash", "submit", toy.orders("ash", bid("Middle"))).split()[-1]
    toy.run("gm", "resolve")
    toy.git("merge", "--no-edit", late)
    assert "No faults" in toy.run("gm", "verify")
    toy.run("gm", "resolve")
    assert "came too late: turn 3" in toy.page("ash")


@pytest.mark.parametrize(
    ("data", "reason"),
    [(b"junk", "damaged"), (b"", "damaged"), (b"x" * 600_000, "larger than"), (None, "line 1")],
    ids=["junk", "empty", "oversized", "bad YAML"],
)
def test_an_unreadable_file_is_reported_and_the_rest_go_on(toy, data, reason):
    if data is None:
        put(toy, "ash", "orders: [MARKED")
    else:
        toy.commit({f"{toy.campaign.orders_folder(3, 'ash')}/1.age": data})
    toy.send("no", bid("Middle"))
    said = toy.run("gm", "resolve")
    assert auctions(toy) == {("middle", ("no",))}
    assert reason in said
    assert reason in toy.page("ash")
    assert "MARKED" not in said


def test_a_bad_order_is_dropped_and_the_rest_stand(toy):
    orders = "  - bod: Middle\n" + bid("Nowhere") + bid("Middle")
    before = toy.snapshot()
    assert "Nothing was sent" in toy.run("ash", "submit", toy.orders("ash", orders), exit_code=1)
    assert toy.snapshot() == before
    toy.send("ash", orders, "--anyway")
    toy.run("gm", "resolve")
    assert auctions(toy) == {("middle", ("ash",))}
    outcomes = [(s.outcome.line, s.outcome.verdict) for s in toy.campaign.log(3).events["ash"]]
    assert outcomes == [(21, "refused"), (22, "refused"), (24, "done")]
