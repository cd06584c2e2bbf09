"""Strategies that spoil a good file in a few places."""

import re

from hypothesis import strategies as st

NUMBERS = ["0", "-1", "0.001", "1,250", "1e999999", "1e-999999", "1e9999999999", "1e30", "NaN"]
NUMBERS += ["inf", ".inf", "9" * 14, "9" * 30, "9" * 5000, "0" + "9" * 5000, "²", "٣", "50%"]
WORDS = ["", "x", "yes", "null", "~", "-", "é", "😀", "İ", "x" * 300, "../x", "con", "Total", "and"]
WORDS += ["0001-01-01T00:00+05:00", "9999-12-31T23:59-05:00", "(none)", "&#" + "9" * 5000 + ";"]
SHAPES = ["[]", "{}", "[a, b]", "{a: b}", "[[a]]", "{1: 2}", "[" * 600 + "]" * 600, "- " * 300]
SHAPES += ['"\\ud800"', '["\\ud800"]', '"\\0"', "&a", "*a", "!!binary x", "? [a]", "<<: {a: b}"]
MARKS = [*"\n\t\r \"'“”:,;|#<>=%()[]{}\\\x00\x1b\x85\u2028\ufeff", "\n---\n", "\n- ", "\n  "]
VALUES = st.sampled_from(NUMBERS) | st.sampled_from(WORDS) | st.sampled_from(SHAPES)
_PIECES = re.compile(r"[\w.%+-]+|\s+|.", re.DOTALL)


@st.composite
def texts(draw, text):
    """As bytes. Most changes are to a value, since a broken layout hides all that is behind it."""
    pieces = _PIECES.findall(text)
    words = [n for n, piece in enumerate(pieces) if piece[0].isalnum()]
    values = [n for n in words if pieces[n + 1 : n + 2] not in ([":"], ["="])]
    for _ in range(draw(st.integers(1, 3))):
        if draw(st.integers(0, 2)):
            pieces[draw(st.sampled_from(values))] = draw(VALUES | st.sampled_from(pieces))
        else:
            at = draw(st.integers(0, len(pieces) - 1))
            pieces[at] = draw(st.sampled_from(MARKS) | VALUES) + draw(
                st.sampled_from(["", pieces[at]])
            )
    return "".join(pieces).encode()


@st.composite
def binaries(draw, data):
    spoilt = bytearray(data)
    for _ in range(draw(st.integers(1, 3))):
        # Where it falls does not depend on the length, which varies for ciphertext.
        at = draw(st.integers(0, 9999)) * len(spoilt) // 10_000
        new = draw(st.binary(min_size=1, max_size=4) | st.just(b"\xff\xff\xff\x7f"))
        spoilt[at : at + draw(st.sampled_from([len(new), len(new), 0, len(spoilt)]))] = new
    return bytes(spoilt)


@st.composite
def parts(draw, by_name):
    name = draw(st.sampled_from(sorted(by_name)) | st.just("xl/worksheets/sheet1.xml"))
    return by_name | {name: draw(texts(by_name[name].decode()))}


@st.composite
def cells(draw, sheets, more=()):
    """`more` are other words that a cell might hold."""
    sheets = {title: [list(row) for row in rows] for title, rows in sheets.items()}
    rows = [row for each in sheets.values() if len(each) > 1 for row in each]
    others = st.sampled_from([*(cell for row in rows for cell in row if cell != ""), *more])
    for _ in range(draw(st.integers(1, 3))):
        row = rows[draw(st.integers(0, len(rows) - 1))]
        value = draw(VALUES | others | st.sampled_from([1e308, 1e-300, -1, 0.4, True]))
        row[draw(st.integers(0, len(row) - 1))] = value
    return sheets
