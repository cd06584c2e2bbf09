"""Orders in a spreadsheet, for every game."""

import re
import shutil
import subprocess
import sys
import zipfile
from datetime import date
from functools import cache
from itertools import cycle
from pathlib import Path

import openpyxl
import pytest

from loremaster.core.dice import Dice
from loremaster.core.orders import STANDING
from loremaster.storage import typed
from loremaster.storage.campaign import load_model
from loremaster.storage.order_book.reading import OrderBook
from loremaster.storage.order_sheet import read_sheet
from loremaster.storage.records import Report
from loremaster.workflow.check import check_file, view_in
from loremaster.workflow.engine import load_engine
from loremaster.workflow.order_book import save_order_book
from loremaster.workflow.order_forms import forms_of
from tests.support.games import GAMES
from tests.support.programs import bare_environment, call, program
from tests.support.table import Table, run

HEAD = "campaign: c\nfaction: f\nturn: 1\npassword: p\n"


class Book:
    """A report's workbook, as a player fills it in."""

    def __init__(self, folder, name="orders.xlsx"):
        self.path = folder / name
        self.book = openpyxl.load_workbook(self.path)
        self.orders, self.standing = self.book["Orders"], self.book["Standing"]
        self.report = load_model("", (folder / "report.yaml").read_text("utf-8"), Report)
        self.engine = load_engine(self.report.ruleset, self.report.tables)
        self.kinds = self.engine.ruleset.orders
        self.row = 1

    def columns(self, heading):
        return [cell.column for cell in self.orders[1] if cell.value == heading]

    def put(self, heading, value, nth=0):
        return self.orders.cell(self.row, self.columns(heading)[nth], value)

    def add(self, verb, what=None, **fields):
        """Options that do not fit go on in rows of “and”. Returns the order's row."""
        first = self.row = self.row + 1
        self.put("Order", verb)
        self.put("What", what)
        used = 0
        for name, value in fields.items():
            if self.columns(name):
                self.put(name, value)
                continue
            if used == len(self.columns("Option")):
                self.row, used = self.row + 1, 0
                self.put("Order", "and")
            self.put("Option", name, used)
            self.put("Value", value, used)
            used += 1
        return first

    def copy(self, written):
        texts = {k: "; ".join(v) if isinstance(v, list) else v for k, v in written.items()}
        verb = next(iter(texts))
        return self.add(verb, texts.pop(verb), **texts)

    def change(self, name, value):
        row = next(row for row in self.standing.iter_rows() if row[0].value == name)
        row[2].value = value
        return row[2]

    def check(self, exit_code=0):
        self.book.save(self.path)
        return run("check", self.path, exit_code=exit_code).replace(f"{self.path}, ", "")

    def read(self):
        """The YAML that would be sealed, as data."""
        self.book.save(self.path)
        sheet = OrderBook(self.path).sheet(forms_of(self.kinds))
        assert not sheet.faults
        return typed.parse(sheet.text).data

    @property
    def view(self):
        return view_in(self.engine, self.report)

    @property
    def shown(self):
        return self.engine.ruleset.present(self.engine.rules, self.view)

    @property
    def percentage(self):
        """A standing order that takes one."""
        form = next(form for form in forms_of(self.kinds) if form.verb == STANDING)
        return next(blank.name for blank in form.blanks if blank.takes == "percentage")

    def play(self):
        """Fills in the bot's orders, as a player would type them, and returns them."""
        orders = self.engine.ruleset.bot(self.engine.rules, self.view, Dice(bytes(32)))
        for order in orders:
            if order.verb == STANDING:
                for name, value in order.written().items():
                    self.change(name, value)
            else:
                self.copy(order.written())
        self.book.save(self.path)
        return orders


@pytest.fixture(scope="module")
def reported(demos, tmp_path_factory):
    @cache
    def report(game):
        table = Table(shutil.copytree(demos(game), tmp_path_factory.mktemp("book") / game))
        faction, out = table.factions[0], table.folder / "report"
        table.run(faction, "report", "--faction", faction, "--out", out, "--xlsx")
        # Most tests need no help and little guidance, which take long to load and save.
        shutil.copy(out / "orders.xlsx", out / "whole.xlsx")
        book = Book(out)
        del book.book["Help"]
        book.orders.delete_rows(2, 500)
        book.orders.row_dimensions.clear()
        book.book.save(book.path)
        return out

    return lambda game, folder, *name: Book(shutil.copytree(report(game), folder / game), *name)


@pytest.fixture(params=GAMES)
def book(request, reported, tmp_path):
    return reported(request.param, tmp_path)


