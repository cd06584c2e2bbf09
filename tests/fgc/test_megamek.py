"""Reading a game's result, and holding a real campaign for it."""

import shutil
from datetime import timedelta
from decimal import Decimal

import pytest

from loremaster.rulesets.fgc.combat.played import Player, read_result
from loremaster.workflow import opening
from tests.support.table import Table, files_in

SIDES = [
    Player("red", ("Red Realm", "red"), Decimal(20), Decimal(40)),
    Player("blue", ("Blue Realm", "blue"), Decimal(10), Decimal(10)),
]
BLUE = "Blue: 0 BV remaining (from 500 initially) 0 BV fled"
WHY = ("--reason", "Played on Sunday")


@pytest.mark.parametrize(
    "text",
    [
        "red 25%, blue 100%",
        "RED REALM: 5 FP; Blue Realm loses 10,0 fp",
        "operation\nred 10 FP\nblue 100 %",
        f"Red Lance: 8100 BV remaining (from 12000 initially) 900 BV fled\n{BLUE}",
        f"Red Lance: 8100 BV remaining (67.5% of 12000 initially) 900 BV fled\n{BLUE}",
        f"Red Lance: 8,100 / 12,000 BV remaining (67.5%), 900 BV fled. 4 / 6 units.\r\n{BLUE}",
        f"<b>Red</b>: 9000 BV remaining (from 12000 initially) 0 BV fled<br>{BLUE}<br/>Winner X",
        "Ann = red; Bo = red\n---\nAnn: 1000 BV remaining (from 4000 initially) 0 BV fled\n"
        f"Bo: 8000 BV remaining (from 8000 initially)\nGM: 0 / 0 BV remaining\n{BLUE}",
    ],
)
def test_every_wording_gives_the_same_losses(text):
    assert read_result(text, SIDES, []).lost == {"red": Decimal("0.25"), "blue": 1}


def test_more_battle_value_than_at_the_start_is_no_loss():
    text = f"Red: 900 BV remaining (from 800 initially) 0 BV fled\n{BLUE}"
    assert read_result(text, SIDES, []).lost["red"] == 0


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("red 25%", "losses of Blue Realm"),
        ("red 125%, blue 1%", "cannot lose more"),
        ("red 21 FP, blue 1%", "cannot lose more"),
        ("green 5%", "not in this fight"),
        ("red won", "not understood"),
        ("red 1.2.3%", "should be a number"),
        ("red 5%, blue 5%, sunk Lolla", "Did you mean “Lola”"),
        ("red 5%, blue 5%, warheads red", "the number that it fired"),
        ("red 5%, blue 5%, warheads red 1", "has 0 warheads there"),
        ("red 5%, blue 5%, Red Realm 50%", "losses of Red Realm once"),
        (f"Kai: 1 BV remaining (from 2 initially)\n{BLUE}", "Whose player is “Kai”"),
        ("\n---\nA letter to my aunt", "no line like"),
    ],
)
def test_a_bad_result_says_what_is_wrong(text, fault):
    with pytest.raises(ValueError, match=fault):
        read_result(text, SIDES, ["Lola"])


def hold(war):
    a, b, *_ = war.factions
    secret = war.campaign.secret()
    for faction, unit in ((a, "Zqxsecretunitvan"), (b, "Zqxsecretunitwall")):
        own = secret.state["factions"][faction]
        own["standing"] = {"megamek": True}
        own["units"][f"u-{unit.lower()}"] = {
            "name": unit,
            "fp": 8,
            "arm": "aerospace",
            "hex": "0203",
        }
    war.commit(war.campaign.secret_file(secret))
    war.run("gm", "resolve")
    war.send(a, '  - attack: "0203"\n    with: Zqxsecretunitvan\n')
    assert "a game of MegaMek at hex 0203" in war.run("gm", "resolve")


@pytest.fixture
def war(demos, tmp_path):
    """Its first two factions have consented, and it is held at their battle."""
    return Table(shutil.copytree(demos.after("held", demos("fgc"), hold), tmp_path / "war"))


def battle(war):
    (story,) = (s for s in war.campaign.record(4).result.events if s.place == "0203")
    return story.data["exchanges"][0]


def test_the_sides_are_briefed_and_a_report_finishes_the_turn(war, tmp_path):
    (a, b, *_), key = war.factions, "megamek-0203-space-1-space"
    assert b"Zqxsecretunitwall" in b"".join(files_in(war.report(a)).values())
    for folder in (war.report(war.factions[2]), war.repo):
        assert b"zqxsecretunit" not in b"".join(files_in(folder).values()).lower()
    report = tmp_path / "gamelog.txt"
    lines = "Ann: 6 BV remaining (from 8 initially)\r\nBo: 4 BV remaining (from 8 initially)"
    report.write_bytes(lines.encode("utf-16"))
    assert "Whose player" in war.run(
        "gm", "rule", "answer", key, "--file", report, *WHY, exit_code=1
    )
    war.run("gm", "rule", "answer", key, f"Ann = {a}, Bo = {b}", "--file", report, *WHY)
    assert "Turn 5 is open" in war.run("gm", "resolve")
    assert [volley["lost"] for volley in battle(war)["volleys"]] == [2, 4]


def test_dice_decide_after_the_set_days(war, monkeypatch):
    start = opening.now()
    monkeypatch.setattr(opening, "now", lambda: start + timedelta(days=13))
    assert "is held" in war.run("campaign", "advance")
    monkeypatch.setattr(opening, "now", lambda: start + timedelta(days=14, minutes=1))
    assert "Turn 5 is open" in war.run("campaign", "advance")
    assert not battle(war)["played"]
    war.run("gm", "verify")
