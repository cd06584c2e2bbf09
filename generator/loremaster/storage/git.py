"""Reading a repository, and making commits without touching its files or refs."""

import base64
import os
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from loremaster.core.errors import LoremasterError

if TYPE_CHECKING:
    from git import Git

MAIN = "main"
MAIN_REF = f"refs/heads/{MAIN}"
REMOTE = "origin"
UPSTREAM = "upstream"
TOKEN_VARIABLE = "LOREMASTER_FORGE_TOKEN"
_SCRATCH = b"refs/loremaster/scratch"
_ANONYMOUS = ("Loremaster", "loremaster@localhost")
_GIT = ("git", "-c", "core.quotePath=false", "-c", "core.longpaths=true")
# Some of git's messages are matched, and a mere look must leave no lock if it is killed.
_ENVIRONMENT = {"LC_ALL": "C", "LANGUAGE": "C", "GIT_OPTIONAL_LOCKS": "0"}
_KEEP_REFS = {
    *("cat-file", "diff", "diff-index", "diff-tree", "for-each-ref", "log", "ls-tree"),
    *("fast-import", "hash-object", "rev-list", "status", "var"),
}
"""The commands that are known to move no ref."""
_answers: dict[Path, dict[tuple[str, ...], str]] = {}
"""What git has said, for each repository that is `remembering`."""
_REFS = ("for-each-ref", "--format=%(HEAD)%(refname) %(objectname)")

if os.name == "nt":
    # Or else a program that was merged into the campaign would be run in place of git or gh.
    os.environ["NODEFAULTCURRENTDIRECTORYINEXEPATH"] = "1"


