"""The worst inputs for each reader, for the tests and for `benchmarks/limits.py`."""

import struct
import zipfile
from collections.abc import Callable
from typing import NamedTuple

from tests.fuzz import readers as r
from tests.fuzz import samples
from tests.fuzz.samples import HEADER, SETTINGS, parts_of, workbook, zipped

KIB, MB = 2**10, 2**20
SHEET = "xl/worksheets/sheet1.xml"
TEXT = '<c t="inlineStr"><is><t>{}</t></is></c>'


class Extreme(NamedTuple):
    name: str
    read: Callable[[bytes], object]
    make: Callable[[], bytes | str]
    refusal: str = ""
    """Words of the message, for one that is past a limit."""
    quick: bool = True
    """Whether it is cheap enough to make and read in every run of the tests."""

    def data(self):
        made = self.make()
        return made.encode() if isinstance(made, str) else made


def listed(text):
    return f"{HEADER}orders:\n{text}"


def with_rows(xml, sheets=None, part=SHEET):
    parts = parts_of(workbook(sheets or {"Map": samples.rows_in(samples.STAR_MAP)}))
    parts[part] = parts[part].replace(b"</sheetData>", f"{xml}</sheetData>".encode())
    return parts


def with_orders(xml):
    return zipped(with_rows(xml, samples.order_book(), "xl/worksheets/sheet2.xml"))


def changed(part, old, new):
    parts = with_rows("")
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new, 1)})


def claiming(size, archive):
    """An archive of one part, whose directory gives that size for it."""
    at = archive.rindex(b"PK\x01\x02") + 24
    return archive[:at] + struct.pack("<I", size) + archive[at + 4 :]


def laughs():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    parts = with_rows(f"<row>{TEXT.format('&e9;')}</row>")
    parts[SHEET] = f'<!DOCTYPE w [<!ENTITY e0 "ha">{entities}]>'.encode() + parts[SHEET]
    return zipped(parts)


def one_text_shared():
    parts = with_rows('<row><c t="s"><v>0</v></c></row>' * 50_000)
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    entry = f'<Override PartName="/xl/texts.xml" ContentType="{kind}"/></Types>'
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(b"</Types>", entry.encode())
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    parts["xl/texts.xml"] = f'<sst xmlns="{space}"><si><t>{"x" * 32_000}</t></si></sst>'
    return zipped(parts)


def aliases():
    return "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


def lost_units():
    sheets = dict(samples.sample("fgc").state_book)
    title = next(title for title, rows in sheets.items() if len(rows) > 1 and "FP" in rows[0])
    return workbook(sheets | {title: [*sheets[title], *[["nobody"] * 8] * 3000]})


def systems(count):
    return "name,x,y,owner\n" + "".join(f"S{n},{n % 300},{n // 300},A\n" for n in range(count))


FGC = SETTINGS.replace("RULESET", "fgc")
MOVE = "- move: 1st Guards\n  to: Brill\n"
MOVE_ROW = f"<row>{TEXT.format('move')}{TEXT.format('Dawn')}{TEXT.format('Brill')}</row>"
VALUE = "<c><v>1</v></c>"
BV = "{}: 1 BV remaining (from 2 initially)\n"
DEEP = "nested more than 12 deep"
DIGITS = "at most 15 digits"


def table(side):
    return "|a" * side + "\n" + "|-" * side + "\n" + "a\n" * side + "\n"


UNREADABLE = "not a readable XLSX"
E = Extreme

