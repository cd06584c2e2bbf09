"""A GM and three players, from `init` to turn 4. Each test goes on from the one before.

pytest does not find this file by itself: `test_story.py` runs it inside a network namespace.
"""

import re

import pytest

from tests.forge.gitea import URL, api, eventually, running_gitea
from tests.forge.people import GM, NAME, REPOSITORY
from tests.forge.war import ROBOT, War
from tests.support.programs import bare_environment, call
from tests.support.table import files_in

PASSED, FAILED = {"loremaster": "success"}, {"loremaster": "failure"}
REVISED = "Zqxsecretrevised"


@pytest.fixture(scope="module")
def war(tmp_path_factory):
    with running_gitea() as gitea:
        yield War(tmp_path_factory.mktemp("war"), gitea)


def marked(player, turn):
    return f"Zqxsecret{player.login}{turn}"


def marks_in(report):
    return set(re.findall(r"Zqxsecret\w+", (report / "report.html").read_text("utf-8")))


def send_orders(war, player, turn):
    file = war.orders(player, turn, marked(player, turn))
    return war.propose(player, "orders/", "submit", file)


def assert_passed(pull):
    assert pull.status == PASSED, pull.comments
    assert len(pull.comments) == 1


def assert_deployed(run, turn):
    """The site that shows `turn` resolved, from the job that has no key."""
    pages = [path for path in files_in(run.deployed / "site") if path.startswith("turns/")]
    assert max(int(n) for path in pages for n in re.findall(r"^turns/(\d+)", path)) == turn + 1
    variables = (run.deployed / "variables").read_text("utf-8")
    assert "GITHUB_JOB=site\n" in variables
    assert "AGE-SECRET-KEY" not in variables


def test_the_gm_starts_a_campaign(war):
    gm = war.gm
    start = ["--name", "Forge War", "--ruleset", "fgc", "--scenario", "small"]
    gm.loremaster("init", NAME, *start, "--login", GM, "--engine", war.wheel)
    gm.api("POST", "user/repos", {"name": NAME})
    # Unlike GitHub, Gitea must be told to close a pull request that was merged with git.
    noticing = {"has_pull_requests": True, "autodetect_manual_merge": True}
    gm.api("PATCH", f"repos/{REPOSITORY}", noticing)
    gm.api("PUT", f"repos/{REPOSITORY}/collaborators/{ROBOT}", {"permission": "write"})
    gm.git("remote", "add", "origin", f"{URL}/{REPOSITORY}.git")
    gm.git("push", "origin", "main")
    gm.git("push", "--all", "origin")
    shipped = {path.name for path in (gm.repo / ".github/workflows").iterdir()}
    assert shipped == {"advance.yml", "pull-request.yml", "review.yml"}


def test_a_run_with_no_key_says_what_to_do(war):
    before = war.main()
    run = war.advance(succeeds=False)
    said = "\n".join(line for line in run.log.splitlines() if " | " in line or "::error" in line)
    assert "LOREMASTER_KEY" in said
    assert "secret" in said.lower()
    assert "Traceback" not in said
    assert war.main() == before

    (key,) = war.gm.keys.glob(f"{NAME}-campaign-*.key")
    war.runner.secrets["LOREMASTER_KEY"] = key.read_text("utf-8")


def test_three_players_fork_and_ask_for_seats(war):
    factions = sorted(path.stem for path in (war.gm.repo / "campaign/factions").iterdir())
    war.factions = dict(zip(war.players, factions, strict=False))
    for player, faction in war.factions.items():
        player.fork()
        war.propose(player, "join/", "join", faction, "--login", player.login)

    first, *others = war.waiting.values()
    opened = {"action": "opened", "pull_request": first.details}
    war.runner.run("pull-request.yml", "pull_request", opened)
    war.review(first)
    assert_passed(first)
    assert [pull.status for pull in others] == [{}, {}]

    war.review_all()
    for pull in war.waiting.values():
        assert_passed(pull)


def test_merged_seats_get_their_reports_at_once(war):
    for player in war.players:
        war.gm.merge(war.waiting.pop(player))
    # GitHub drops the runs that queue up, so one must do for all three merges.
    run = war.advance()
    assert (run.deployed / "site/index.html").is_file()
    assert war.resolved() == []
    for player in war.players:
        war.report(player, 0)


def test_orders_get_a_verdict_that_only_their_faction_reads(war):
    ann, bo, _ = war.players
    for player in war.players:
        pull = send_orders(war, player, 1)
        war.review(pull)
        assert_passed(pull)

    (comment,) = war.waiting[ann].comments
    assert "BEGIN AGE ENCRYPTED FILE" in comment
    reply = war.folder / "reply.txt"
    reply.write_text(comment, "utf-8")
    assert "1 order, 0 errors" in ann.loremaster("check", "--reply", reply)
    assert "not sealed to your key" in bo.loremaster("check", "--reply", reply, succeeds=False)


