import pytest

from tests.support.cases import case_files, load, run_case


@pytest.mark.parametrize(
    ("ruleset", "case"),
    [
        pytest.param(path.parent.name, case, id=f"{path.parent.name}/{path.stem}/{case['id']}")
        for path in case_files()
        for case in load(path)
    ],
)
def test_rule_case(ruleset, case):
    run_case(ruleset, case)
