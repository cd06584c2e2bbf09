"""Moving a game in from a workbook, and out to one."""

import re
import shutil
from decimal import Decimal

import openpyxl
import pytest

import loremaster as lm
from loremaster.rulesets.fgc.words import Skill
from loremaster.storage.campaign import Campaign
from loremaster.workflow.entropy import Entropy
from loremaster.workflow.moving_in import move_in
from loremaster.workflow.position import load_truth
from tests.support.games import GAMES
from tests.support.table import Table, git, run

TYPED = {
    "Factions": [["name", "capital"], ["Amber League", "Aldermoor"], ["Clan Heron"], ["=Free"]],
    "Balances": [["faction", "RP"], ["amber league", 12.5], ["Clan Heron", " 7,25 "]],
    "Worlds": [
        ["hex", "name", "owner", "class", "hidden"],
        ["0911", "Haven", "=Free", None, "yes"],
        [910, "Aldermoor", "Amber League"],
        ["0910", "Brill", "Amber League"],
        ["1010", "Haven", "Clan Heron", "National Capital"],
        ["1010", "Cinder", "Amber League", "control"],
        ["1111", "Dross", "independent"],
    ],
    "Improvements": [["world", "improvement"], ["Aldermoor", "MF"], ["Haven (1010)", "Shipyard"]],
    "Units": [
        ["faction", "name", "world", "hex", "FP", "type", "skill", "standing orders"],
        ["Amber League", "1st Guards", "Aldermoor", None, 9.25, None, "Vet", "retreat_when: 40%"],
        ["Amber League", "2nd Guards", None, 910, "4"],
        ["Clan Heron", "Resolute", "Haven", "1010", 20, "Cruiser"],
    ],
    "Projects": [["world", "improvement", "due"], ["Aldermoor", "shipyard", 42], ["Brill"]],
    "Builds": [
        ["faction", "world", "type", "FP", "RP paid"],
        ["Amber League", "Aldermoor", "aerospace wing", 3, 1],
    ],
    "Treaties": [
        ["faction", "treaty", "with"],
        ["Amber League", "Alliance", "=Free"],
        ["=Free", "passage to attack", "Clan Heron"],
    ],
}


