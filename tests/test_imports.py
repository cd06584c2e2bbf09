import subprocess
import sys

import pytest


@pytest.mark.parametrize("module", ["game", "orders", "desk", "combat.fights", "phases.combat"])
def test_fan_council_imports_whichever_module_comes_first(module):
    command = [sys.executable, "-c", f"import loremaster.rulesets.fgc.{module}"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
