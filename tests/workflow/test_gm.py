"""What a GM may change, and how it is put on the record."""

import pytest

from loremaster.core.dice import Override
from loremaster.workflow.position import load_truth
from tests.support.table import bid

SETTINGS = "campaign/campaign.yaml"


def rule(table, **changes):
    campaign = table.campaign
    table.commit(campaign.gm_file(campaign.gm_input(campaign.turn).model_copy(update=changes)))


def test_an_edit_by_hand_reaches_the_truth_and_is_listed(war):
    faction = war.factions[0]
    before = load_truth(war.campaign).state.factions[faction]
    war.edit(f"campaign/factions/{faction}.yaml", before.name, "0101")
    said = war.run("gm", "resolve")

    listed = f"factions/{faction}.yaml: name was {before.name}, and is now 0101"
    assert listed in said
    assert war.campaign.record(3).result.edits == [listed]
    opening = war.campaign.log(3).opening["factions"][faction]
    assert (opening["name"], set(opening["units"])) == ("0101", set(before.units))
    assert "No faults" in war.run("gm", "verify")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("colour:", "color:", ".yaml:2: “color” is not known here. Did you mean “colour”?"),
        ('"#', '"red', ".yaml:2: “colour” should be a colour in quotes"),
        ("capital: ", "capital: no", "is no world's id"),
        ("name: ", "name: [", ".yaml:1: A bracket is opened"),
    ],
)
def test_a_bad_edit_is_refused_by_file_and_line(war, old, new, message):
    war.edit(f"campaign/factions/{war.factions[0]}.yaml", old, new)
    before = war.snapshot()
    assert message in war.run("gm", "resolve", exit_code=1)
    assert message in war.run(None, "status", exit_code=1)
    assert war.snapshot() == before


def test_deleting_a_factions_file_loses_nothing(toy):
    (toy.repo / "campaign/factions/no.yaml").unlink()
    toy.commit({})
    assert "would lose that faction's hidden state" in toy.run("gm", "resolve", exit_code=1)


def test_a_hidden_edit_is_counted_in_public(toy):
    secret = toy.campaign.secret()
    secret.state["factions"]["ash"]["apples"] = 99
    toy.commit(toy.campaign.secret_file(secret))
    toy.run("gm", "resolve")
    assert toy.campaign.record(3).result.hidden_edits == 1
    assert "No faults" in toy.run("gm", "verify")


def test_a_table_is_overridden_by_key_and_past_turns_still_replay(toy):
    toy.edit(SETTINGS, "tables: {}", "tables: {harvest: {aples: 7}}")
    assert "no “aples” to override. Did you mean “apples”?" in toy.run("gm", "resolve", exit_code=1)
    toy.edit(SETTINGS, "aples: 7", "apples: lots")
    assert "tables.harvest.apples: “apples” should be a number" in toy.run(
        "gm", "resolve", exit_code=1
    )
    toy.edit(SETTINGS, "lots", "7")
    toy.run("gm", "resolve")
    harvest = sum(p.amount for account in toy.campaign.log(3).ledger for p in account.postings)
    assert harvest == 7 * sum("owner" in g for g in toy.campaign.log(3).opening["groves"].values())
    assert toy.run("gm", "verify").count("a full replay") == 3


def test_an_overridden_roll_shows_both_values_and_the_reason(toy):
    toy.send("ash", bid("Middle"))
    rule(toy, overrides=[Override(purpose="charm", roll=77, reason="a fine speech")])
    toy.run("gm", "resolve")
    result = toy.campaign.record(3).result
    natural = result.rolls[0].faces[0]
    assert (
        result.events[0].blocks[0].table[1][1] == f"77 (the GM overrode {natural}: a fine speech)"
    )
    assert "Rolls that the GM overrode, on the record: 1" in toy.run(None, "verify")


def test_gm_input_needs_the_turns_password(toy):
    rule(toy, password="guessed")
    assert "may not be a GM's" in toy.run("gm", "resolve", exit_code=1)


def test_a_newer_format_is_refused(toy):
    toy.edit(SETTINGS, "format: 1", "format: 2\nnovelty: yes")
    assert "This campaign is in format 2" in toy.run(None, "status", exit_code=1)


def test_a_secret_key_in_a_seat_is_not_repeated(toy):
    secret = toy.key("ash").read_text("utf-8").split()[-1]
    toy.commit({"campaign/players/ann.yaml": f"faction: ash\nkey: {secret}\n".encode()})
    said = toy.run("gm", "resolve", exit_code=1)
    assert "holds a SECRET key" in said
    assert secret[16:40] not in said


@pytest.mark.parametrize(
    ("path", "text", "message"),
    [
        ("players/bob.yaml", "faction: ashh", "bob.yaml:1: There is no faction “ashh”. Did you"),
        ("players/bob.yaml.txt", "faction: ash", "a seat's file name ends in .yaml"),
    ],
)
def test_status_finds_a_mistaken_seat(toy, path, text, message):
    toy.commit({f"campaign/{path}": text.encode()})
    assert message in toy.run(None, "status", exit_code=1)


def test_a_sealed_campaign_never_falls_back_to_plain(toy):
    orders = toy.orders("ash")
    toy.edit(SETTINGS, "\nkey:", "\n#key:")
    assert "has lost its “key:” line" in toy.run("ash", "submit", orders, exit_code=1)


def test_a_ruling_that_matches_nothing_is_pointed_out(toy):
    rule(toy, answers={"tie-nowhere": "ash"}, overrides=[Override(purpose="chram", roll=1)])
    said = toy.run("gm", "resolve", "--dry-run")
    assert "the answer to tie-nowhere, the forced “chram” roll" in said


def test_a_deadline_is_moved_by_writing_a_day(toy):
    path = "campaign/turns/0003/turn.yaml"
    line = toy.campaign.read(path).decode().splitlines()[2]
    toy.edit(path, line, "deadline: 20310201")
    assert "turn.yaml:3: “deadline”" in toy.run(None, "status", exit_code=1)
    toy.edit(path, "20310201", "2031-02-01")
    assert "due by 2031-02-01 23:59 UTC" in toy.run(None, "status")
