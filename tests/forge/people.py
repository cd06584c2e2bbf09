"""Someone with a Gitea account and a computer of their own."""

import os

from tests.forge.gitea import URL, api, eventually
from tests.support.programs import bare_environment, call

GM = "greta"
NAME = "forge-war"
REPOSITORY = f"{GM}/{NAME}"


class Person:
    def __init__(self, login, token, home, programs):
        self.login = login
        self.token = token
        self.home = home
        self.repo = home / NAME
        self.keys = home / "config/keys"
        self._environment = bare_environment(home)
        self._environment |= {
            "PATH": f"{programs}{os.pathsep}{self._environment['PATH']}",
            "LOREMASTER_CONFIG": str(self.keys.parent),
            "LOREMASTER_FORGE_TOKEN": token,
            "PYTHONDONTWRITEBYTECODE": "1",
        }
        self.git("config", "--global", "user.name", login)
        self.git("config", "--global", "user.email", f"{login}@example.org")

    def loremaster(self, *arguments, succeeds=True):
        return self._call("loremaster", *arguments, succeeds=succeeds)

    def git(self, *arguments):
        """Signed in for this command only, so that Loremaster must sign in by itself."""
        signed_in = f"http.extraHeader=Authorization: token {self.token}"
        return self._call("git", "-c", signed_in, *arguments).strip()

    def api(self, method, path, body=None):
        return api(method, path, body, token=self.token)

    def fork(self):
        self.api("POST", f"repos/{REPOSITORY}/forks", {})
        self.git("clone", f"{URL}/{self.login}/{NAME}.git")
        self.git("remote", "add", "upstream", f"{URL}/{REPOSITORY}.git")

    def branches(self, prefix):
        """Those on their fork."""
        listed = self.git("ls-remote", "origin", f"refs/heads/{prefix}*")
        return {line.partition("refs/heads/")[2] for line in listed.splitlines()}

    def push_by_hand(self, branch, start, files):
        self.git("switch", "--no-track", "--create", branch, start)
        for path, text in files.items():
            (self.repo / path).parent.mkdir(parents=True, exist_ok=True)
            (self.repo / path).write_text(text, "utf-8")
        self.git("add", "--", *files)
        self.git("commit", "--message", "Add files by hand")
        self.git("push", "origin", branch)
        self.git("switch", "main")

    def open_pull_request(self, branch):
        wanted = {"base": "main", "head": f"{self.login}:{branch}", "title": branch}
        made = eventually(lambda: self.api("POST", f"repos/{REPOSITORY}/pulls", wanted))
        return PullRequest(made["number"], made["head"]["sha"])

    def merge(self, pull):
        """With the button."""
        path = f"repos/{REPOSITORY}/pulls/{pull.number}/merge"
        eventually(lambda: self.api("POST", path, {"Do": "merge"}) is None)

    def _call(self, *command, succeeds=True):
        folder = self.repo if self.repo.exists() else self.home
        return call(*command, cwd=folder, env=self._environment, succeeds=succeeds)


class PullRequest:
    """As anyone can see it."""

    def __init__(self, number, head):
        self.number = number
        self.head = head

    @property
    def status(self):
        combined = api("GET", f"repos/{REPOSITORY}/commits/{self.head}/status")
        return {each["context"]: each["status"] for each in combined["statuses"] or []}

    @property
    def comments(self):
        listed = api("GET", f"repos/{REPOSITORY}/issues/{self.number}/comments")
        return [each["body"] for each in listed]

    @property
    def details(self):
        return api("GET", f"repos/{REPOSITORY}/pulls/{self.number}")