@pytest.fixture
def one(reported, tmp_path):
    """For what does not depend on the game."""
    return reported("total-war", tmp_path)


def said(orders):
    """Without regard to their sequence, or to how standing orders are grouped."""
    listed = [order.describe() for order in orders if order.verb != STANDING]
    standing = [str(item) for o in orders if o.verb == STANDING for item in o.written().items()]
    return sorted(listed + standing)


def test_the_workbook_holds_the_forces_worlds_and_ledger(book):
    menu = book.shown.menu
    for title, roster in (("Forces", menu.units), ("Worlds", menu.worlds)):
        headings, *rows = book.book[title].values
        assert headings == tuple(roster.columns)
        assert [row[0] for row in rows] == [piece.spelling for piece in roster.pieces] != []
    account = next(each for each in book.report.ledger if each.postings)
    rows = [row for row in book.book["Ledger"].values if row[0] == account.resource]
    assert rows[-1][3] == float(account.closing)
    assert rows[0][3] + sum(row[2] or 0 for row in rows) == pytest.approx(rows[-1][3])


def test_every_kind_of_order_can_be_given_as_in_yaml(book):
    text = f"{HEAD}orders:\n" + "\n".join(k.example for k in book.kinds if k.verb != STANDING)
    for written in typed.parse(text).data["orders"]:
        book.copy(written)
    book.book.save(book.path)
    read = check_file(book.path, None).sheet.entries(book.kinds)
    assert said(read) == said(read_sheet(text).entries(book.kinds))
    assert {order.verb for order in read} == {kind.verb for kind in book.kinds} - {STANDING}


def test_every_field_can_be_given(book):
    listed, standing = [], {}
    for form in forms_of(book.kinds):
        given = {b.name: [b.name] if b.shape == "list" else b.name for b in form.blanks}
        if form.verb == STANDING:
            standing = {name: book.change(name, name).value for name in given}
        else:
            book.copy(given)
            listed.append(given)
    read = book.read()
    assert (read["orders"], read["standing"]) == (listed, standing)


@pytest.mark.parametrize(("game", "by_gm"), list(zip(GAMES, cycle([False, True]))))
def test_what_is_sealed_is_yaml_with_the_same_orders(game, by_gm, demos, reported, tmp_path):
    table, book = Table(shutil.copytree(demos(game), tmp_path / "war")), reported(game, tmp_path)
    faction = book.report.faction
    orders = book.play()
    book.put("Notes", "Zqxprivatenote")
    book.book.save(book.path)
    if by_gm:
        table.run("gm", "submit", book.path, "--for", faction)
    else:
        table.git("merge", "--no-edit", table.run(faction, "submit", book.path).split()[-1])
    campaign = table.campaign
    (file,) = (table.repo / campaign.orders_folder(campaign.turn, faction)).iterdir()
    text = campaign.vault.open_text(file.read_bytes())
    assert said(read_sheet(text).entries(book.kinds)) == said(orders) != []
    assert "Zqxprivatenote" not in text


@pytest.mark.slow
def test_libreoffice_works_the_lists_and_saves_the_same_orders(reported, tmp_path):
    books = {game: reported(game, tmp_path, "whole.xlsx") for game in GAMES}
    played, probes = {}, {}
    for game, book in books.items():
        played[game] = book.play()
        row = book.add("move")
        book.put("Option", "via")
        # A drop-down's own formula, moved to that row, shows its first word in a far cell.
        probes[game] = row
        for n, heading in enumerate(("Order", "What", "to", "Value")):
            top = book.orders.cell(2, book.columns(heading)[0]).coordinate
            rule = next(v for v in book.orders.data_validations.dataValidation if top in v.sqref)
            formula = re.sub(r"\b([A-Z])2\b", rf"\g<1>{row}", rule.formula1)
            book.orders.cell(row + 1 + n, book.columns("Notes")[0], f"=INDEX({formula},1)")
        book.book.save(tmp_path / f"{game}.xlsx")
    files = [tmp_path / f"{game}.xlsx" for game in GAMES]
    convert = (program("soffice"), "--headless", "--convert-to", "xlsx", "--outdir", "saved")
    call(*convert, *files, env=bare_environment(tmp_path / "home"))

    for game, book in books.items():
        shutil.copy(tmp_path / "saved" / f"{game}.xlsx", book.path)
        checked, row = check_file(book.path, None), probes[game]
        assert {finding.line for finding in checked.findings if finding.error} == {row}
        assert said(checked.sheet.entries(book.kinds)[:-1]) == said(played[game])
        whole = openpyxl.load_workbook(book.path, data_only=True)
        saved, helped = whole["Orders"], {row[0] for row in whole["Help"].values}
        assert helped == {"Order", *(kind.verb for kind in book.kinds)} - {STANDING}
        forms = forms_of(book.kinds, book.shown)
        move = {b.name: b for form in forms if form.verb == "move" for b in form.blanks}
        firsts = [saved.cell(row + n, book.columns("Notes")[0]).value for n in (1, 2, 3, 4)]
        words = [move[name].words[0] for name in ("move", "to", "via")]
        assert firsts == [min(form.verb for form in forms), *words]
        assert saved.cell(row, 2).value.endswith(f"What: {move['move'].about}")