PAST = [
    E("orders: bytes", r.orders, lambda: listed("#" * 256 * KIB), "limit of 256 KiB"),
    E("orders: count", r.orders, lambda: listed(MOVE * 2001), "2000 orders", False),
    E("orders: values", r.orders, lambda: listed("-\n" * 100_000), "25,000 keys", False),
    E("orders: values, tabs", r.orders, lambda: listed("\t-\n" * 80_000), "25,000 keys", False),
    E("orders: one list", r.orders, lambda: listed(f"- [{'a,' * 120_000}]"), "25,000 keys", False),
    E("orders: brackets", r.orders, lambda: listed("- " + "[" * 250_000), DEEP),
    E("orders: dashes", r.orders, lambda: listed("- " * 125_000), DEEP),
    E("orders: aliases", r.orders, aliases, "aliases"),
    E("sealed orders: bytes", r.sealed_orders, lambda: "A" * (512 * KIB + 1), "limit of 512 KiB"),
    E("archive: size", r.archive, lambda: claiming(2**31, zipped({"a": ""})), "over 256 MB"),
    E("archive: false size", r.archive, lambda: claiming(9, zipped({"a": bytes(MB)})), "damaged"),
    E(
        "archive: 1 GB, false size",
        r.archive,
        lambda: claiming(9, zipped({"a": bytes(1024 * MB)})),
        "damaged",
        False,
    ),
    E("archive: bzip2", r.archive, lambda: zipped({"gm.yaml": "a"}, zipfile.ZIP_BZIP2), "damaged"),
    E(
        "archive: parts",
        r.archive,
        lambda: zipped({f"{n}": "" for n in range(1001)}),
        "1,000 parts",
    ),
    E("key: bytes", r.key, lambda: "#" * (64 * KIB + 1), "limit of 64 KiB"),
    E("settings: bytes", r.settings, lambda: FGC + "#" * 256 * KIB, "limit of 256 KiB"),
    E("settings: format", r.settings, lambda: FGC.replace("t: 1", "t: " + "9" * 5000), "format"),
    E("settings: exponent", r.settings, lambda: FGC.replace("700", "1e99"), "radius"),
    E("seat: bytes", r.seat, lambda: "#" * 2 * MB, "limit of 256 KiB"),
    E("gm.yaml: bytes", r.gm_input, lambda: "#" * (8 * MB + 1), "limit of 8 MB"),
    E("gm.yaml: dashes", r.gm_input, lambda: "- " * 200_000, DEEP),
    E("gm.yaml: roll", r.gm_input, lambda: samples.GM_INPUT.replace("12", "9" * 99), DIGITS),
    E("turn.yaml: dashes", r.turn_record, lambda: "- " * 100_000, DEEP),
    E("turn.yaml: digits", r.turn_record, lambda: "turn: " + "9" * 5000, "“turn”"),
    E("turn.yaml: aliases", r.turn_record, aliases, "aliases"),
    E("public file: bytes", r.public_file, lambda: "#" * (8 * MB + 1), "limit of 8 MB"),
    E("public file: dashes", r.public_file, lambda: "a:\n" + "- " * 100_000, DEEP),
    E("edit: bytes", r.edit, lambda: "#" * (8 * MB + 1), "limit of 8 MB"),
    E("edit: exponent", r.edit, lambda: 'name: A\ncolour: "#CC3333"\nrp: 1e999999', DIGITS),
    E("CSV: bytes", r.star_map, lambda: "x" * (20 * MB + 1), "limit of 20 MB"),
    E("CSV: rows", r.star_map, lambda: "name,x,y,owner\n" + "a,1,1,b\n" * 100_000, "100,000 rows"),
    E("CSV: cells", r.force_list, lambda: "faction,name\n" + "a," * 1_000_001, "1,000,000 cells"),
    E("CSV: open quote", r.star_map, lambda: systems(3) + 'A,1,1,"B\nC,2,2,B', "line 5"),
    E(
        "CSV: owners",
        r.star_map,
        lambda: systems(0) + "".join(f"S,{n},0,R{n}\n" for n in range(2000)),
        "owners, the limit",
    ),
    E("XLSX: unpacked", r.star_map, lambda: claiming(2**31, zipped({"a": ""})), "over 64 MB"),
    E("XLSX: entities", r.star_map, laughs, UNREADABLE),
    E(
        "XLSX: far row",
        r.star_map,
        lambda: zipped(with_rows(f'<row r="999999999999">{VALUE}</row>')),
        "100,000 rows",
    ),
    E(
        "XLSX: rows",
        r.star_map,
        lambda: zipped(with_rows(f"<row>{VALUE}</row>" * 100_000)),
        "100,000 rows",
    ),
    E(
        "XLSX: cells",
        r.state_book,
        lambda: zipped(with_rows("<row>" + '<c r="A9"/>' * 5_000_000 + "</row>")),
        "1,000,000 cells",
        False,
    ),
    E("XLSX: nesting", r.order_book, lambda: with_orders("<a>" * 2_000_000), "300,000 cells"),
    E(
        "XLSX: styles",
        r.star_map,
        lambda: changed("xl/styles.xml", b"</cellXfs>", b"<xf/>" * 200_001 + b"</cellXfs>"),
        "50,000 styles",
    ),
    E("XLSX: sheets", r.star_map, lambda: workbook({f"{n}": [] for n in range(101)}), "100 sheets"),
    E(
        "XLSX: long cell",
        r.star_map,
        lambda: zipped(with_rows(f"<row>{TEXT.format('x' * 32_768)}</row>")),
        "32,767 characters",
    ),
    E("XLSX: one text shared", r.star_map, one_text_shared, "20 MB of text", False),
    E("orders XLSX: bytes", r.order_book, lambda: b"PK\x03\x04" + bytes(5 * MB), "limit of 5 MB"),
    E(
        "orders XLSX: count",
        r.order_book,
        lambda: with_orders(MOVE_ROW * 2000),
        "2000 orders",
        False,
    ),
    E("post: bytes", r.post, lambda: "x" * (64 * KIB + 1), "64 KiB"),
    E(
        "post: one link shared",
        r.post,
        lambda: f"[a]: https://example.org/{'x' * 30_000}\n\n" + "[a] " * 8000,
        "as a page",
    ),
    E("post: tables", r.post, lambda: table(250) * 40, "10,000 cells"),
    E("crest: bytes", r.crest, lambda: samples.picture("png") + bytes(256 * KIB), "256 KiB"),
    E("crest: pixels", r.crest, lambda: samples.picture("png", 2049, "1"), "2048 pixels"),
    E("MegaMek: bytes", r.megamek, lambda: "x" * (4 * MB + 1), "limit of 4 MB"),
    E("MegaMek: answer", r.megamek_answer, lambda: "a = red;" * 500_000, "10,000 characters"),
    E("MegaMek: players", r.megamek, lambda: "".join(map(BV.format, range(201))), "200 players"),
]

