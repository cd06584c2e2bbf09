"""Checking an orders file against what its faction knows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from loremaster.core.amounts import show
from loremaster.core.errors import LoremasterError
from loremaster.core.model import Position
from loremaster.core.names import counted
from loremaster.core.orders import Budget, Order
from loremaster.core.reading import Unread
from loremaster.storage import reports
from loremaster.storage.campaign import Campaign, load_model
from loremaster.storage.order_sheet import Header, Sheet, read_sheet
from loremaster.storage.records import Report
from loremaster.storage.settings import FORMAT
from loremaster.storage.spreadsheets.opening import is_workbook
from loremaster.storage.text import decode, read_limited
from loremaster.storage.typed import MAX_BYTES, UnreadableError
from loremaster.storage.vault import is_sealed
from loremaster.workflow.engine import Engine, load_engine
from loremaster.workflow.intake import header_fault
from loremaster.workflow.position import faction_named
from loremaster.workflow.report_files import open_report

_COUNTED = ("order", "error", "warning")


class Finding(NamedTuple):
    line: int
    """0 for something that is in no line, such as an order that carries over."""
    error: bool
    message: str


@dataclass(frozen=True)
class CheckedFile:
    sheet: Sheet
    faction: str
    orders: int
    findings: Sequence[Finding]
    budget: Sequence[Budget]

    @property
    def errors(self) -> int:
        return sum(finding.error for finding in self.findings)

    def lines(self, name: str) -> list[str]:
        """The findings, the budget and a summary, for a file called `name`."""
        lines = [
            f"{name}{self.sheet.place(line)}: {'error' if error else 'warning'}: {message}"
            for line, error, message in self.findings
        ]
        rows: list[tuple[str, ...]] = (
            [("Budget", "Available", "Asked for", "Spent", "Left")] if self.budget else []
        )
        for each in self.budget:
            amounts = (each.available, each.asked, each.spent, each.available - each.spent)
            rows.append((each.resource, *map(show, amounts)))
        width = max((len(row[0]) for row in rows), default=0)
        table = [f"  {row[0]:{width}}" + "".join(f"{cell:>11}" for cell in row[1:]) for row in rows]
        counts = zip(
            (self.orders, self.errors, len(self.findings) - self.errors), _COUNTED, strict=True
        )
        return [*lines, "", *table, "", ", ".join(counted(*each) for each in counts) + "."]


def check_file(path: Path, campaign: Campaign | None) -> CheckedFile:
    """YAML, a workbook, or a file that the desk sealed.

    With its `report.yaml` beside it, a plain one needs no campaign and no key.
    """
    if is_workbook(path):
        return _check_workbook(path, campaign)
    sheet = _read(path, campaign)
    engine, report = _admit(path, sheet.header, sheet.header_place, campaign)
    return check_sheet(engine, view_in(engine, report), sheet, report.faction)


def view_in(engine: Engine, report: Report) -> Position:
    try:
        view: Position = engine.ruleset.view_model.model_validate(report.view)
    except ValidationError:
        raise LoremasterError(
            f"{reports.DATA} is damaged, or from a newer engine. Run `loremaster report` again."
        ) from None
    return view


def _check_workbook(path: Path, campaign: Campaign | None) -> CheckedFile:
    from loremaster.storage.order_book.reading import OrderBook
    from loremaster.workflow.order_forms import forms_of  # brings in all of publishing

    book = OrderBook(path)
    engine, report = _admit(path, book.header, book.header_place, campaign)
    sheet = book.sheet(forms_of(engine.ruleset.orders))
    checked = check_sheet(engine, view_in(engine, report), sheet, report.faction)
    warnings = (Finding(0, False, message) for message in book.warnings())
    return replace(checked, findings=[*checked.findings, *warnings])


def _admit(
    path: Path, header: Header, place: Callable[[str], str], campaign: Campaign | None
) -> tuple[Engine, Report]:
    """What to check a file against, if its header is right."""
    report = _report_for(header, path, campaign)
    expected = Header(report.campaign, report.faction, report.turn + 1, report.password)
    if campaign:
        expected = replace(expected, campaign=campaign.settings.id, turn=campaign.turn)
    if fault := header_fault(header, expected):
        ahead = fault[0] == "turn" and header.turn > expected.turn
        hint = " If this copy of the campaign is behind, run `git pull`." if ahead else ""
        raise LoremasterError(f"{path}{place(fault[0])}: error: {fault[1]}{hint}")
    # A GM may have changed a table since the report was made, and the turn will use the change.
    tables = campaign.settings.overrides if campaign else report.tables
    return load_engine(report.ruleset, tables), report


def check_sheet(engine: Engine, view: Position, sheet: Sheet, faction: str) -> CheckedFile:
    entries = sheet.entries(engine.ruleset.orders)
    orders = [entry for entry in entries if isinstance(entry, Order)]
    checked = engine.ruleset.check(engine.rules, view, orders)
    problems = [p for entry in entries if isinstance(entry, Unread) for p in entry.problems]
    findings = [Finding(sheet.line(p), p.error, p.message) for p in (*problems, *checked.problems)]
    findings.sort(key=lambda finding: (not finding.error, finding.line))
    return CheckedFile(sheet, faction, len(entries), findings, checked.budget)


def read_reply(path: Path, campaign: Campaign) -> str:
    """The full check, from a pull request's comment that was saved to a file."""
    data = read_limited(path, 2 * MAX_BYTES)
    try:
        return campaign.vault.open_text(data).strip()
    except LoremasterError as error:
        raise LoremasterError(f"The check in {path} could not be opened. {error}") from None


def _read(path: Path, campaign: Campaign | None) -> Sheet:
    # UTF-16 takes two bytes for each letter.
    data = read_limited(path, 2 * MAX_BYTES)
    try:
        if not is_sealed(data):
            return read_sheet(decode(data))
        if not (campaign and campaign.settings.key):
            raise LoremasterError("It is sealed. Name its campaign's folder with -C.")
        return read_sheet(campaign.vault.open_text(data))
    except UnreadableError as error:
        raise LoremasterError(f"{path}:{error.line or 1}: error: {error.reason}") from None
    except LoremasterError as error:
        raise LoremasterError(f"{path}: error: {error}") from None


def _report_for(header: Header, path: Path, campaign: Campaign | None) -> Report:
    """From the faction's branch, where it may have been reissued, else from beside the file."""
    beside = path.with_name(reports.DATA)
    saved = _load(str(beside), decode(beside.read_bytes())) if beside.is_file() else None
    if campaign:
        try:
            faction = faction_named(header.faction, campaign.faction_names)
            return _load(
                reports.DATA, open_report(campaign, faction, campaign.turn - 1)[reports.DATA]
            )
        except LoremasterError:
            if not saved:
                raise
    if not saved:
        raise LoremasterError(
            f"Orders are checked against your report. Keep {reports.DATA} beside {path.name}, "
            "or name the campaign's folder with -C."
        )
    return saved


def _load(name: str, text: str) -> Report:
    report = load_model(name, text, Report)
    if report.format > FORMAT:
        raise LoremasterError(f"{name} is in format {report.format}, which needs a newer engine.")
    return report