class GitError(LoremasterError):
    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status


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
        self._parents: dict[str, list[str]] = {}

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

    def require(self) -> None:
        if not self.exists:
            raise LoremasterError(f"{self.root} is not a git repository. Clone the campaign.")

    @cached_property
    def folder(self) -> Path:
        """git's own."""
        folder = self.root / ".git"
        return folder if folder.is_dir() else Path(self.run("rev-parse", "--absolute-git-dir"))

    @property
    def has_remote(self) -> bool:
        return self.exists and REMOTE in self._urls()

    @property
    def home(self) -> str:
        """The remote that is the campaign itself. In a player's fork, that is not `origin`."""
        return UPSTREAM if UPSTREAM in self._urls() else REMOTE

    @property
    def checked_out(self) -> str | None:
        lines = self._ask(*_REFS).splitlines()
        return next((line[1:].split()[0] for line in lines if line[0] == "*"), None)

    def run(self, *arguments: str, feed: bytes = b"", env: Mapping[str, str] = {}) -> str:
        output = self.run_for_bytes(*arguments, feed=feed, env=env)
        return output.decode(errors="replace").rstrip("\n")

    def fields(self, *arguments: str) -> list[str]:
        """The output of a command that is given `-z`. Paths are as this system names them."""
        return os.fsdecode(self.run_for_bytes(*arguments)).split("\0")[:-1]

    def run_for_bytes(
        self, *arguments: str, feed: bytes = b"", env: Mapping[str, str] = {}
    ) -> bytes:
        verb = arguments[0]
        if verb == "remote" or (verb == "config" and "--list" not in arguments):
            self.forget(remotes=True)
        elif verb not in _KEEP_REFS and verb != "config":
            self.forget()
        process = _start(self.root, arguments, {**_ENVIRONMENT, **env})
        output, errors = process.communicate(feed)
        if process.returncode:
            said = (errors or output).decode(errors="replace").strip()
            raise GitError(f"git {verb} failed: {said or 'it was stopped.'}", process.returncode)
        return bytes(output)

    @contextmanager
    def remembering(self) -> Iterator[None]:
        """Meanwhile, ask for this folder's refs and remotes again only after changing them."""
        _answers[self.root] = {}
        try:
            yield
        finally:
            del _answers[self.root]

    def forget(self, *, remotes: bool = False) -> None:
        """For when another program may have changed the refs, or the remotes too."""
        answers = _answers.get(self.root, {})
        answers.pop(_REFS, None)
        if remotes:
            answers.clear()

    def _ask(self, *question: str) -> str:
        answers = _answers.get(self.root, {})
        if question not in answers:
            answers[question] = self.run(*question)
        return answers[question]

    def _urls(self) -> dict[str, str]:
        entries = (each.partition("\n") for each in self._ask("config", "-z", "--list").split("\0"))
        return {
            key.removeprefix("remote.").removesuffix(".url"): value
            for key, _, value in entries
            if key.startswith("remote.") and key.endswith(".url")
        }

    def url(self, remote: str) -> str:
        """As it is written, before any `insteadOf`."""
        if url := self._urls().get(remote):
            return url
        raise GitError(f"There is no remote called {remote}: `git remote add {remote} URL`.")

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
        return self.run(verb, *flags, "--", remote or url, *specs, env=settings)

    def refs(self) -> dict[str, str]:
        return dict(line[1:].rsplit(" ", 1) for line in self._ask(*_REFS).splitlines())

    def is_ancestor(self, older: str, newer: str) -> bool:
        if newer not in self._parents:
            return older == newer or not self.run("rev-list", "-1", older, f"^{newer}")
        seen, edge = set[str](), {newer}
        while edge and older not in edge:
            seen |= edge
            edge = {parent for each in edge for parent in self._parents[each]} - seen
        return bool(edge)

    def read_histories(self, prefix: str, refs: Mapping[str, str]) -> None:
        """Read all the branches under a prefix at once, so that comparing them starts no git."""
        tips = {commit for ref, commit in refs.items() if f"/{prefix}" in ref}
        if unread := "".join(f"{tip}\n" for tip in tips - self._parents.keys()):
            lines = self.run("rev-list", "--parents", "--stdin", feed=unread.encode()).splitlines()
            self._parents |= {commit: parents for commit, *parents in map(str.split, lines)}

    def newest(self, branch: str, refs: Mapping[str, str]) -> str | None:
        """A branch's tip here or on a remote, whichever is further on."""
        tip = refs.get(f"refs/heads/{branch}")
        for ref, commit in refs.items():
            tracks = ref.startswith("refs/remotes/") and ref.split("/", 3)[3:] == [branch]
            if tracks and tip not in (None, commit):
                self.read_histories(branch.partition("/")[0], refs)
            if tracks and (tip is None or self.is_ancestor(tip, commit)):
                tip = commit
        return tip

    def paths(self, commit: str) -> list[str]:
        return self.run("ls-tree", "-r", "--name-only", commit).splitlines()

    def files_matching(self, pattern: str) -> list[str]:
        try:
            return self.run("grep", "-lE", pattern).splitlines()
        except GitError as error:
            if error.status == 1:  # which is how git says that there are none
                return []
            raise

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

    def write_merge(self, ours: str, theirs: str, message: str) -> str | None:
        """As `write`, for the merge of two commits. None if they conflict."""
        try:
            tree = self.run("merge-tree", "--write-tree", ours, theirs)
        except GitError as error:
            if error.status == 1:
                return None
            raise GitError(
                f"{error}\nMerging needs git 2.38 or later. With an older one, run "
                "`git pull --no-rebase` first."
            ) from None
        name, address = self._identity()
        identity = {
            f"GIT_{role}_{part}": value
            for role in ("AUTHOR", "COMMITTER")
            for part, value in (("NAME", name), ("EMAIL", address))
        }
        return self.run("commit-tree", "-p", ours, "-p", theirs, "-m", message, tree, env=identity)

    def _identity(self) -> tuple[str, str]:
        """The user's name and address. Many GMs have never told git theirs."""
        try:
            name, _, rest = self._ask("var", "GIT_COMMITTER_IDENT").partition(" <")
        except GitError:
            return _ANONYMOUS
        return name, rest.partition(">")[0]


def _start(folder: Path, arguments: Sequence[str], env: Mapping[str, str]) -> "Git.AutoInterrupt":
    try:
        from git import Git
    except ImportError:  # GitPython looks for the program as it loads
        raise LoremasterError("Loremaster needs git: install it from git-scm.com.") from None
    # Given a folder that it cannot enter, GitPython would run the command in the current one.
    if not os.access(folder, os.X_OK):
        raise GitError(f"git {arguments[0]} failed: cannot open the folder {folder}.")
    command = [*_GIT, *arguments]
    return Git(folder).execute(command, istream=subprocess.PIPE, as_process=True, env=env)


def _data(data: bytes) -> bytes:
    return b"data %d\n%s\n" % (len(data), data)


def _change(path: str, data: bytes | None) -> bytes:
    if data is None:
        return f"D {path}\n".encode()
    return f"M 100644 inline {path}\n".encode() + _data(data)
