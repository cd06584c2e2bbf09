"""The walk-through in CONTRIBUTING.md works, on a copy of the engine."""

import os
import re
import shutil
import sys

from tests.support.manual import ROOT, page
from tests.support.programs import call

FILE = re.compile(r"in `(\S+\.\w+)`[.:](?:(?!```).)*```\w+\n(.*?)```", re.DOTALL)
PLAY = """\
import sys, pathlib
from tests.support.cases import load, run_case
(case,) = load(pathlib.Path(sys.argv[1]))
run_case("fgc", case)
print("Played", case["id"])
"""


def apply(diff, folder):
    for name, hunks in re.findall(r"(?ms)^--- (\S+)\n(.*?)(?=^--- |\Z)", diff):
        text = (folder / name).read_text("utf-8")
        for hunk in hunks.split("@@\n"):
            lines = hunk.splitlines(keepends=True)
            old, new = ("".join(each[1:] for each in lines if each[0] != drop) for drop in "+-")
            assert text.count(old) == 1, old
            text = text.replace(old, new)
        (folder / name).write_text(text, "utf-8")


def test_the_new_order_passes_its_case(tmp_path):
    guide, engine = page("CONTRIBUTING.md"), tmp_path / "generator"
    shutil.copytree(ROOT / "generator", engine)
    shutil.copytree(ROOT / "site_templates", tmp_path / "site_templates")
    game = engine / "loremaster/rulesets/fgc"
    (_, case), *sources = FILE.findall(guide.text)
    (tmp_path / "case.yaml").write_text(case, "utf-8")
    for name, text in sources:
        (game / name).write_text(text, "utf-8")
    (diff,) = guide.examples("diff")
    apply(diff, game)
    path = {"PYTHONPATH": os.pathsep.join([str(engine), str(ROOT)])}
    said = call(sys.executable, "-c", PLAY, "case.yaml", env=os.environ | path)
    assert said.strip() == "Played disband-a-unit"
