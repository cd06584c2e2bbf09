"""Stand-ins on this machine for a forge's API, a Discord webhook and `gh`."""

import json
import os
import re
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.support.table import git

LONG_AGO = "2020-01-01T00:00:00Z"


@contextmanager
def serving(answer):
    """`answer(method, path, body)` gives a status and the JSON to send. Yields the address."""

    class Handler(BaseHTTPRequestHandler):
        def respond(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, data = answer(
                self.command, self.path.partition("?")[0], json.loads(body or "{}")
            )
            self.send_response(status)
            self.send_header("Retry-After", "0")
            self.end_headers()
            self.wfile.write(json.dumps(data).encode())

        do_GET = do_POST = do_PATCH = respond

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def point_origin_at(table, url):
    """Loremaster sees `url`, while git goes on using the table's own bare repository."""
    table.git("remote", "set-url", "origin", url)
    table.git("config", f"url.{table.origin}.insteadOf", url)


class FakeForge:
    def __init__(self, table):
        self.table = table
        self.pulls, self.comments, self.statuses = [], [], {}

    def open(self, author, files, *, base="origin/main", mode="100644", opened=LONG_AGO):
        """A pull request that writes `files`, or deletes those given as None."""
        work = self.table.folder / f"pull-{len(self.pulls) + 1}"
        self.table.git("worktree", "add", "--detach", work, base)
        for path, data in files.items():
            if data is None:
                git(work, "rm", path)
                continue
            (work / "blob").write_bytes(data)
            blob = git(work, "hash-object", "-w", "--no-filters", "blob").strip()
            git(work, "update-index", "--add", "--cacheinfo", f"{mode},{blob},{path}")
        git(work, "commit", "-m", "A proposal")
        head, number = git(work, "rev-parse", "HEAD").strip(), len(self.pulls) + 1
        self.table.git("push", "origin", f"{head}:refs/pull/{number}/head")
        about = {"user": {"login": author}, "head": {"sha": head}, "base": {"ref": "main"}}
        self.pulls.append({"number": number, "created_at": opened, **about})
        return head

    def answer(self, method, path, body):
        path = path.removeprefix("/api/v1/").removeprefix("repos/gm/war/")
        if path == "user":
            return 403, {}
        if path == "pulls":
            return 200, self.pulls
        if path.startswith("statuses/"):
            self.statuses[path.partition("/")[2]] = body
        elif found := re.fullmatch(r"issues/comments/(\d+)", path):
            self.comments[int(found[1])].update(body)
        elif method == "POST":
            author = {"login": "github-actions[bot]"}
            self.comments.append({"id": len(self.comments), "on": path, "user": author, **body})
        else:
            return 200, [comment for comment in self.comments if comment["on"] == path]
        return 201, {}


def install_gh(folder, monkeypatch):
    """Puts the stand-in first on the path. Returns a function that reads what it has been told."""
    if os.name == "nt":
        pytest.skip("Windows would not run the stand-in for gh, which is a script")
    folder.mkdir()
    program = folder / "gh"
    source = Path(__file__).with_name("fake_gh.py").read_text("utf-8")
    program.write_text(f"#!{sys.executable}\n{source}", "utf-8")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    # git takes GitHub's addresses to mean folders here, so nothing leaves this machine.
    monkeypatch.setenv("GIT_CONFIG_COUNT", "1")
    monkeypatch.setenv("GIT_CONFIG_KEY_0", f"url.{folder}/.insteadOf")
    monkeypatch.setenv("GIT_CONFIG_VALUE_0", "https://github.com/")
    return lambda: json.loads((folder / "state.json").read_text("utf-8"))
