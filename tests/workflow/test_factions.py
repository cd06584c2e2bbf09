"""Editing the true state, and factions that come and go."""

import json
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from loremaster.cli.app import loremaster
from tests.support.table import bid

EDITOR = """
import pathlib, sys
file, here = pathlib.Path(sys.argv[1]), pathlib.Path(__file__).parent
(here / "edited.txt").write_text(str(file))
file.with_suffix(".swp").write_text("a secret")
steps = (here / "steps.txt").read_text().splitlines()
(here / "steps.txt").write_text("\\n".join(steps[1:]))
file.write_text(file.read_text().replace(*steps[0].split("=>")))
"""


@pytest.fixture
def edit(tmp_path, monkeypatch):
    """Runs `edit`, with an editor that makes one replacement each time that it is opened."""
    (tmp_path / "editor.py").write_text(EDITOR, "utf-8")
    monkeypatch.setenv("VISUAL", f'"{sys.executable}" "{tmp_path / "editor.py"}"')

    def run_edit(table, what, *steps, answers=""):
        (tmp_path / "steps.txt").write_text("\n".join(steps), "utf-8")
        command = ["edit", what, "-C", str(table.repo), "--key", str(table.key("gm")), "--no-push"]
        said = CliRunner().invoke(loremaster, command, input=answers, catch_exceptions=False).output
        assert not Path((tmp_path / "edited.txt").read_text("utf-8")).parent.exists()
        return said

    return run_edit


def test_an_edit_is_validated_applied_counted_and_leaves_no_copy(war, edit):
    faction = war.factions[0]
    name = next(iter(war.campaign.secret().state["factions"][faction]["units"].values()))["name"]
    said = edit(war, faction, "units:=>unitz:", "unitz:=>units:", answers="y\n")
    assert "“unitz” is not known here. Did you mean “units”?" in said
    assert "Nothing was changed" in said

    assert "on the record" in edit(war, faction, f"{name}=>Zqx Guards")
    assert "Zqx Guards" in war.page(faction)
    assert "No faults" in war.run("gm", "verify")
    war.run("gm", "resolve")
    result = war.campaign.record(3).result
    assert (result.edits, result.hidden_edits) == ([], 1)
    assert "No faults" in war.run("gm", "verify")


def test_an_edit_that_is_given_up_changes_nothing_and_a_public_one_is_listed(toy, edit):
    before = toy.snapshot()
    assert "nothing was changed" in edit(toy, "middle", "x: 0=>x: far", answers="n\n")
    assert toy.snapshot() == before
    edit(toy, "groves/middle", "Middle=>Centre")
    assert b"Centre" in toy.campaign.read("campaign/groves/middle.yaml")
    assert "name was Middle, and is now Centre" in toy.run("gm", "resolve")
    assert "Did you mean" in toy.run("gm", "edit", "midle", exit_code=1)


def test_a_realm_is_split_with_its_forces_and_the_new_faction_plays(war):
    state, parent = war.campaign.secret().state, war.factions[0]
    units = state["factions"][parent]["units"]
    busy = set(state.get("invasions", ()))
    held = {id_: w for h in state["hexes"].values() for id_, w in h["worlds"].items()}
    world = next(
        unit["world"]
        for unit in units.values()
        if unit.get("world") not in (None, *busy) and held[unit["world"]].get("owner") == parent
    )
    assert "holds no" in war.run("gm", "faction", "split", war.factions[1], "X", world, exit_code=1)
    assert "as free-march" in war.run("gm", "faction", "split", parent, "Free March", world)
    taken = war.campaign.secret().state["factions"]["free-march"]["units"]
    assert {id_ for id_, unit in units.items() if unit.get("world") == world} <= set(taken)
    war.run("gm", "report", "--faction", "Free March")
    war.run("gm", "bots")
    assert "Free March split from" in war.run("gm", "resolve")
    assert "free-march" in war.campaign.log(3).orders
    assert "No faults" in war.run("gm", "verify")


def test_a_faction_with_no_realm_has_no_heir(toy):
    toy.run("gm", "faction", "add", "Elm")
    assert "no realm" in toy.run("gm", "faction", "retire", "elm", "--to", "ash", exit_code=1)


def test_a_faction_is_added_and_another_retired_to_it(toy):
    assert "already" in toy.run("gm", "faction", "add", "ASH", exit_code=1)
    assert "colour" in toy.run("gm", "faction", "add", "Elm", "--colour", "red", exit_code=1)
    toy.run("gm", "faction", "add", "Elm", "Middle")
    before = toy.campaign.secret().state["groves"]
    toy.run("gm", "faction", "retire", "no", "--to", "elm")
    groves = toy.campaign.secret().state["groves"]
    assert {g for g in groves if groves[g]["owner"] == "elm"} == {
        g for g in before if before[g]["owner"] in ("elm", "no")
    }
    assert "this is its last report" in toy.page("no")
    toy.commit(toy.sealed("ash") | toy.sealed("12e4"))
    assert "Turn 4 is open" in toy.run("gm", "advance")
    status = json.loads(toy.run(None, "status", "--json"))
    assert {each["id"]: each["played_by"] for each in status["factions"]} == {
        "12e4": "players",
        "ash": "players",
        "elm": "no one",
        "no": "out",
    }


def test_an_eliminated_faction_gets_its_last_report_and_is_not_waited_for(toy):
    secret = toy.campaign.secret()
    secret.state["factions"]["no"]["apples"] = 0
    for grove in secret.state["groves"].values():
        grove["owner"] = "ash"
    toy.commit(toy.campaign.secret_file(secret) | toy.sealed("ash", bid("Middle")))
    assert "no" in toy.run("gm", "resolve").partition("Eliminated: ")[2]
    toy.commit(toy.sealed("ash"))
    toy.run("gm", "advance", "--now", 4)
    assert "this is its last report" in toy.page("no")
    assert "0004.age" not in toy.git("ls-tree", "reports/no")
    assert "out of the war" in toy.run("gm", "join", "no", "--for", "Tom", exit_code=1)