def save(path, sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for cell in (cell for row in sheet.rows for cell in row if cell.data_type == "f"):
            cell.data_type = "s"
    book.save(path)
    return path


def read(tmp_path, sheets):
    return move_in(save(tmp_path / "war.xlsx", sheets), "fgc", 41, Entropy("tests"))


def refusal(tmp_path, sheets):
    file = save(tmp_path / "war.xlsx", sheets)
    said = run("init", "war", "--turn", 41, "--workbook", file, exit_code=1)
    assert not (tmp_path / "war").exists()
    assert not (tmp_path / "config").exists()
    return said.replace("war.xlsx, sheet ", "")


@pytest.mark.parametrize("game", ["orchards", *GAMES])
def test_a_played_game_comes_back_whole_and_plays_on(game, demos, tmp_path):
    either = Table(shutil.copytree(demos.resolved(game), tmp_path / game))
    assert "Warning" not in either.run("gm", "export", "--xlsx", "game.xlsx")
    run("init", "again", "--workbook", "game.xlsx")
    state = load_truth(Campaign(tmp_path / "again")).state
    assert state.turn == 4
    assert state == load_truth(either.campaign).state
    run("bots", "-C", "again")
    assert "Turn 4" in run("resolve", "-C", "again")
    assert "a full replay" in run("verify", "-C", "again")


def test_empty_cells_are_filled_in(tmp_path):
    state = read(tmp_path, TYPED).state
    amber, heron, free = state.factions.values()
    assert [f.id for f in (amber, heron, free)] == ["amber-league", "clan-heron", "free"]
    assert (amber.capital, heron.capital, free.capital) == ("aldermoor", "haven", None)
    assert (amber.tech, heron.tech) == ("inner sphere", "clan")
    assert (amber.rp, heron.rp, free.rp) == (Decimal("12.5"), Decimal("7.25"), 0)
    assert amber.permanent_mp > 0
    assert len({amber.colour, heron.colour, free.colour}) == 3
    assert {w.id: (w.hex, w.status) for h in state.hexes.values() for w in h.worlds.values()} == {
        "haven-2": ("0911", "control world"),
        "aldermoor": ("0910", "national capital"),
        "brill": ("0910", "member world"),
        "haven": ("1010", "national capital"),
        "cinder": ("1010", "control world"),
        "dross": ("1111", "control world"),
    }
    assert [id_ for id_, hex_ in state.hexes.items() if hex_.contested] == ["1010"]
    assert [i.kind for i in state.hexes["1010"].worlds["haven"].improvements] == ["shipyard"]
    first, second, ship = state.units()
    assert (first.hex, first.skill, first.standing.retreat_when) == ("0910", "veteran", 40)
    assert (second.world, second.full_fp) == ("aldermoor", 4)
    assert (ship.world, ship.mobility, ship.tech) == ("haven", "warship", "clan")
    assert [(hull.design, hull.fp) for hull in ship.hulls] == [("Cruiser", 20)]
    assert [(p.work, p.status, p.price, p.due) for p in state.projects.values()] == [
        ("improvement", None, 48, 42),
        ("upgrade", "control world", 12, 41),
    ]
    assert [(b.arm, b.price, b.paid) for b in amber.builds.values()] == [("aerospace", 3, 1)]
    assert (amber.friends, free.friends) == (["free"], ["amber-league"])
    assert free.passage == {"clan-heron": "attack"}


def test_a_typed_game_plays_on_and_comes_back_whole(tmp_path):
    run("init", "war", "--turn", 41, "--workbook", save(tmp_path / "war.xlsx", TYPED))
    assert "Warning" not in run("export", "-C", "war", "--xlsx", "out.xlsx")
    again = move_in(tmp_path / "out.xlsx", None, None, Entropy())
    assert again.state == load_truth(Campaign(tmp_path / "war")).state
    run("bots", "-C", "war")
    assert "Turn 41" in run("resolve", "-C", "war")
    assert "a full replay" in run("verify", "-C", "war")
    state = load_truth(Campaign(tmp_path / "war")).state
    assert state.hexes["0910"].worlds["brill"].status == "control world"


def test_the_layout_of_a_sheet_does_not_matter(tmp_path):
    def untidy(rows):
        header, *body = ([*row, *[None] * (len(rows[0]) - len(row))][::-1] for row in rows)
        header = [None, *(f" {heading.upper()} " for heading in header), "Notes"]
        body = [line for row in body for line in ([None, *row, "mine"], [])]
        return [["Our war, turn 41"], [], header, *body, header]

    sheets = {title.lower(): untidy(rows) for title, rows in reversed(TYPED.items())}
    sheets["balances"] = [*TYPED["Balances"], ["Total", 19.75]]
    assert read(tmp_path, sheets).state == read(tmp_path, TYPED).state


def test_every_fault_is_given_once_by_sheet_and_row(tmp_path):
    faults = {
        "Factions": [["amber league"], ["Usurpers", "Brill"]],
        "Balances": [["Clan Heron", 1], ["=Free", "1,250"]],
        "Worlds": [["9", "Edge", "Amber Leage"], ["1212", None, None, "regonal capital"]],
        "Improvements": [["Haven", "MF"], ["Aldermore", "#REF!"]],
        "Units": [
            ["Amber League", "Lost", None, None, -1],
            ["Amber League", "Astray", "Brill", "1010", 1, None, None, "retreat_wen: 4%"],
            ["Amber League", "On the edge", "Edge", None, 1],
        ],
        "Projects": [["Dross", "MF"], ["Aldermoor"]],
        "Builds": [["Amber League", "Aldermoor", "wing", 2, 5], ["=Free", "Brill", "wing", 1]],
        "Treaties": [["=Free", "alliance", "=Free"], ["=Free", "no passage", "Clan Heron"]],
    }
    said = refusal(tmp_path, {title: rows + faults[title] for title, rows in TYPED.items()})
    expected = [
        "Factions, row 5: row 2 has “amber league” too",
        "Factions, row 6: its capital, Brill, is not its own",
        "Balances, row 4: row 3 is for the same faction",
        "Balances, row 5: the RP “1,250” could mean 1.250 or 1250",
        "Worlds, row 8: the hex “9” should be a column and a row",
        "Worlds, row 8: the owner “Amber Leage” is not on the sheet Factions. Did you mean “Amber",
        "Worlds, row 9: the class “regonal capital” is not known. Did you mean “regional capital”",
        "Worlds, row 9: the name is missing",
        "Improvements, row 4: the world “Haven” names more than one. Write “Haven (0911)” or “Hav",
        "Improvements, row 5: the improvement “#REF!” is a formula's error",
        "Improvements, row 5: the world “Aldermore” is not on the sheet Worlds. Did you mean “Ald",
        "Units, row 5: the FP “-1” should be greater than or equal to 0",
        "Units, row 5: it needs a world or a hex",
        "Units, row 6: the standing orders “retreat_wen: 4%” has a fault. “retreat_wen” is not kn",
        "Units, row 6: Brill is in hex 0910, not 1010",
        "Projects, row 4: Dross has no owner",
        "Projects, row 5: Aldermoor is a national capital, which cannot be upgraded",
        "Builds, row 3: the RP paid should be from 0 to 2",
        "Builds, row 4: Brill is not this faction's world",
        "Treaties, row 4: a treaty needs two different factions",
        "Treaties, row 5: an earlier row gives the same two “passage to attack”",
    ]
    assert [each for each in expected if each not in said] == []
    assert len(re.findall(r"row \d+:", said)) == len(expected)


def test_a_misspelt_sheet_or_heading_is_not_dropped_in_silence(tmp_path):
    sheets = {title.replace("Treaties", "Treatys"): rows for title, rows in TYPED.items()}
    sheets["Units"] = [["faction", "name", "world", "skil"], ["=Free", "A", "Brill", "elite"]]
    said = refusal(tmp_path, sheets)
    assert "Treatys: no sheet has this name. Did you mean “Treaties”?" in said
    assert "Units, row 1: there is no column “skil”. Did you mean “skill”?" in said
    assert "Units, row 1: there is no “FP” column." in said
    assert "row 2" not in said
    extra = {**TYPED, "Diary": [["x"]], "Balances": [["faction", "loyalty"], ["=Free", 1]]}
    notes = "\n".join(read(tmp_path, extra).notes)
    assert "not used: Diary" in notes
    assert "“loyalty” was not used" in notes


def test_a_faction_that_would_be_out_at_once_is_a_fault(tmp_path):
    said = refusal(tmp_path, {**TYPED, "Factions": [*TYPED["Factions"], ["Forgotten"]]})
    assert "Factions, row 5: it has no world and no unit" in said


def test_a_ruleset_can_word_one_sheet_and_leave_the_rest(monkeypatch):
    columns = {"owner": lm.Column("family", "Who picks it.", refers="factions")}
    book = lm.Workbook([lm.Worksheet("Orchards", "groves", noun="grove", columns=columns)])
    monkeypatch.setattr("orchards.Orchards.workbook", lambda *_: book, raising=False)
    run("init", "war", "--ruleset", "orchards", "--turn", 12)
    assert "Warning" not in run("export", "-C", "war", "--xlsx", "game.xlsx")
    rows = list(openpyxl.load_workbook("game.xlsx")["Orchards"].values)
    assert rows[0] == ("name", "family", "x", "y", "id")
    assert rows[2] == ("Pippin", "Smith & Sons <3", -4, 1, "pippin")
    assert "Turn 12 is open" in run("init", "again", "--workbook", "game.xlsx")


def test_the_empty_workbook_is_ready_to_type_into(tmp_path):
    run("workbook", "empty.xlsx")
    assert "exists" in run("workbook", "empty.xlsx", exit_code=1)
    said = run("init", "war", "--workbook", "empty.xlsx", exit_code=1)
    assert "--turn" in said
    assert "Factions must list at least one" in said
    book = openpyxl.load_workbook("empty.xlsx")
    explained = {row[1] for row in book.worksheets[0].values}
    units = book["Units"]
    letters = {cell.value: cell.column_letter for cell in units[1]}
    assert set(letters) <= explained
    assert units.freeze_panes == "C2"
    assert units.column_dimensions[letters["hex"]].number_format == "@"
    [menu] = [d for d in units.data_validations.dataValidation if f"{letters['skill']}9" in d.sqref]
    title, cells = menu.formula1.split("!")
    assert [cell.value for (cell,) in book[title][cells]] == list(Skill)
    units.append(["Amber", "1st", "Home", None, 2])
    book["Factions"].append(["Amber"])
    book["Worlds"].append(["0910", "Home", "Amber"])
    book.save("full.xlsx")
    assert "Turn 7 is open" in run("init", "war", "--turn", 7, "--workbook", "full.xlsx")


def test_an_export_is_kept_out_of_the_repository(toy):
    inside = toy.repo / "campaign" / "all.xlsx"
    assert "secret" in toy.run("gm", "export", "--xlsx", inside, exit_code=1)
    toy.run("ash", "export", "--xlsx", "theirs.xlsx", exit_code=1)
    assert not inside.exists()
    toy.commit({".gitignore": b""})
    assert "every secret" in toy.run("gm", "export", "--xlsx", toy.repo / "#all [1].xlsx")
    assert git(toy.repo, "status", "--porcelain") == ""
    book = openpyxl.load_workbook(toy.repo / "#all [1].xlsx")
    cells = [cell for sheet in book for row in sheet.rows for cell in row]
    assert {c.data_type for c in cells if str(c.value).startswith("=1+1")} == {"s"}
    secret, text = toy.campaign.secret(), " ".join(str(cell.value) for cell in cells)
    assert not any(word in text for word in (secret.seeds.covert, *secret.passwords.values()))


def test_house_rules_travel_with_the_game(toy, tmp_path):
    toy.setting("tables: {}", "tables: {harvest: {apples: 77}}")
    toy.run("gm", "export", "--xlsx", "game.xlsx")
    said = run("init", "again", "--workbook", "game.xlsx", "--turn", 9)
    assert "The workbook is for turn 3" in said
    truth = load_truth(Campaign(tmp_path / "again"))
    assert (truth.engine.rules.harvest.apples, truth.state.turn) == (77, 9)
    other = run("init", "war", "--workbook", "game.xlsx", "--ruleset", "fgc", exit_code=1)
    assert "is a workbook for orchards" in other


@pytest.mark.parametrize("content", [b"name\nAmber\n", b"PK\x03\x04 cut short", b""])
def test_a_file_that_is_no_workbook_is_refused(tmp_path, content):
    (tmp_path / "war.xlsx").write_bytes(content)
    assert "not a readable XLSX" in run("init", "war", "--workbook", "war.xlsx", exit_code=1)
