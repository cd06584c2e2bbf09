"""Past a limit, a file is refused with that limit's message. `benchmarks/limits.py` times it."""

import pytest

from loremaster.core.errors import LoremasterError
from tests.fuzz import readers, samples
from tests.fuzz.extremes import MB, PAST, with_rows
from tests.fuzz.test_spoilt_files import TIMES


@pytest.mark.parametrize(
    "case", [case for case in PAST if case.quick or TIMES > 1], ids=lambda case: case.name
)
def test_past_a_limit(case):
    with pytest.raises(LoremasterError, match=case.refusal):
        case.read(case.data())


def test_formatting_below_the_last_row_is_not_past_the_limit():
    formatted = with_rows('<row r="1048576"><c r="XFD1048576" s="0"/></row>')
    clean = readers.star_map(samples.STAR_MAP.encode())
    assert readers.star_map(samples.zipped(formatted)) == clean
    assert readers.star_map((samples.STAR_MAP + ",,,\n" * 400_000).encode()) == clean


def test_the_gm_input_holds_a_report_that_is_larger_than_an_orders_file():
    report = "x" * MB
    assert report.encode() in readers.gm_input(samples.GM_INPUT.replace("60%", report).encode())


@pytest.mark.parametrize("read", [readers.turn_record, readers.public_file, readers.edit])
@pytest.mark.parametrize("name", ["[a]:\n  b: {c: d}", "a: [b]", "a: !!set {b}"])
def test_a_name_that_is_not_text_is_refused_at_its_line(read, name):
    with pytest.raises(LoremasterError, match=r"\.yaml:1: "):
        read(f"? {name}\n: 1\n".encode())
