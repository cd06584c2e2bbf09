"""The Sarna Unified Cartography Kit: a sheet of systems with an owner column for each date."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from loremaster.core.errors import LoremasterError
from loremaster.core.names import fold, listing
from loremaster.core.setup import Rank, Row, Setup
from loremaster.storage.spreadsheets.opening import Sheet
from loremaster.storage.spreadsheets.tables import Columns, Table, find_table
from loremaster.storage.survey import Survey

_FACTION_COLUMNS: Columns = {"factionid": (), "factionname": (), "colour": ("color",)}
_EMPTY = {"A": "abandoned", "U": "undiscovered", "": "with no record"}
_UNOWNED = {"I": "independent", "D": "disputed"}
_RANKS = {
    "Faction Capital": Rank.CAPITAL,
    "Major Capital": Rank.MAJOR_CAPITAL,
    "Minor Capital": Rank.MINOR_CAPITAL,
}
_CLANS_FOUNDED = 2807


def read_sarna(path: Path, sheets: Sequence[Sheet], systems: Table, year: str | None) -> Setup:
    column = _column(path, systems.headings, year)
    survey = Survey(path.name, clans_exist=int(column[:4]) >= _CLANS_FOUNDED)
    if column != fold(year or ""):
        survey.notes.append(f"{column[:4]} has several columns. The last, {column}, was used.")
    table = find_table(sheets, _FACTION_COLUMNS, ("factionid", "factionname"))
    factions = {row.cells.get("factionid"): row for row in table.rows} if table else {}
    if not factions:
        survey.notes.append(f"{path.name} has no Factions sheet, so realms are named by code.")
    codes: Counter[str] = Counter()
    for row in systems.rows:
        if not row.cells.keys() & {"name", "x", "y"}:
            continue
        cell = row.cells.get(column, "")
        code = re.split(r"[,(]", cell)[0].strip()
        hidden = "(H)" in cell
        if not hidden:
            codes[code] += 1
        if code in _EMPTY:
            continue
        faction = factions.get(code, row)
        name = faction.cells.get("factionname", code)
        survey.add(
            row,
            _name(row, int(column[:4])),
            owner=None if code in _UNOWNED else survey.realm(faction, code, name),
            rank=_RANKS.get(cell.rpartition(",")[2].strip(), Rank.ORDINARY),
            hidden=hidden,
        )
    for lead, kinds in ((f"Systems left out in {column}", _EMPTY), ("Left unowned", _UNOWNED)):
        if counts := [f"{codes[code]:,} {word}" for code, word in kinds.items() if codes[code]]:
            survey.notes.append(f"{lead}: {listing(counts)}.")
    return survey.finish()


def _column(path: Path, headings: Sequence[str], year: str | None) -> str:
    dates = sorted(heading for heading in headings if re.fullmatch("[0-9]{4}[a-z]?", heading))
    if not dates:
        raise LoremasterError(
            f"{path.name} has no “owner” column. It needs the headings name, x, y and owner."
        )
    wanted = fold(year or "")
    if not re.fullmatch("[0-9]{4}[a-z]?", wanted):
        raise LoremasterError(
            f"{path.name} has owners for several dates. Choose one with --year: "
            f"{listing(dates, 'or')}."
        )
    if wanted in dates:
        return wanted
    if lettered := [date for date in dates if date[:4] == wanted]:
        return lettered[-1]
    earlier, later = [d for d in dates if d < wanted], [d for d in dates if d > wanted]
    raise LoremasterError(
        f"{path.name} has no column for {wanted}. "
        f"Use the nearest with --year: {listing(earlier[-1:] + later[:1], 'or')}."
    )


def _name(row: Row, year: int) -> str:
    """The system's name in that year. The workbook lists it under its oldest."""
    name = row.cells.get("name", "")
    if name == "Sol":
        return "Terra"
    renames = re.findall(r"([^/(]+)\((\d{4})[^)]*\)", row.cells.get("alternatename", "")[:400])
    past = [(int(since), str(new).strip()) for new, since in renames if int(since) <= year]
    return max(past)[1] if past else name
