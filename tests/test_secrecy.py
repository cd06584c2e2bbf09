"""Marked secrets must reach their own faction's report, and nothing else."""

import shutil
import subprocess

import pytest

from loremaster.core.events import PUBLIC
from loremaster.storage import documents
from loremaster.workflow.position import load_truth
from tests.support.games import GAMES
from tests.support.table import Table, files_in, private_keys

TREASURY = 86421.37
# A mark has 12 letters or more, because a short one turns up in ciphertext by chance.
HIDDEN = "zqxsecretworld"


def mark(war, game, spy):
    """Give one faction a treasury, a reserve and a hidden world with names found nowhere else."""
    secret = war.campaign.secret()
    faction = secret.state["factions"][spy]
    faction[game.money] = TREASURY
    reserve = {"name": "Zqxsecretunit", "formation": "Zqxsecretformation", "world": HIDDEN}
    faction["units"]["u-zqxsecretident"] = reserve | game.unit
    world = {"name": "Zqxsecretworld", "owner": spy, "hidden": True} | game.world
    secret.state["hexes"][game.empty_hex] = {"worlds": {HIDDEN: world}}
    war.commit(war.campaign.secret_file(secret))
    war.run("gm", "resolve")


def git_objects(folder):
    command = ["git", "-C", str(folder), "cat-file", "--batch-all-objects", "--batch"]
    return subprocess.run(command, check=True, capture_output=True).stdout


def test_marked_secrets_appear_only_in_their_owners_report(each_war):
    war, game = each_war, GAMES[each_war.campaign.settings.ruleset]
    spy, *rivals = war.factions
    mark(war, game, spy)
    before = war.campaign.secret()
    nonsense = "  - zqxsecretverb: Zqxsecretrefused  # Zqxsecretcomment\n"
    war.send(spy, game.secret_orders + nonsense, "--anyway")
    log = war.run("gm", "bots") + war.run("gm", "resolve", "--push")
    open_now = war.campaign.secret()
    for command in (["status"], ["status", "--json"], ["verify"], ["site", "build"]):
        log += war.run("gm", *command)

    public = {
        **files_in(war.repo),
        "the log": log.encode(),
        "git objects": git_objects(war.repo) + git_objects(war.origin),
        "refs": war.git("for-each-ref").encode(),
        "file names": " ".join(files_in(war.repo)).encode(),
    }
    assert "site/search/search_index.json" in public
    for rival in rivals:
        public |= {f"{rival}'s {name}": data for name, data in files_in(war.report(rival)).items()}
    marks = [
        f"zqxsecret{end}" for end in ("unit", "formation", "world", "ident", "build", "refused")
    ]
    own = b"".join(files_in(war.report(spy)).values()).lower()
    assert all(mark.encode() in own for mark in marks)
    treasury = str(open_now.state["factions"][spy][game.money])
    assert treasury.encode() in own

    secrets = [*marks, "zqxsecretcomment", str(TREASURY), before.seeds.covert, open_now.gm_password]
    secrets += [*dict(open_now.seeds).values(), before.passwords[spy], open_now.passwords[spy]]
    for name, data in public.items():
        lowered = data.lower()
        found = [secret for secret in secrets if secret.encode() in lowered]
        assert not found, f"{found} in {name}"
        assert not private_keys(data), f"a private key in {name}"
    assert private_keys(war.key("gm").read_bytes())
    assert f"campaign/hexes/{game.empty_hex}.yaml" not in public


@pytest.mark.parametrize("ruleset", GAMES)
def test_no_unit_id_is_ever_public_or_known_to_a_rival(ruleset, demos, tmp_path):
    war, game = Table(shutil.copytree(demos.built(ruleset), tmp_path / "war")), GAMES[ruleset]
    public = b"".join(files_in(war.repo).values())
    assert any(s.page for t in (1, 2) for s in war.campaign.record(t).result.events), "no battles"
    reports = {id_: b"".join(files_in(war.report(id_)).values()) for id_ in war.factions}
    state = war.campaign.secret().state
    for id_, faction in state["factions"].items():
        trusted = {id_, *game.confidants(state, id_)}
        others = public + b"".join(data for who, data in reports.items() if who not in trusted)
        assert not [unit for unit in faction["units"] if unit.encode() in others]


def test_the_public_files_are_the_public_view_and_nothing_more(either):
    truth = load_truth(either.campaign)
    view = truth.engine.ruleset.view(truth.engine.rules, truth.state, PUBLIC)
    assert truth.public_files == documents.as_files(view)
    for faction in either.factions:
        keys = set(documents.documents(view)[f"factions/{faction}.yaml"])
        game = GAMES.get(either.campaign.settings.ruleset)
        assert keys <= {"name", "colour", *(game.public if game else ())}
