"""Making the workbook in which a faction can give its orders."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from pathlib import Path

from loremaster.core.ledger import Account
from loremaster.core.menu import Roster
from loremaster.core.model import factions_of
from loremaster.core.presentation import Presentation, Table
from loremaster.publish.report import summed
from loremaster.storage import reports
from loremaster.storage.campaign import load_model
from loremaster.storage.order_book.writing import Contents, as_xlsx, save_new
from loremaster.storage.order_sheet import Header
from loremaster.storage.records import Report
from loremaster.workflow.check import view_in
from loremaster.workflow.engine import load_engine
from loremaster.workflow.order_forms import forms_of


def save_order_book(campaign_name: str, report_text: str, folder: Path) -> Path:
    """Returns where it went, which is never over a workbook that has been changed."""
    report = load_model(reports.DATA, report_text, Report)
    engine = load_engine(report.ruleset, report.tables)
    view = view_in(engine, report)
    shown = engine.ruleset.present(engine.rules, view)
    name = factions_of(view)[report.faction].name
    contents = Contents(
        title=f"{name}: orders for turn {report.turn + 1} of {campaign_name}",
        header=Header(report.campaign, report.faction, report.turn + 1, report.password),
        forms=forms_of(engine.ruleset.orders, shown),
        menu=shown.menu,
        examples=shown.examples,
        tables=list(_tables(shown, report.ledger)),
    )
    return save_new(folder, as_xlsx(contents))


def _tables(shown: Presentation, ledger: Sequence[Account]) -> Iterator[Table]:
    menu = shown.menu
    rosters = [_roster("Forces", menu.units), _roster("Worlds", menu.worlds)]
    yield from [table for table in rosters if table.columns] or shown.tables
    rows: list[Sequence[str | Decimal]] = []
    for account in (each for each in ledger if each.postings or each.closing):
        resource = account.resource
        rows.append((resource, "Opening balance", "", account.opening))
        rows += [(resource, each.reason, each.amount, "") for each in summed(account.postings)]
        rows.append((resource, "Closing balance", "", account.closing))
    yield Table("Ledger", ("Resource", "Last turn", "Amount", "Balance"), rows)
    if menu.ongoing:
        going = [(each.tag, each.summary, "; ".join(each.units)) for each in menu.ongoing]
        yield Table("Ongoing", ("Tag", "Goes on unless cancelled", "Units"), going)


def _roster(title: str, roster: Roster) -> Table:
    """Each is named as an order must name it, so that the cell can be copied."""
    return Table(title, roster.columns, [(p.spelling, *p.row[1:]) for p in roster.pieces])
