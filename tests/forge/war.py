"""The campaign on Gitea: its people, its runner, and what has happened so far."""

import re

from tests.forge.act import Runner
from tests.forge.gitea import api
from tests.forge.people import GM, REPOSITORY, Person
from tests.forge.python import OfflinePython
from tests.support.programs import bare_environment, call

PLAYERS = ("ann", "bo", "cy")
ROBOT = "robot"
"""The account whose token stands in for `github.token`."""


class War:
    def __init__(self, folder, gitea):
        self.folder = folder
        python = OfflinePython(folder / "engine")
        self.wheel = python.wheel
        programs = python.environment(folder / "python")
        offline = bare_environment(folder) | python.variables
        call(programs / "python", "-m", "pip", "install", self.wheel, env=offline)

        self.gm, *self.players = (
            Person(login, gitea.sign_up(login), folder / login, programs)
            for login in (GM, *PLAYERS)
        )
        self.runner = Runner(folder / "runs", REPOSITORY, python, gitea.sign_up(ROBOT))
        self.factions = {}
        """By player."""
        self.waiting = {}
        """By player, the pull request that the GM has yet to merge."""
        self.pulls = []
        self.secrets = {self.runner.secrets["GITHUB_TOKEN"]}
        """Every marked name and password that has been used."""

    def main(self):
        return self.gm.git("ls-remote", "origin", "refs/heads/main").split()[0]

    def resolved(self):
        return sorted(tag["name"] for tag in api("GET", f"repos/{REPOSITORY}/tags"))

    def advance(self, *, succeeds=True):
        """What a push to main starts."""
        pushed = {"ref": "refs/heads/main", "after": self.main()}
        return self.runner.run("advance.yml", "push", pushed, succeeds=succeeds)

    def review(self, pull):
        """What the end of `pull-request.yml` starts. For a fork, GitHub names no pull request."""
        run = {"name": "Pull request", "head_sha": pull.head, "pull_requests": []}
        payload = {"action": "completed", "workflow_run": run}
        return self.runner.run("review.yml", "workflow_run", payload)

    def review_all(self):
        return self.runner.run("review.yml", "schedule", {})

    def open(self, player, branch):
        self.pulls.append(player.open_pull_request(branch))
        return self.pulls[-1]

    def propose(self, player, prefix, *command):
        """Run a command that pushes one new branch, and open its pull request."""
        before = player.branches(prefix)
        said = player.loremaster(*command, "--push")
        (branch,) = player.branches(prefix) - before
        assert re.search(rf"http://\S+/{REPOSITORY}/compare/", said), said
        self.waiting[player] = self.open(player, branch)
        return self.waiting[player]

    def report(self, player, turn):
        """The folder of their newest report, which must be on `turn`."""
        out = player.home / f"report-{turn}"
        if not out.exists():
            player.loremaster("report", "--faction", self.factions[player], "--out", out)
        template = (out / "orders.yaml").read_text("utf-8")
        assert f"\nturn: {turn + 1}\n" in template
        self.secrets.add(re.search(r"(?m)^password: \"?([\w-]+)", template)[1])
        return out

    def orders(self, player, turn, marked):
        """A file that gives the units at their capital the secret name `marked`."""
        self.secrets.add(marked)
        faction = player.repo / f"campaign/factions/{self.factions[player]}.yaml"
        capital = re.search(r"(?m)^capital: (.+)", faction.read_text("utf-8"))[1]
        folder = self.report(player, turn - 1)
        listed = f"\norders:\n  - regroup: all at {capital}\n    into: {marked}\n"
        text = (folder / "orders.yaml").read_text("utf-8").replace("\norders:\n", listed)
        (folder / "mine.yaml").write_text(text, "utf-8")
        return folder / "mine.yaml"