def test_only_the_merge_that_completes_the_orders_resolves(war):
    *early, last = war.players
    for player in early:
        war.gm.merge(war.waiting.pop(player))
    before = war.main()
    war.advance()
    assert (war.main(), war.resolved()) == (before, [])

    war.gm.merge(war.waiting.pop(last))
    run = war.advance()
    assert war.resolved() == ["turn/0001"]
    assert_deployed(run, 1)
    for player in war.players:
        assert marks_in(war.report(player, 1)) == {marked(player, 1)}


def test_a_revision_passes_from_a_fork_that_was_never_synced(war):
    for player in war.players:
        send_orders(war, player, 2)

    ann = war.players[0]
    ann.loremaster("submit", war.orders(ann, 2, REVISED), "--no-push")
    local = ann.git("branch", "--list", "--format=%(refname:short)", "orders/*").split()
    (branch,) = set(local) - ann.branches("orders/")
    path = ann.git("diff", "--name-only", f"{branch}^", branch)
    stale = ann.git("ls-remote", "origin", "refs/heads/main").split()[0]
    assert ann.git("rev-list", "--count", stale) == "1"
    ann.push_by_hand("patch-1", stale, {path: ann.git("show", f"{branch}:{path}") + "\n"})
    revision = war.open(ann, "patch-1")

    war.review_all()
    for pull in (*war.waiting.values(), revision):
        assert_passed(pull)


def test_orders_that_also_touch_a_workflow_fail(war):
    bo = war.players[1]
    path = ".github/workflows/advance.yml"
    edited = (bo.repo / path).read_text("utf-8") + "# A player was here.\n"
    bo.push_by_hand("and-a-workflow", war.waiting[bo].head, {path: edited})
    pull = war.open(bo, "and-a-workflow")
    war.review(pull)
    assert pull.status == FAILED
    (comment,) = pull.comments
    assert path in comment


def test_the_merge_command_takes_all_that_pass(war):
    *passing, failing = war.pulls[-5:]
    war.gm.loremaster("merge", "--push")
    merged = war.gm.git("rev-list", war.main()).split()
    assert [pull.head in merged for pull in passing] == [True] * 4
    assert failing.head not in merged

    run = war.advance()
    assert war.resolved() == ["turn/0001", "turn/0002"]
    assert_deployed(run, 2)
    eventually(lambda: all(pull.details["merged"] for pull in passing))


def test_a_new_verdict_replaces_the_old_comment(war):
    failing = war.pulls[-1]
    before = failing.comments
    war.review_all()
    assert len(failing.comments) == 1
    assert failing.comments != before
    assert failing.status == FAILED


def test_each_player_opens_their_own_report_and_no_other(war):
    for player in war.players:
        newest = REVISED if player is war.players[0] else marked(player, 2)
        assert marks_in(war.report(player, 2)) - {marked(player, 1)} == {newest}
        for faction in set(war.factions.values()) - {war.factions[player]}:
            out = player.home / f"report-of-{faction}"
            said = player.loremaster("report", "--faction", faction, "--out", out, succeeds=False)
            assert "key" in said
            assert not out.exists()


def test_a_manual_run_resolves_the_turn_that_it_names(war):
    run = war.runner.run("advance.yml", "workflow_dispatch", {"inputs": {"turn": "3"}})
    assert war.resolved() == ["turn/0001", "turn/0002", "turn/0003"]
    assert_deployed(run, 3)
    for player in war.players:
        war.report(player, 3)


def test_nothing_public_holds_a_secret(war):
    public = {f"run {n}": run.log for n, run in enumerate(war.runner.runs)}
    for n, run in enumerate(war.runner.runs):
        for path, data in files_in(run.deployed / "site").items():
            public[f"site {n}: {path}"] = data.decode("utf-8", "replace")
    for pull in war.pulls:
        statuses = api("GET", f"repos/{REPOSITORY}/commits/{pull.head}/statuses")
        public[f"pull request {pull.number}"] = str([pull.details, pull.comments, statuses])
    anonymous = {"env": bare_environment(war.folder / "stranger"), "cwd": war.folder / "stranger"}
    for person in (war.gm, *war.players):
        call("git", "clone", "--mirror", f"{URL}/{person.login}/{NAME}", person.login, **anonymous)
        everything = ["cat-file", "--batch-all-objects", "--batch"]
        public[person.login] = call("git", "-C", person.login, *everything, **anonymous)
    assert "BEGIN AGE ENCRYPTED FILE" in public[GM]
    assert "A player was here" in public[GM]  # so refs/pull/ was cloned too

    secrets = set(war.secrets)
    for person in (war.gm, *war.players):
        secrets.add(person.token)
        for key in person.keys.iterdir():
            secrets.add(re.search(r"AGE-SECRET-KEY-1(\w+)", key.read_text("utf-8"))[1])
    lowered = {where: text.lower() for where, text in public.items()}
    leaks = [(where, s) for where, text in lowered.items() for s in secrets if s.lower() in text]
    assert leaks == []
