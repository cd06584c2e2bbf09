"""Importing a star map: the Sarna workbook, or a plain table of name, x, y and owner."""

from pathlib import Path

from loremaster.core.names import fold
from loremaster.core.setup import Rank, Row, Setup
from loremaster.storage.sarna import read_sarna
from loremaster.storage.spreadsheets.opening import open_sheets
from loremaster.storage.spreadsheets.tables import Columns, need_table
from loremaster.storage.survey import Survey

_COLUMNS: Columns = {
    "name": ("system name", "system", "world name", "world", "planet name", "planet", "star"),
    "x": ("x coordinate", "x coord", "x ly"),
    "y": ("y coordinate", "y coord", "y ly"),
    "owner": ("faction", "realm", "affiliation", "faction name", "house"),
    "rank": ("capital",),
    "colour": ("color",),
    "hidden": (),
}
_NOBODY = {"independent", "none", "nobody", "neutral", "unowned", "disputed", "na", "-", "–", "—"}
_YES = {"yes", "y", "true", "x", "1"}
_NO = {"", "no", "n", "false", "0", "-"}
_RANKS = {
    **dict.fromkeys((*_YES, "national", "nationalcapital", "factioncapital"), Rank.CAPITAL),
    **dict.fromkeys(("major", "regional", "regionalcapital"), Rank.MAJOR_CAPITAL),
    "minor": Rank.MINOR_CAPITAL,
    **dict.fromkeys(_NO, Rank.ORDINARY),
    **{fold(rank): rank for rank in Rank},
}


def read_star_map(path: Path, year: str | None) -> Setup:
    """Raises `LoremasterError` with every faulty row."""
    sheets = open_sheets(path)
    table = need_table(path, sheets, _COLUMNS, ("name", "x", "y"))
    if "owner" not in table.headings:
        return read_sarna(path, sheets, table, year)
    survey = Survey(path.name)
    if year:
        survey.notes.append(f"{path.name} has one owner column, so the year was not used.")
    if unknown := [heading for heading in table.headings if heading and heading not in _COLUMNS]:
        survey.notes.append(f"Columns of {path.name} that were not used: {', '.join(unknown)}.")
    for row in table.rows:
        _read_row(survey, row)
    return survey.finish()


def _read_row(survey: Survey, row: Row) -> None:
    rank, hidden = row.cells.get("rank", ""), row.cells.get("hidden", "")
    if fold(rank) not in _RANKS:
        survey.fault(row, f"the rank “{rank}” should be capital, major capital or minor capital.")
    if fold(hidden) not in _YES | _NO:
        survey.fault(row, "“hidden” should be yes or no.")
    owner = row.cells.get("owner", "none")
    survey.add(
        row,
        row.cells.get("name", ""),
        owner=None if fold(owner) in _NOBODY else survey.realm(row, owner, owner),
        rank=_RANKS.get(fold(rank), Rank.ORDINARY),
        hidden=fold(hidden) in _YES,
    )
