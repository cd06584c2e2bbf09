"""Seats and keys that change while a campaign runs."""

from tests.support.table import bid, git, run


def new_key(table, who):
    return run("keygen", "--out", table.key(who)).split()[-1]


def test_a_merged_seat_gets_its_report_at_once_beside_its_teammate(toy):
    new_key(toy, "dee")
    branch = toy.run("dee", "join", "ash", "--login", "Dee").split()[-1]
    toy.git("merge", "--no-edit", branch)
    password = toy.campaign.secret().passwords["ash"]
    assert "Reissuing the reports of ash." in toy.run("campaign", "advance")
    for who in ("dee", "ash"):
        toy.run(who, "report", "--faction", "ash", "--out", who)
        assert password in (toy.folder.parent / who / "orders.yaml").read_text("utf-8")
    assert "this seat already" in toy.run("dee", "join", "ash", "--login", "Dee", exit_code=1)
    assert "--login" in toy.run("dee", "join", "ash", exit_code=1)


def test_a_removed_players_password_is_dead_and_the_orders_that_were_in_stand(toy):
    toy.commit(toy.sealed("ash", bid("Middle")))
    spite = toy.sealed("ash", bid("Russet"))
    toy.run("gm", "join", "ash", "--for", "Dee", "--public-key", new_key(toy, "dee"))
    toy.run("gm", "rekey", "--player", "ash-bot", "--remove")
    assert "not sealed to your key" in toy.run("ash", "report", "--faction", "ash", exit_code=1)
    toy.commit(spite)
    assert "The password is not this turn's" in toy.run("gm", "resolve")
    assert [story.place for story in toy.campaign.record(3).result.events] == ["middle"]
    toy.run("dee", "report", "--faction", "ash")
    assert "No faults" in toy.run("gm", "verify")


def test_a_seat_deleted_by_hand_loses_its_password_too(toy):
    spite = toy.sealed("ash", bid("Middle"))
    (toy.repo / "campaign/players/ash-bot.yaml").unlink()
    toy.commit({})
    toy.run("campaign", "advance")
    toy.commit(spite)
    assert "The password is not this turn's" in toy.run("gm", "resolve")


def test_a_lost_key_is_replaced(toy):
    password = toy.campaign.secret().passwords["ash"]
    assert "starts with age1" in toy.run(
        "gm", "rekey", "--player", "ash-bot", "--new-key", "x", exit_code=1
    )
    toy.run("gm", "rekey", "--player", "ash-bot", "--new-key", new_key(toy, "fresh"))
    toy.run("fresh", "report", "--faction", "ash")
    toy.run("ash", "report", "--faction", "ash", exit_code=1)
    assert toy.campaign.secret().passwords["ash"] != password


def test_a_new_gm_opens_every_turn_and_a_departing_one_knows_nothing_of_what_comes(toy):
    toy.commit(toy.sealed("ash", bid("Middle")))
    toy.run("gm", "rule", "event", "Kept.")
    old = toy.campaign.secret()
    assert "the only GM" in toy.run("gm", "rekey", "--gm", "GM", "--remove", exit_code=1)
    toy.run("gm", "rekey", "--gm", "Eve", "--new-key", new_key(toy, "eve"), "--login", "eve")
    assert toy.run("eve", "verify").count("a full replay") == 2
    toy.run("eve", "report", "--faction", "ash", "--turn", 1)

    assert "has a new key" in toy.run("eve", "rekey", "--gm", "gm", "--remove")
    assert "# Or: when closed" in (toy.repo / "campaign/campaign.yaml").read_text("utf-8")
    for who in ("gm", "campaign"):
        assert "not sealed to your key" in toy.run(who, "resolve", exit_code=1)
    toy.key("gm").write_bytes(toy.key("eve").read_bytes())
    new = toy.campaign.secret()
    assert new.seeds.open != old.seeds.open
    assert new.seeds.covert != old.seeds.covert
    assert not {*new.passwords.values(), new.gm_password} & {
        *old.passwords.values(),
        old.gm_password,
    }
    (rotated,) = (toy.folder.parent / "config/keys").iterdir()
    run("resolve", "-C", toy.repo, "--key", rotated)
    assert [story.kind for story in toy.campaign.record(3).result.events] == [
        "gm_message",
        "auction",
    ]
    assert toy.run("eve", "verify").count("a full replay") == 3


def test_reveal_lets_anyone_verify_every_turn_and_publishes_no_ones_own_key(toy, tmp_path):
    toy.run("gm", "rekey")
    toy.run("gm", "resolve")
    toy.run("gm", "reveal", exit_code=1)
    assert not toy.campaign.record(4).ended, "it asks first"
    toy.run("gm", "reveal", "--yes", "--push")
    for key in (tmp_path / "config/keys").iterdir():
        key.unlink()
    git(tmp_path, "clone", toy.origin, "reader")
    assert run("verify", "-C", "reader").count("a full replay") == 3
    run("report", "-C", "reader", "--faction", "no", "--turn", 1)
    published = (tmp_path / "reader/campaign/revealed-keys.txt").read_text("utf-8")
    assert published.count("AGE-SECRET") == 2
    assert all(
        toy.key(who).read_text("utf-8").split()[-1] not in published for who in ("gm", "ash")
    )
    assert "has ended" in run("resolve", "-C", "reader", exit_code=1)
    assert "has ended" in toy.site()


def test_a_player_with_no_account_plays_through_the_gm(toy, tmp_path):
    toy.run("gm", "rekey", "--player", "no-bot", "--remove")
    toy.run("gm", "join", "no", "--for", "Old Tom")
    toy.run("gm", "report", "--faction", "no", "--out", "for-tom")
    returned = tmp_path / "from-tom.yaml"
    returned.write_text((tmp_path / "for-tom/orders.yaml").read_text("utf-8"), "utf-16")
    assert "not of ash" in toy.run("gm", "submit", returned, "--for", "ash", exit_code=1)
    assert "for the GMs" in toy.run("ash", "submit", toy.orders("ash"), "--for", "ash", exit_code=1)
    assert "committed to main" in toy.run("gm", "submit", returned, "--for", "no")
    toy.run("gm", "resolve")
    toy.run("gm", "report", "--faction", "no", "--out", "next")
    assert "entered by the GM" in (tmp_path / "next/report.html").read_text("utf-8")