def test_faults_are_named_by_sheet_and_row(book):
    unit, place = book.shown.menu.units.pieces[0].spelling, book.shown.sites[0].name
    book.add("mvoe", unit)
    book.add("move", unit, to=place)
    book.add("and", "Nobody at all")
    book.row += 3
    book.add(None, unit)
    book.add("move", unit, to=date(2026, 3, 4))
    book.add("move", unit, to="#REF!")
    book.add("rename", unit, count=2)
    book.add("move", None, to=place)
    book.add("move", unit, to=place, via=None)
    book.add("rename", unit, to="A")
    book.add("and", to="B")
    row = book.change(book.percentage, 0.4).row
    lines = book.check(exit_code=1).splitlines()
    expected = {
        "Orders, row 2": "There is no order “mvoe”. Did you mean “move”",
        "Orders, row 4": "You have no unit or formation called “Nobody at all”",
        "Orders, row 8": "This row has no order",
        "Orders, row 9": "“to” is “2026-03-04”, which has been turned into a date",
        "Orders, row 10": "“to” is “#REF!”, which is a formula's error",
        "Orders, row 11": "“rename” takes no “count”",
        "Orders, row 12": "“What” is empty",
        "Orders, row 13": "The option “via” needs a value",
        "Orders, row 15": "“to” is given twice",
        f"Standing, row {row}": f"“{book.percentage}” is “0.4”, but needs a % sign, as in 40%",
    }
    for line, (place, words) in zip(lines, expected.items(), strict=False):
        assert line.startswith(f"sheet {place}: error: {words}")
    assert lines[-1].startswith("10 orders, 10 errors")


def test_a_row_that_cannot_be_read_is_still_in_what_is_sealed(one):
    row = one.add("mvoe", "1st Guards")
    one.change(one.percentage, date(2026, 3, 4))
    one.book.save(one.path)
    sealed = read_sheet(check_file(one.path, None).sheet.text)
    order, standing = sealed.entries(one.kinds)
    assert (order.source.line, order.text) == (row, "mvoe: 1st Guards")
    assert re.match(r"There is no order .mvoe.\. Did you mean .move", order.problems[0].message)
    assert standing.text == one.percentage
    assert "turned into a date" in standing.problems[0].message


def test_what_excel_does_to_values_is_undone(one):
    one.book["Lists"].append(["0203"])
    one.book["Lists"].append(["002003"])
    one.add("move", "x", to=203, via=2003, top_up=True)
    one.add("build", "x", count=203.0, priority="+1", repeat=False, name="203")
    one.change(one.percentage, 0.29).number_format = "0%"
    next(row for row in one.book["Start"].iter_rows() if row[0].value == "Turn")[1].value = 3
    read = one.read()
    assert read["orders"] == [
        {"move": ["x"], "to": "0203", "via": ["002003"], "top_up": "yes"},
        {"build": "x", "count": "203", "priority": "+1", "repeat": "no", "name": "203"},
    ]
    assert (read["turn"], read["standing"]) == ("3", {one.percentage: "29%"})


def test_a_cell_lists_names(one):
    meanings = {
        "A, B": ["A", "B"],
        "[A, B]": ["A", "B"],
        "A, B; C;": ["A, B", "C"],
        "A\nB\u00a0": ["A", "B"],
        "Kell, the Bold": ["Kell, the Bold"],
        "A, Kell, the Bold, B": ["A", "Kell, the Bold", "B"],
        '“A”, B: #1 {"}\\; C': ['"A", B: #1 {"}\\', "C"],
    }
    one.book["Lists"].append(["Kell, the Bold"])
    for cell in meanings:
        one.add("move", cell)
    assert [order["move"] for order in one.read()["orders"]] == list(meanings.values())


