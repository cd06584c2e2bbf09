"""Reading a repository, and making commits without touching its files or refs."""

import base64
import os
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from loremaster.core.errors import LoremasterError

try:
    from git import Git
except ImportError:  # GitPython looks for the program as it loads
    raise LoremasterError("Loremaster needs git: install it from git-scm.com.") from None

MAIN = "main"
MAIN_REF = f"refs/heads/{MAIN}"
REMOTE = "origin"
UPSTREAM = "upstream"
TOKEN_VARIABLE = "LOREMASTER_FORGE_TOKEN"
_SCRATCH = b"refs/loremaster/scratch"
_ANONYMOUS = ("Loremaster", "loremaster@localhost")


class GitError(LoremasterError):
    pass


@dataclass(frozen=True)
class Commit:
    message: str
    parent: str | None
    files: Mapping[str, bytes | None] = field(default_factory=dict)
    """What changes. None deletes a file."""
    merges: Sequence[str] = ()
    """Further parents. They add nothing to the tree beyond `files`."""


class Repository:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._git = Git(root)

    @classmethod
    def create(cls, root: Path, *, bare: bool = False) -> "Repository":
        root.mkdir(parents=True, exist_ok=True)
        repository = cls(root)
        repository.run("init", "--quiet", *(["--bare"] if bare else []))
        repository.run("symbolic-ref", "HEAD", MAIN_REF)
        return repository

    @property
    def exists(self) -> bool:
        return (self.root / ".git").exists()

    @property
    def has_remote(self) -> bool:
        return self.exists and REMOTE in self.run("remote").split()

    @property
    def home(self) -> str:
        """The remote that is the campaign itself. In a player's fork, that is not `origin`."""
        return UPSTREAM if UPSTREAM in self.run("remote").split() else REMOTE

    def run(self, *arguments: str, feed: bytes = b"") -> str:
        return self.run_for_bytes(*arguments, feed=feed).decode(errors="replace").rstrip("\n")

    def run_for_bytes(self, *arguments: str, feed: bytes = b"") -> bytes:
        command = [Git.GIT_PYTHON_GIT_EXECUTABLE, "-c", "core.quotePath=false", *arguments]
        process = self._git.execute(command, istream=subprocess.PIPE, as_process=True)
        output, errors = process.communicate(feed)
        if process.returncode:
            said = (errors or output).decode(errors="replace").strip()
            raise GitError(f"git {arguments[0]} failed: {said}")
        return bytes(output)

    def url(self, remote: str) -> str:
        """As it is written, before any `insteadOf`."""
        return self.run("config", "--get", f"remote.{remote}.url")

    def talk(self, verb: str, remote: str, *arguments: str) -> str:
        """Fetch from or push to a named remote, with the forge's token if one is set."""
        here, there = (urlsplit(self.url(each)).netloc for each in (self.home, remote))
        token = os.environ.get(TOKEN_VARIABLE) if here == there else None
        return self.talk_to(verb, self.url(remote), token, *arguments, remote=remote)

    def talk_to(
        self, verb: str, url: str, token: str | None, *arguments: str, remote: str = ""
    ) -> str:
        settings = {}
        if token and url.startswith("http"):
            # In the environment, so that it is neither saved nor shown in a list of processes.
            basic = base64.b64encode(f"x-access-token:{token}".encode()).decode()
            index = int(os.environ.get("GIT_CONFIG_COUNT") or 0)
            settings = {
                "GIT_CONFIG_COUNT": str(index + 1),
                f"GIT_CONFIG_KEY_{index}": f"http.{url}.extraHeader",
                f"GIT_CONFIG_VALUE_{index}": f"Authorization: Basic {basic}",
            }
        flags = [each for each in arguments if each.startswith("--")]
        specs = [each for each in arguments if each not in flags]
        with self._git.custom_environment(**settings):
            return self.run(verb, *flags, "--", remote or url, *specs)

    def refs(self) -> dict[str, str]:
        lines = self.run("for-each-ref", "--format=%(refname) %(objectname)").splitlines()
        return dict(line.split() for line in lines)

    def is_ancestor(self, older: str, newer: str) -> bool:
        return older == newer or not self.run("rev-list", "-1", older, f"^{newer}")

    def newest(self, branch: str, refs: Mapping[str, str]) -> str | None:
        """A branch's tip here or on a remote, whichever is further on."""
        tip = refs.get(f"refs/heads/{branch}")
        for ref, commit in refs.items():
            tracks = ref.startswith("refs/remotes/") and ref.split("/", 3)[3:] == [branch]
            if tracks and (tip is None or self.is_ancestor(tip, commit)):
                tip = commit
        return tip

    def paths(self, commit: str) -> list[str]:
        return self.run("ls-tree", "-r", "--name-only", commit).splitlines()

    def files_matching(self, pattern: str) -> list[str]:
        try:
            return self.run("grep", "-lE", pattern).splitlines()
        except GitError:  # which is how git says that there are none
            return []

    def blobs(self, names: Sequence[str]) -> list[bytes | None]:
        """The content of each `commit:path`, or None where there is no such file."""
        output = self.run_for_bytes("cat-file", "--batch", feed="\n".join([*names, ""]).encode())
        found: list[bytes | None] = []
        start = 0
        for _ in names:
            end = output.index(b"\n", start)
            kind, last = output[start:end].split(b" ")[-2:]
            size = int(last) if last.isdigit() else -1
            is_file = size >= 0 and kind == b"blob"
            found.append(output[end + 1 : end + 1 + size] if is_file else None)
            start = end + size + 2
        return found

    def write(self, commits: Sequence[Commit]) -> list[str]:
        """Store commits that nothing refers to yet, and return their ids."""
        identity = "{} <{}>".format(*self._identity())
        stream = [b"feature done\n"]
        for mark, commit in enumerate(commits, 1):
            stream += [
                b"commit %s\nmark :%d\n" % (_SCRATCH, mark),
                f"committer {identity} now\n".encode(),
                _data(f"{commit.message}\n".encode()),
                f"from {commit.parent}\n".encode() if commit.parent else b"",
                *(f"merge {other}\n".encode() for other in commit.merges),
                *(_change(path, data) for path, data in commit.files.items()),
                b"\nget-mark :%d\nreset %s\n\n" % (mark, _SCRATCH),
            ]
        feed = b"".join([*stream, b"done\n"])
        return self.run("fast-import", "--quiet", "--date-format=now", feed=feed).split()

    def merge(self, other: str, message: str) -> None:
        """Merge into the checked-out branch, or raise and leave it as it was."""
        name, address = self._identity()
        with self._git.custom_environment(
            GIT_AUTHOR_NAME=name,
            GIT_AUTHOR_EMAIL=address,
            GIT_COMMITTER_NAME=name,
            GIT_COMMITTER_EMAIL=address,
        ):
            try:
                self.run("merge", "--quiet", "--ff", "--no-edit", "-m", message, other)
            except GitError:
                with suppress(GitError):
                    self.run("merge", "--abort")
                raise

    def _identity(self) -> tuple[str, str]:
        """The user's name and address. Many GMs have never told git theirs."""
        try:
            name, _, rest = self.run("var", "GIT_COMMITTER_IDENT").partition(" <")
        except GitError:
            return _ANONYMOUS
        return name, rest.partition(">")[0]


def _data(data: bytes) -> bytes:
    return b"data %d\n%s\n" % (len(data), data)


def _change(path: str, data: bytes | None) -> bytes:
    if data is None:
        return f"D {path}\n".encode()
    return f"M 100644 inline {path}\n".encode() + _data(data)
