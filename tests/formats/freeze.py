"""Freezes a small sealed campaign of each game in today's format: `python -m tests.formats.freeze`.

Run it once for each new format. What it wrote for a released one must never change.
"""

import gzip
import json
import os
import shutil
import tempfile
from pathlib import Path

from loremaster.storage.campaign import Campaign
from loremaster.storage.keys import Key
from loremaster.storage.settings import FORMAT
from loremaster.workflow.position import load_truth
from tests.support.games import GAMES
from tests.support.table import git, run

TURNS = 4
ENGINE = f"https://example.org/loremaster.git@{'0' * 40}"
MESSAGE = "A word from the GM, kept for good."


def freeze(game, out, scratch):
    repo, gm, player = scratch / "repo", out / "gm-key.txt", Key()
    out.mkdir(parents=True)
    run(
        "init",
        repo,
        "--name",
        "Frozen",
        "--ruleset",
        game,
        "--engine",
        ENGINE,
        "--key",
        scratch / "gm",
    )
    shutil.copy(scratch / "gm", gm)
    (out / "player-key.txt").write_text(f"# A throwaway key.\n{player.identity}\n", "utf-8")
    as_gm, faction = ("-C", repo, "--key", gm), min(Campaign(repo).faction_names)
    run("join", faction, "--for", "player", "--public-key", player.public, *as_gm)
    (scratch / "to-arms.md").write_text("# To arms\n\nWe march.\n", "utf-8")
    run("post", scratch / "to-arms.md", "--faction", faction, *as_gm)
    for turn in range(1, TURNS + 1):
        run("bots", *as_gm)
        run("resolve", *as_gm)
        if turn == 2:
            run("rollback", "--reason", "To show a rollback.", *as_gm)
            run("resolve", *as_gm)
    # The open turn has its orders and a ruling in, as an upgrade may find it.
    run("bots", *as_gm)
    run("rule", "message", faction, MESSAGE, *as_gm)
    git(repo, "bundle", "create", out / "campaign.bundle", "--all")
    state = load_truth(Campaign(repo, gm)).state.model_dump(mode="json")
    (out / "state.json.gz").write_bytes(gzip.compress(json.dumps(state).encode(), mtime=0))


if __name__ == "__main__":
    os.environ |= {"GIT_COMMITTER_NAME": "GM", "GIT_COMMITTER_EMAIL": "gm@example.org"}
    for game in GAMES:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["LOREMASTER_CONFIG"] = folder
            freeze(game, Path(__file__).resolve().parent / str(FORMAT) / game, Path(folder))