def test_rows_and_columns_can_be_moved_and_added(one):
    one.play()
    before = one.read()
    one.orders.move_range(f"A1:A{one.row}", cols=20)
    one.orders.delete_cols(2)
    one.orders.insert_rows(3, 2)
    one.orders.insert_rows(1, 2)
    one.orders["A1"] = "My plan"
    one.orders["X3"], one.orders["X20"] = "priority", "-"
    one.book["Start"].insert_cols(1)
    one.book.move_sheet("Orders", 3)
    del one.book["Standing"]
    assert one.read()["orders"] == before["orders"]


def test_a_copied_sheet_is_not_passed_over_in_silence(one):
    one.book.copy_worksheet(one.orders)
    assert "warning: The sheet “Orders Copy” is not read." in one.check()
    del one.book["Orders"]
    assert "There should be a sheet called Orders" in one.check(exit_code=1)


def test_a_wrong_password_is_named_by_its_row(one):
    row = next(row for row in one.book["Start"].iter_rows() if row[0].value == "Password")
    row[1].value = "guess"
    assert f"sheet Start, row {row[1].row}: error: The password is not" in one.check(exit_code=1)


def test_a_started_workbook_is_never_overwritten(toy):
    faction, out = toy.factions[0], toy.folder / "out"
    command = (faction, "report", "--faction", faction, "--out", out, "--xlsx")
    started = {}
    for name in ("orders.xlsx", "blank-orders.xlsx", "blank-2-orders.xlsx"):
        for _ in range(1 if started else 2):  # An untouched one serves again.
            assert toy.run(*command).endswith(f"{out / name}.\n")
        book = openpyxl.load_workbook(out / name)
        book["Orders"]["A2"] = "bid"
        book.save(out / name)
        started[name] = (out / name).read_bytes()
    assert {path.name: path.read_bytes() for path in out.glob("*.xlsx")} == started


def test_names_never_become_formulas(book, tmp_path):
    menu, name = book.shown.menu, "=SUM(1,2)"
    text = book.path.with_name("report.yaml").read_text("utf-8")
    for roster in (menu.units, menu.worlds):
        old = re.escape(roster.pieces[0].row[0])
        text = re.sub(rf'(?m) name: "?{old}"?$', f' name: "{name} {roster.columns[0]}"', text)
    written = openpyxl.load_workbook(save_order_book(name, text, tmp_path))
    cells = [cell for sheet in written for row in sheet.iter_rows() for cell in row]
    named = [cell for cell in cells if str(cell.value).startswith(name)]
    assert {cell.parent.title for cell in named} >= {"Forces", "Worlds", "Lists"}
    assert {(cell.data_type, cell.number_format) for cell in named} == {("s", "@")}


def zipped(path, name, data, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", compression) as file:
        file.writestr(name, data)


ODS = "application/vnd.oasis.opendocument.spreadsheet"
OTHERS = {
    "a.ods": (lambda p: zipped(p, "mimetype", ODS, zipfile.ZIP_STORED), "an OpenDocument file"),
    "a.xls": (lambda p: p.write_bytes(b"\xd0\xcf\x11\xe0" * 9), "an old Excel"),
    "a.csv": (lambda p: p.write_text("Order,What\n"), "CSV, which holds only one sheet"),
    "cut.xlsx": (lambda p: p.write_bytes(b"PK\x03\x04"), "not a readable XLSX"),
    "other.xlsx": (lambda p: openpyxl.Workbook().save(p), "not an orders workbook"),
    "big.xlsx": (lambda p: p.write_bytes(bytes(5 * 2**20 + 1)), "over the limit of 5 MB"),
    "bomb.xlsx": (lambda p: zipped(p, "x", bytes(31 * 2**20)), "unpacks to over 30 MB"),
}


@pytest.mark.parametrize("name", OTHERS)
def test_other_files_get_a_plain_message(name):
    make, words = OTHERS[name]
    make(Path(name))
    assert words in run("check", name, exit_code=1)


def test_limits_on_rows_and_orders(one):
    for row in range(2, 2003):
        one.orders.cell(row, 1, "move")
    assert "The limit is 2000 orders" in one.check(exit_code=1)
    one.orders.delete_rows(2, 2001)
    one.orders.cell(100_005, 1, "move")
    assert "over the limit of 100,000 rows" in one.check(exit_code=1)


def test_checking_yaml_does_not_import_openpyxl(one):
    command = [sys.executable, "-X", "importtime", "-m", "loremaster", "check"]
    file = one.path.with_suffix(".yaml")
    done = subprocess.run([*command, file], capture_output=True, text=True, check=True)
    assert "loremaster.storage.order_sheet" in done.stderr
    assert "openpyxl" not in done.stderr