WITHIN = [
    E("orders: 2,000", r.orders, lambda: listed(MOVE * 2000)),
    E("orders: 2,000 unknown", r.orders, lambda: listed("- mvoe: a\n" * 2000)),
    E("orders: 24,000 names", r.orders, lambda: listed(f"- to: a\n  move: [{'a,' * 24_000}]")),
    E(
        "orders: 12,000 keys",
        r.orders,
        lambda: listed(MOVE + "".join(map("  k{}:\n".format, range(12_000)))),
    ),
    E("orders: spaces", r.orders, lambda: listed("- a: “b”" + " " * 250_000 + "x")),
    E("orders: quotes", r.orders, lambda: listed("- a: " + "[“" * 60_000)),
    E("sealed orders: openings", r.sealed_orders, lambda: "BEGIN AGE ENCRYPTED FILE-----" * 17_000),
    E("archive: 256 MB", r.archive, lambda: zipped({"gm.yaml": bytes(256 * MB)})),
    E("gm.yaml: a 4 MB report", r.gm_input, lambda: samples.GM_INPUT.replace("60%", "x " * 2 * MB)),
    E("CSV: 99,999 systems", r.star_map, lambda: systems(99_999)),
    E(
        "XLSX: far columns",
        r.star_map,
        lambda: zipped(with_rows('<row><c r="XFD1"><v>1</v></c></row>' * 99_000)),
    ),
    E(
        "XLSX: false dimensions",
        r.star_map,
        lambda: changed(SHEET, b'ref="A1:G5"', b'ref="A1:XFD1048576"'),
    ),
    E("XLSX: a far empty row", r.star_map, lambda: zipped(with_rows('<row r="1048576"/>'))),
    E(
        "XLSX: a million cells",
        r.star_map,
        lambda: zipped(with_rows("<row>" + "<c />" * 999_000 + "</row>")),
    ),
    E("moving in: 3,000 bad rows", r.state_book, lost_units),
    E("post: blank lines", r.post, lambda: "\n" * 64 * KIB),
    E("post: brackets", r.post, lambda: "[" * 64 * KIB),
    E("post: emphasis", r.post, lambda: "*a **b " * 9000),
    E("post: a table", r.post, lambda: table(98)),
    E("crest: 2,048 pixels", r.crest, lambda: samples.picture("png", 2048)),
    E("MegaMek: tags", r.megamek, lambda: "<" * 4 * MB),
    E("MegaMek: lines", r.megamek, lambda: BV.format("red") * 50_000 + BV.format("blue")),
]
