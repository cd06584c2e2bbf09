import pytest
from hypothesis import given
from hypothesis import strategies as st

from loremaster.core.errors import LoremasterError
from loremaster.core.orders import Order
from loremaster.storage import typed, yaml
from loremaster.storage.order_sheet import read_sheet
from loremaster.storage.text import decode
from loremaster.workflow.engine import find_ruleset

HEADER = "campaign: war\nfaction: NO\nturn: 3\npassword: 12E4\n"
CLEAN = (
    HEADER
    + """orders:
  - move: "Hódmezovásárhely Guards"
    to: 0910
  - invade: Smith & Sons
    with: ["Don't", 12E4]
    retreat_when: 40%
standing:
  engage_transit: when stronger
"""
)


def read(data):
    sheet = read_sheet(decode(data))
    entries = sheet.entries(find_ruleset("fgc").orders)
    assert all(isinstance(entry, Order) for entry in entries), entries
    return sheet.header, [entry.written() for entry in entries]


def test_values_are_read_as_written():
    header, orders = read(CLEAN.encode())
    assert (header.faction, header.password) == ("NO", "12E4")
    assert orders == [
        {"move": "Hódmezovásárhely Guards", "to": "0910"},
        {"invade": "Smith & Sons", "with": ["Don't", "12E4"], "retreat_when": "40%"},
        {"engage_transit": "when stronger"},
    ]


CURLY = CLEAN.replace(' "H', " “H").replace('s"\n', "s”\n").replace('["Don\'t"', "[“Don’t”")
SAVED = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "Notepad's Unicode": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-be"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "curly quotes": CURLY.encode(),
    "curly quotes in Windows-1252": CURLY.encode("cp1252"),
    "tabs": CLEAN.replace("    ", "\t\t").replace("  ", "\t").encode(),
    "a tab for four spaces": CLEAN.replace("    ", "\t").encode(),
    "a tab after the colon": CLEAN.replace(": ", ":\t").encode(),
    "no-break spaces": CLEAN.replace(" ", "\u00a0").encode(),
    "zero-width spaces": CLEAN.replace("\n", "\u200b\n").encode(),
    "a code fence": f"```yaml\n{CLEAN}```".encode(),
    "a forum's code tags": f"[code]\n{CLEAN}[/code]\n".encode(),
    "quoted mail": "".join(f"> {line}\n" for line in CLEAN.splitlines()).encode(),
    "bullets": CLEAN.replace("- ", "• ").encode(),
    "en dashes": CLEAN.replace("- ", "– ").encode(),
    "all indented": "".join(f"    {line}\n" for line in CLEAN.splitlines()).encode(),
    "capitals": CLEAN.replace("orders", "Orders").replace("retreat_when", "Retreat When").encode(),
    "an old YAML version": f"%YAML 1.1\n---\n{CLEAN}".encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_however_it_was_saved_the_orders_are_the_same(how):
    assert read(SAVED[how]) == read(CLEAN.encode())


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("orders: &a [x]\nstanding: *a\n", "line 5: YAML anchors, aliases and tags"),
        ("orders: !!python/object x\n", "line 5: YAML anchors, aliases and tags"),
        ("orders: " + "[" * 5000, "nested more than 12 deep"),
        ("# " + "x" * typed.MAX_BYTES, "larger than the limit of 256 KiB"),
        ("orders:\n" + "- a\n" * 2001, "The limit is 2000 orders"),
        ("orders:\n- move: SECRET\nto: SECRET\n", "line 7: .*indent it under that order"),
        ("orders:\n  - move: SECRET\n   to: SECRET\n", "line 7: This line does not line up"),
        ("orders:\n  - move:SECRET\n    to: SECRET\n", "line 7: .*a space after its colon"),
        ("orders:\n  - move: [SECRET\n  - move: b\n", "line 6: A bracket is opened"),
        ('orders:\n  - move: "SECRET\n', "line 6: A quotation mark is opened"),
        ("orders:\n  - move: {{ SECRET }}\n", "line 6: Put a name in double quotes"),
        ("orders:\n  - move: a\n    move: SECRET\n", "line 7: This repeats the key on line 6"),
        ("orders:\n  move: SECRET\n", "line 5: Start each order with a dash"),
        ("order:\n  - move: SECRET\n", "line 5: .*Did you mean “orders”"),
        ("orders: []\n---\norders: [SECRET]\n", "line 7: The file holds two documents"),
        ("format: 2\n", "line 5: .*needs a newer Loremaster"),
        ("orders: [SECRET\x07]\n", "line 5: .*control character"),
    ],
    ids=lambda value: value[:24],
)
def test_an_unreadable_file_names_its_cause_and_quotes_nothing(body, message):
    with pytest.raises(typed.UnreadableError, match=message) as caught:
        read_sheet(HEADER + body)
    assert "SECRET" not in str(caught.value)


def test_a_word_document_is_named_as_one():
    with pytest.raises(LoremasterError, match="Word"):
        decode(b"PK\x03\x04...")


@given(st.text("-:[]{},#&*!|>'\"%\\ \t\nxU0“”•", max_size=40))
def test_any_text_is_read_or_refused_clearly(noise):
    try:
        entries = read_sheet(f"{HEADER}orders:\n{noise}").entries(find_ruleset("fgc").orders)
    except typed.UnreadableError as error:
        said = [error.reason]
    else:
        said = [problem.message for entry in entries for problem in entry.problems]
    assert all(sentence.endswith((".", "?")) for sentence in said)


TRICKY = ["0101", "NO", "12E4", "0o7", "2026-01-01", "null", "~", "=1+1", "{{ x }}", "a: b", "😀"]


@given(
    st.sampled_from(TRICKY)
    | st.text(st.characters(exclude_categories=("Cs", "Cc", "Cn", "Zl", "Zp")))
)
def test_what_the_engine_writes_reads_back_with_either_reader(text):
    data = {"name": text, "list": [text]}
    assert yaml.load(yaml.dump(data)) == data
    assert typed.parse(yaml.dump(data)).data == data


def test_a_no_break_space_in_a_gms_file_is_named():
    with pytest.raises(LoremasterError, match=r"campaign\.yaml:2: .*no-break spaces"):
        typed.parse_file("campaign.yaml", "format:\xa01\nid: war\n".encode())


def test_an_order_with_endless_fields_is_one_problem():
    fields = "".join(f"    k{n}: a\n" for n in range(100))
    sheet = read_sheet(f"{HEADER}orders:\n  - move: a\n{fields}")
    ((problem,),) = (entry.problems for entry in sheet.entries(find_ruleset("fgc").orders))
    assert problem.message == "This order has over 100 fields, the limit."
