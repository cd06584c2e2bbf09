"""Using Loremaster as people do: through its commands, on real repositories."""

import html
import re
import shutil
import subprocess

from click.testing import CliRunner

from loremaster.cli.app import loremaster
from loremaster.storage.campaign import Campaign
from loremaster.workflow.submit import orders_file


def run(*arguments, exit_code=0):
    """A command's output, from both streams."""
    result = CliRunner().invoke(loremaster, [str(a) for a in arguments], catch_exceptions=False)
    assert result.exit_code == exit_code, result.output
    return result.output


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    command = ["git", *identity, "-C", str(folder), *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True).stdout.decode(
        "utf-8", "replace"
    )


def files_in(folder):
    paths = (path for path in sorted(folder.rglob("*")) if ".git" not in path.parts)
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in paths if path.is_file()
    }


def private_keys(data):
    """Whole keys only: the desk's scripts hold the words that a key starts with."""
    return re.findall(rb"(?i)AGE-SECRET-KEY-1[0-9A-Z]{58}", data)


class Table:
    """A demo's folder: its repository, its remote and everyone's keys."""

    def __init__(self, folder):
        self.folder = folder
        self.repo = folder / "repo"
        self.origin = folder / "origin.git"

    @property
    def campaign(self):
        return Campaign(self.repo, self.key("gm"))

    @property
    def factions(self):
        return sorted(self.campaign.faction_names)

    def key(self, who):
        return self.folder / "keys" / f"{who}.key"

    def run(self, who, *arguments, exit_code=0):
        """As the GM, a faction's player, or (with None) someone who has no key."""
        key = ["--key", self.key(who)] if who else []
        return run(*arguments, "-C", self.repo, *key, exit_code=exit_code)

    def git(self, *arguments):
        return git(self.repo, *arguments)

    def commit(self, files):
        for path, data in files.items():
            (self.repo / path).parent.mkdir(parents=True, exist_ok=True)
            (self.repo / path).write_bytes(data)
        self.git("add", "--all")
        self.git("commit", "-m", "Change by hand")

    def edit(self, path, old, new):
        text = (self.repo / path).read_text("utf-8")
        assert old in text
        self.commit({path: text.replace(old, new).encode()})

    def report(self, faction):
        """The folder of its newest report."""
        out = self.folder / f"report-{faction}-{self.campaign.turn}"
        shutil.rmtree(out, ignore_errors=True)
        self.run(faction, "report", "--faction", faction, "--out", out)
        return out

    def orders(self, faction, listed=""):
        """Its template, with `listed` typed under `orders:`."""
        file = self.report(faction) / "orders.yaml"
        text = file.read_text("utf-8").replace("\norders:\n", f"\norders:\n{listed}")
        file.with_name("mine.yaml").write_text(text, "utf-8")
        return file.with_name("mine.yaml")

    def send(self, faction, listed="", *flags):
        """Submit, and have the GM merge."""
        said = self.run(faction, "submit", self.orders(faction, listed), *flags)
        self.git("merge", "--no-edit", said.split()[-1])

    def snapshot(self):
        """All that a refused command must leave alone."""
        return (
            self.git("for-each-ref", "refs/heads", "refs/tags"),
            self.git("status", "--porcelain"),
            git(self.origin, "for-each-ref"),
            files_in(self.repo),
        )

    def sealed(self, faction, listed=""):
        """The file that `submit` would add, by its path."""
        return orders_file(self.campaign, faction, self.orders(faction, listed).read_text("utf-8"))

    def page(self, faction):
        return html.unescape((self.report(faction) / "report.html").read_text("utf-8"))

    def setting(self, old, new):
        self.edit("campaign/campaign.yaml", old, new)

    def site(self, page=""):
        self.run(None, "site", "build")
        return html.unescape((self.repo / "site" / page / "index.html").read_text("utf-8"))


def bid(grove, apples=0):
    """An order in the toy game."""
    return f"  - bid: {grove}\n    apples: {apples}\n"
