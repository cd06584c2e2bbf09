"""Each kind of order as a workbook presents it, from its schema and a faction's menu."""

from collections.abc import Mapping, Sequence

from loremaster.core.menu import PLACES, UNITS, WORLDS
from loremaster.core.orders import Order
from loremaster.core.presentation import Presentation
from loremaster.publish.order_entries import FieldEntry, order_entry
from loremaster.publish.wording import typed
from loremaster.storage.order_book.form import Blank, Form


def forms_of(kinds: Sequence[type[Order]], shown: Presentation | None = None) -> list[Form]:
    """Without `shown`, the lists hold keywords and no names."""
    hints = shown.menu.hints if shown else {}
    words = _vocabularies(shown) if shown else {}

    def blank(verb: str, field: FieldEntry) -> Blank:
        names = words.get(hints.get(f"{verb}.{field.name}", hints.get(field.name, "")), ())
        return Blank(
            name=field.name,
            shape=field.shape,
            needed=field.required,
            about=_plain(field.about),
            takes=", ".join(field.choices) or _plain(field.kind),
            default="" if field.default is None else typed(field.default),
            words=field.choices or (() if field.shape == "number" else names),
        )

    entries = (order_entry(kind, {}) for kind in kinds)
    return [
        Form(each.verb, _plain(" ".join(each.about)), [blank(each.verb, f) for f in each.fields])
        for each in entries
    ]


def _plain(text: str) -> str:
    parts = " ".join(text.split()).split("`")
    return "".join(f"“{part}”" if index % 2 else part for index, part in enumerate(parts))


def _vocabularies(shown: Presentation) -> Mapping[str, Sequence[str]]:
    menu = shown.menu
    sites = {menu.spellings.get(site.id, site.name) for site in shown.sites}
    return {
        UNITS: sorted((piece.spelling for piece in menu.units.pieces), key=str.casefold),
        WORLDS: sorted((piece.spelling for piece in menu.worlds.pieces), key=str.casefold),
        PLACES: [*sorted(sites, key=str.casefold), *sorted(cell.id for cell in shown.cells)],
        **menu.words,
    }
