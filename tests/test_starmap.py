import openpyxl
import pytest

from loremaster.core.errors import LoremasterError
from loremaster.core.setup import Rank
from loremaster.storage.spreadsheets.tables import read_force_list
from loremaster.storage.starmap import read_star_map

PLAIN = """\
name,x,y,owner,rank
Hódvár,-123.764,10.5,Amber League,capital
Brill,40,-7.25,Clan Heron,
Cinder,0,0,,
"""


def save(path, **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.fixture
def written(tmp_path):
    def write(text, encoding="utf-8"):
        path = tmp_path / "map.csv"
        path.write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
        return path

    return write


@pytest.fixture
def kit(tmp_path):
    """Made up, in the shape of the Sarna workbook."""
    return save(
        tmp_path / "kit.xlsx",
        Systems=[
            [None, None, "Systems Count :", 9],
            ["systemId", "systemName", "alternateName", "x", "y", 3025.0, "3050a", "3050b", 3063.0],
            [1, "Sol", "Terra, Luna", 0, 0, *["AL,Core,Faction Capital"] * 4],
            [2, "Oldtown", "Midtown (3000+) / Newtown (3040+)", 9.5, 1e-05, "AL", "AL", "CH", "CH"],
            [3, "Brill", "Brill IV", -30.25, 4, *["AL,West,Major Capital"] * 4],
            [4, "Dust", None, 50, 50, "AL", "A", "A", "A"],
            [5, "Far", None, 90, 90, "U", "U", "U", None],
            [6, "Free", None, 5, 60, *["I"] * 4],
            [7, "Torn", None, 5, -60, *["D(AL,CH)"] * 4],
            [8, "Whisper", None, 70, 0, *["PO(H)"] * 4],
            [9, "Pale", None, 70, 30, *["PO"] * 4],
        ],
        Factions=[
            ["factionId", "factionName", "color"],
            ["AL", "Amber League", "#FFB000"],
            ["CH", "Clan Heron", "#FFB000"],
            ["PO", "Pale Order", "#F3F3F3"],
        ],
    )


def test_the_kit_is_read_as_of_a_year(kit):
    setup = read_star_map(kit, "3063")
    assert [(s.name, s.owner, s.rank, s.hidden) for s in setup.systems] == [
        ("Terra", "al", Rank.CAPITAL, False),
        ("Newtown", "ch", Rank.ORDINARY, False),
        ("Brill", "al", Rank.MAJOR_CAPITAL, False),
        ("Free", None, Rank.ORDINARY, False),
        ("Torn", None, Rank.ORDINARY, False),
        ("Whisper", "po", Rank.ORDINARY, True),
        ("Pale", "po", Rank.ORDINARY, False),
    ]
    assert [realm.name for realm in setup.realms if realm.clan] == ["Clan Heron"]
    assert "Systems left out in 3063: 1 abandoned and 1 with no record." in setup.notes
    assert "Whisper" not in str(setup.notes)
    assert read_star_map(kit, "3025").systems[1].name == "Midtown"


def test_the_larger_realm_keeps_a_shared_colour_and_white_is_replaced(kit):
    colours = [realm.colour for realm in read_star_map(kit, "3063").realms]
    assert colours[0] == "#FFB000"
    assert len({*colours, "#F3F3F3"}) == 4


def test_a_year_with_lettered_columns_takes_the_last(kit):
    setup = read_star_map(kit, "3050")
    assert setup.systems[1].owner == "ch"
    assert "The last, 3050b, was used" in setup.notes[0]
    assert read_star_map(kit, "3050A").systems[1].owner == "al"


@pytest.mark.parametrize(
    ("year", "message"), [("3062", "--year: 3050b or 3063"), (None, "--year: 3025, 3050a")]
)
def test_a_year_without_a_column_gets_choices(kit, year, message):
    with pytest.raises(LoremasterError, match=message):
        read_star_map(kit, year)


def test_a_plain_table(written):
    setup = read_star_map(written(PLAIN), None)
    assert [(r.id, r.clan) for r in setup.realms] == [("amber-league", False), ("clan-heron", True)]
    assert [(s.name, s.x, s.owner) for s in setup.systems] == [
        ("Hódvár", -123.764, "amber-league"),
        ("Brill", 40, "clan-heron"),
        ("Cinder", 0, None),
    ]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (PLAIN.replace(",", ";").replace(".", ","), "cp1252"),
        (PLAIN.replace(",", "\t").replace(".", ",").replace("\n", "\r\n"), "utf-16"),
        (f"```csv\n{PLAIN}Total,-83.764,3.25,,\n```".replace("40", "4.0E+01"), "utf-8"),
        ("Our map, 2nd draft\n\n" + PLAIN.replace("\n", "\n,,,,\n"), "utf-8-sig"),
        (PLAIN.replace("name,x,y,owner", "System, X (ly), Y (ly), FACTION"), "utf-8"),
        (PLAIN.replace("Cinder,0,0,", "Cinder,0,0,Independent").replace("-", "−"), "utf-8"),
    ],
)
def test_the_way_it_was_saved_changes_nothing(written, text, encoding):
    assert read_star_map(written(text, encoding), None) == read_star_map(written(PLAIN), None)


def test_every_faulty_row_is_named(written):
    with pytest.raises(LoremasterError) as refusal:
        read_star_map(written(PLAIN + 'A,east,1,,\n\n,1,1,,\nB,"1,200",1,,chief\n'), None)
    lines = str(refusal.value).splitlines()
    assert [line.split(":")[0] for line in lines] == [f"map.csv, row {n}" for n in (5, 7, 8, 8)]
    assert "could mean 1.200 or 1200" in lines[3]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "has no “name”, “x” or “y” column"),
        ("name,x,owner\nA,1,B", "has no “y” column"),
        ("name,x,y\nA,1,1", "has no “owner” column"),
        ("name,x,y,owner\n", "no rows under them"),
        ("name,x,y,owner\nA,1,1,", "nobody could play"),
        ("name,x,y,owner\nA,1,5,2,5,B", "row 2 has more cells than there are headings"),
        ("name,x,y,x,owner\nA,1,5,2,B", "two columns are headed “x”"),
        ('name,x,y,owner\n"A,1,1,B\nC,2,2,B', "from line 2. Look for an unclosed quote"),
        (b"PK\x03\x04 cut short", "not a readable XLSX"),
        (b"\xd0\xcf\x11\xe0", "old Excel file"),
        (b"%PDF-1.4", "map.csv: This is a PDF"),
    ],
)
def test_a_file_that_is_no_map_says_why(written, content, message):
    with pytest.raises(LoremasterError, match=message):
        read_star_map(written(content), None)


def test_a_force_list_is_found_under_its_title(tmp_path):
    rows = [["Order of battle"], [], ["Owner", "Unit", "Hex", "FP"], ["al", "1st", 910, 0.1 + 0.2]]
    [row] = read_force_list(save(tmp_path / "forces.xlsx", Army=rows))
    assert row.where == "forces.xlsx, sheet Army, row 4"
    assert row.cells == {"faction": "al", "name": "1st", "hex": "910", "fp": "0.3"}
