"""Everything that goes through `gh`, against a stand-in for it."""

import pytest

from loremaster.storage.address import Address, parse_address
from loremaster.storage.campaign import Campaign
from tests.support.forge import install_gh
from tests.support.pictures import png
from tests.support.table import git, run

ENGINE = ("--engine", f"https://example.org/loremaster.git@{'a' * 40}")
PNG = png()


@pytest.fixture
def github(tmp_path, monkeypatch):
    told = install_gh(tmp_path / "github", monkeypatch)
    run("init", "war", "--ruleset", "orchards", "--github", "ann/war", *ENGINE)
    return told


def test_init_makes_the_repository_the_environment_and_pages(github, tmp_path):
    told, campaign = github(), Campaign(tmp_path / "war")
    assert told["environments/campaign"]["deployment_branch_policy"]["custom_branch_policies"]
    assert told["environments/campaign/deployment-branch-policies"]["name"] == "main"
    assert told["pages"] == {"build_type": "workflow"}
    assert told["key"] == campaign.secret().campaign_keys[0]
    assert "AGE-SECRET" not in str(told["calls"])
    assert (campaign.settings.gms[0].login, campaign.settings.site) == (
        "ann",
        "https://ann.github.io/war/",
    )
    remote = tmp_path / "github/ann/war.git"
    assert len(git(remote, "branch").splitlines()) == 4
    assert ".github/workflows/advance.yml" in git(remote, "ls-tree", "-r", "main")
    assert "All is well" in run("doctor", "-C", "war")
    assert "exists on GitHub already" in run("init", "two", "--github", "ann/war", exit_code=1)
    assert not (tmp_path / "two").exists()


def test_doctor_prints_each_fix_and_each_fix_works(github, tmp_path):
    (tmp_path / "github/state.json").unlink()
    (tmp_path / "war/.github/workflows/review.yml").unlink()
    (tmp_path / "war/requirements.txt").write_text("loremaster @ file:///here\n", "utf-8")
    git("war", "commit", "-am", "Break things")
    for where in ("war", "github/ann/war.git"):
        git(where, "branch", "-D", "reports/ash")
    git("war", "branch", "-rD", "origin/reports/ash")
    said = run("doctor", "-C", "war", exit_code=1)
    assert "7 things to mend" in said
    for fix in ("doctor --fix", "upgrade --engine", "loremaster push", "reissue --push"):
        assert fix in said

    assert "Updated" in run("upgrade", "-C", "war", *ENGINE)
    assert "already" in run("upgrade", "-C", "war", *ENGINE)
    run("reissue", "-C", "war", "--push")
    assert "All is well" in run("doctor", "-C", "war", "--fix")


def test_doctor_sees_a_committed_key_and_a_missing_one(toy):
    toy.commit({"notes.txt": toy.key("ash").read_bytes()})
    assert "Not so: notes.txt holds no secret key" in toy.run("gm", "doctor", exit_code=1)
    assert "you have no key" in toy.run(None, "doctor", exit_code=1)


def test_rekey_gives_github_the_new_key(github, tmp_path):
    old = github()["key"]
    assert "GitHub has the new key" in run("rekey", "-C", "war", "--push")
    assert Campaign(tmp_path / "war").secret().campaign_keys == [old, github()["key"]]


def test_a_player_goes_from_a_plain_clone_to_open_pull_requests(github, tmp_path, monkeypatch):
    monkeypatch.setenv("FAKE_GH_LOGIN", "bob")
    monkeypatch.setenv("LOREMASTER_CONFIG", str(tmp_path / "bobs"))
    git(tmp_path, "clone", "https://github.com/ann/war.git", "mine")
    assert "war/pull/1" in run("join", "ash", "-C", "mine", "--push")
    call = github()["calls"][-1]
    owner, branch = call[call.index("--head") + 1].split(":")
    fork = tmp_path / "github/bob/war.git"
    assert owner == "bob"
    assert "login: bob" in git(fork, "show", f"{branch}:campaign/players/bob.yaml")

    monkeypatch.setenv("FAKE_GH_FAILS", "1")
    (tmp_path / "To Arms.txt").write_text("# To arms", "utf-16")
    (tmp_path / "arms.png").write_bytes(PNG)
    for arguments, name in [
        (["To Arms.txt"], "0001-to-arms.md"),
        (["To Arms.txt", "--description"], "description.md"),
        (["arms.png"], "crest.png"),
    ]:
        link = run("post", *arguments, "--faction", "ash", "-C", "mine", "--push").split()[-1]
        assert link.startswith("https://github.com/ann/war/compare/main...bob:posts/ash/")
        branch = link.rpartition(":")[2].removesuffix("?expand=1")
        assert git(fork, "diff", "--name-only", "main", branch) == f"campaign/posts/ash/{name}\n"


def test_orders_cannot_be_posted_by_mistake(toy):
    said = toy.run("ash", "post", toy.orders("ash"), "--faction", "ash", exit_code=1)
    assert "holds a key or a password" in said


@pytest.mark.parametrize(
    ("url", "site"),
    [
        ("https://github.com/ann/war", "https://github.com"),
        ("https://x:token@github.com/ann/war.git/", "https://github.com"),
        ("git@github.com:ann/war.git", "https://github.com"),
        ("ssh://git@example.org:2222/ann/war.git", "https://example.org"),
        ("http://127.0.0.1:3000/git/ann/war.git", "http://127.0.0.1:3000/git"),
    ],
)
def test_a_remote_is_recognised_in_any_form(url, site):
    assert parse_address(url) == Address(site, "ann", "war")
    assert parse_address("../origin.git") is None
