import json
import os

import pytest

from loremaster.storage.campaign import Campaign
from loremaster.workflow import status
from tests.support.table import files_in, git, run

COMMIT = "0123456789abcdef0123456789abcdef01234567"


def test_a_sealed_campaign_runs_on_the_keys_that_init_saved(tmp_path):
    assert "Back up both" in run("init", "My War", "--ruleset", "orchards")
    repo = tmp_path / "My War"
    assert {"README.md", "mkdocs.yml", "requirements.txt", "campaign/secret.age"} < set(
        files_in(repo)
    )
    assert git(repo, "status", "--porcelain") == ""
    assert not any(b"AGE-SECRET" in data for data in files_in(repo).values())
    keys = list((tmp_path / "config" / "keys").iterdir())
    assert len(keys) == 2
    assert os.name == "nt" or all(key.stat().st_mode & 0o077 == 0 for key in keys)
    run("bots", "-C", repo)
    run("resolve", "-C", repo)
    for key in keys:
        assert "a full replay" in run("verify", "-C", repo, "--key", key)


def test_a_new_player_is_seated_with_the_key_that_keygen_prints(tmp_path):
    run("init", "war", "--ruleset", "orchards")
    public = run("keygen", "--out", "ann.key").split()[-1]
    assert run("keygen", "--out", "ann.key").split()[-1] == public, "a key is never replaced"
    assert "inside a campaign" in run("keygen", "--out", "war/ann.key", exit_code=1)
    (tmp_path / "war/campaign/players/ann.yaml").write_text(
        f"faction: NO\nkey: {public}\n", "utf-8"
    )
    git("war", "add", "--all")
    git("war", "commit", "-m", "Seat Ann")
    run("resolve", "-C", "war")
    run("report", "-C", "war", "--key", "ann.key", "--faction", "no")
    assert "faction: no" in (tmp_path / "report-no-0001/orders.yaml").read_text("utf-8")


@pytest.mark.parametrize("ruleset", ["orchards", "fgc"])
def test_an_open_campaign_has_the_same_files_in_plain_and_needs_no_key(tmp_path, ruleset):
    run("init", "war", "--open", "--ruleset", ruleset)
    faction = min(Campaign(tmp_path / "war").faction_names)
    run("report", "-C", "war", "--faction", faction, "--out", "mine")
    assert "committed to main" in run("submit", "-C", "war", "mine/orders.yaml")
    run("bots", "-C", "war")
    run("resolve", "-C", "war")

    files = files_in(tmp_path / "war" / "campaign")
    assert {"secret.yaml", "turns/0001/log.yaml", "turns/0002/gm.yaml"} < set(files)
    assert not any(name.endswith(".age") for name in files)
    assert "0001/report.html" in git("war", "ls-tree", "-r", f"reports/{faction}")
    assert "a full replay" in run("verify", "-C", "war")
    assert not (tmp_path / "config").exists()


def test_a_star_map_and_a_force_list_start_a_campaign(tmp_path):
    (tmp_path / "map.csv").write_text(
        "name,x,y,owner\nNew Avalon,266,-111,Davion\nKathil,200,-140,Davion\nSian,7,-230,Liao\n"
        "Far Off,30,2800,Liao\n",
        "utf-8",
    )
    (tmp_path / "forces.csv").write_text(
        "faction,name,location,FP\nDavion,Uhlans,Kathil,7.5\n", "utf-8"
    )
    assert "left out" in run(
        "init", "war", "--open", "--systems", "map.csv", "--forces", "forces.csv"
    )
    assert json.loads(run("status", "-C", "war", "--json"))["worlds"] == 3
    assert "name: New Avalon" in (tmp_path / "war/campaign/hexes/3629.yaml").read_text("utf-8")
    (unit,) = Campaign(tmp_path / "war").secret().state["factions"]["davion"]["units"].values()
    assert (unit["name"], unit["fp"], unit["world"]) == ("Uhlans", 7.5, "kathil")


def test_the_engine_is_pinned_by_url_and_commit_without_a_token(tmp_path):
    engine = f"https://user:token@example.org/loremaster.git@{COMMIT}"
    assert "Warning" not in run("init", "a", "--open", "--ruleset", "orchards", "--engine", engine)
    lines = (tmp_path / "a/requirements.txt").read_text("utf-8").splitlines()
    assert lines[-1] == f"loremaster @ git+https://example.org/loremaster.git@{COMMIT}"
    assert all("==" in line for line in lines[:-1])
    assert "a path on this machine" in run("init", "b", "--open", "--ruleset", "orchards")


@pytest.mark.parametrize(
    ("arguments", "exit_code", "message"),
    [
        (["--ruleset", "chess"], 1, "Installed: fgc, orchards and total-war"),
        (["--scenario", "tiny"], 1, "Use full, huge or small"),
        (["--systems", "missing.csv"], 1, "missing.csv"),
        (["--engine", "loremaster"], 1, "a git URL with a whole commit id"),
        (["--key", "war/gm.key"], 1, "must not be kept inside"),
        (["--year", "3025"], 2, "--year needs --systems"),
        (["--scenario", "small", "--systems", "map.csv"], 2, "not both"),
    ],
)
def test_a_refused_init_leaves_nothing(tmp_path, arguments, exit_code, message):
    assert message in run("init", "war", *arguments, exit_code=exit_code)
    assert list(tmp_path.iterdir()) == []


def test_no_command_writes_over_a_folder_in_use(tmp_path):
    (tmp_path / "used").mkdir()
    (tmp_path / "used/thesis.txt").write_text("years of work", "utf-8")
    assert "is not empty" in run("init", "used", exit_code=1)
    assert "is not empty" in run("demo", "used", exit_code=1)
    run("init", "war", "--open", "--ruleset", "orchards")
    assert "holds other files" in run("site", "build", "-C", "war", "--out", "used", exit_code=1)
    assert files_in(tmp_path / "used") == {"thesis.txt": b"years of work"}


def test_an_unexpected_error_shows_no_traceback_and_no_detail(toy, monkeypatch):
    monkeypatch.delenv("LOREMASTER_DEBUG")
    monkeypatch.setattr(status, "status", lambda _: {}["MARKED"])
    said = toy.run(None, "status", exit_code=1)
    assert "unexpected KeyError" in said
    assert "MARKED" not in said
    assert "There is no campaign in" in run("status", exit_code=1)


def test_help_lists_every_command_and_battle_runs_with_no_campaign():
    listed = run("--help")
    assert all(f"\n  {name} " in listed for name in ("demo", "join", "advance", "reveal", "battle"))
    rolls = ("--rolls", "6,11", "--no-crits", "--salvage-roll", 4)
    fought = json.loads(run("battle", "27.25", 7, "--type", "invasion", *rolls, "--json"))
    assert (fought["rounds"][0]["dealt"], fought["salvage"]) == ([8.25, 4.5], 2.25)
