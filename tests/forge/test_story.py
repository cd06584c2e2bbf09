import sys

from tests.support.namespace import isolated
from tests.support.programs import ROOT, call, program


def test_a_campaign_is_played_on_gitea_through_its_workflows(tmp_path):
    for name in ("gitea", "act"):
        program(name)
    options = ["--exitfirst", "--verbose", "--durations=0", "--tb=short", "-p", "no:cacheprovider"]
    story = [sys.executable, "-m", "pytest", *options, f"--basetemp={tmp_path / 'story'}"]
    said = call(*isolated(*story, "tests/forge/story.py"), cwd=ROOT, timeout=None)
    print(said)
    assert "SKIPPED" not in said
