"""A real Gitea on loopback, and its API."""

import base64
import json
import os
import secrets
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, Request, build_opener

from tests.support.namespace import assert_isolated
from tests.support.programs import bare_environment, call, program

PORT = 3000  # Always free, since the namespace is new.
URL = f"http://127.0.0.1:{PORT}"
_ADMIN = "keeper"
_SETTINGS = f"""
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {PORT}
ROOT_URL = {URL}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
[repository]
DEFAULT_BRANCH = main
[picture]
DISABLE_GRAVATAR = true
ENABLE_FEDERATED_AVATAR = false
[actions]
ENABLED = false
[mailer]
ENABLED = false
[mirror]
ENABLED = false
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Warn
"""


class ApiError(Exception):
    pass


def api(method, path, body=None, *, token=None, basic=None):
    """Anonymous, unless given a token or `user:password`."""
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"token {token}"
    if basic:
        headers["Authorization"] = f"Basic {base64.b64encode(basic.encode()).decode()}"
    data = None if body is None else json.dumps(body).encode()
    request = Request(f"{URL}/api/v1/{path}", data, headers, method=method)
    try:
        with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
            return json.loads(response.read() or "null")
    except HTTPError as error:
        raise ApiError(f"{method} {path}: {error.code} {error.read().decode()}") from None


def eventually(attempt, seconds=30):
    """The first true result. Gitea does much of its work in the background."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            if result := attempt():
                return result
            last = f"Still {result!r}"
        except (ApiError, URLError, ConnectionError) as error:
            last = str(error)
        assert time.monotonic() < deadline, last
        time.sleep(0.2)


class Gitea:
    def __init__(self, password):
        self._password = password

    def sign_up(self, login):
        """Returns the new account's access token."""
        account = {
            "username": login,
            "email": f"{login}@example.org",
            "password": self._password,
            "must_change_password": False,
        }
        api("POST", "admin/users", account, basic=f"{_ADMIN}:{self._password}")
        wanted = {"name": "tests", "scopes": ["write:repository", "write:issue", "write:user"]}
        made = api("POST", f"users/{login}/tokens", wanted, basic=f"{login}:{self._password}")
        return made["sha1"]


@contextmanager
def running_gitea():
    assert_isolated()
    # Gitea refuses root, and `nobody` may be unable to enter pytest's folders or this checkout.
    with tempfile.TemporaryDirectory(prefix="gitea-") as name:
        folder = Path(name)
        command = [shutil.copy(program("gitea"), folder), "--work-path", folder]
        command += ["--config", folder / "app.ini"]
        (folder / "app.ini").write_text(_SETTINGS, "utf-8")
        settings = {"cwd": folder, "env": bare_environment(folder)}
        if os.geteuid() == 0:
            for path in (folder, folder / "app.ini"):
                shutil.chown(path, "nobody")
            settings |= {"user": "nobody", "group": 65534, "extra_groups": []}

        password = secrets.token_urlsafe()
        admin = ["--admin", "--username", _ADMIN, "--email", f"{_ADMIN}@example.org"]
        admin += [f"--password={password}", "--must-change-password=false"]
        call(*command, "migrate", **settings)
        call(*command, "admin", "user", "create", *admin, **settings)
        server = subprocess.Popen([*command, "web"], stdin=subprocess.DEVNULL, **settings)
        try:
            eventually(lambda: api("GET", "version"), seconds=90)
            yield Gitea(password)
        finally:
            server.kill()
            server.wait()
