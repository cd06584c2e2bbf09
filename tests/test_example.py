"""The example in campaign/ is ready to play from a plain clone, which has no report branches."""

import shutil
from pathlib import Path

from loremaster.storage.campaign import Campaign
from tests.support.table import git, run


def test_the_example_verifies_and_plays_on(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "campaign", tmp_path / "clone" / "campaign")
    git("clone", "init", "--initial-branch", "main")
    git("clone", "add", "--all")
    git("clone", "commit", "-m", "The example")
    campaign = Campaign(tmp_path / "clone")
    assert campaign.turn > 2
    assert "No faults found" in run("verify", "-C", "clone")

    run("report", "-C", "clone", "--faction", min(campaign.faction_names), "--out", "mine")
    run("submit", "-C", "clone", "mine/orders.yaml")
    run("bots", "-C", "clone")
    assert f"Turn {campaign.turn + 1} is open" in run("resolve", "-C", "clone")
    assert "a full replay" in run("verify", "-C", "clone")
