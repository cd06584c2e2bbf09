"""Pull requests, through the parts of the API that GitHub and Gitea have in common."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from typing import Any

from loremaster.core.errors import LoremasterError
from loremaster.storage import gh
from loremaster.storage.address import Address
from loremaster.storage.git import MAIN, TOKEN_VARIABLE

STATUS_CONTEXT = "loremaster"
_ACTIONS_BOT = "github-actions[bot]"
_PAGE = 50
_MOST_PAGES = 20
_SECONDS = 30


class ForgeError(LoremasterError):
    pass


@dataclass(frozen=True)
class PullRequest:
    number: int
    author: str
    head: str
    opened: datetime
    draft: bool = False


@dataclass(frozen=True)
class Comment:
    id: int
    body: str


class Forge:
    def __init__(self, address: Address) -> None:
        self._address = address
        token = os.environ.get(TOKEN_VARIABLE)
        if not token and address.is_github:
            token = gh.attempt("auth", "token", "--hostname", "github.com")
        self._headers = {"Authorization": f"token {token}"} if token else {}

    def open_pull_requests(self) -> list[PullRequest]:
        """Those against main, oldest first."""
        found = [
            PullRequest(
                number=each["number"],
                author=(each.get("user") or {}).get("login", ""),
                head=each["head"]["sha"],
                opened=datetime.fromisoformat(each["created_at"]),
                draft=bool(each.get("draft")),
            )
            for each in self._list("pulls", state="open")
            if each["base"]["ref"] == MAIN
        ]
        return sorted(found, key=lambda pull: pull.number)

    def own_comment(self, number: int, marker: str) -> Comment | None:
        """Anyone can write the marker, so the author counts too."""
        try:
            me = self._call("GET", "user")["login"]
        except ForgeError:  # A workflow's token belongs to no user.
            me = _ACTIONS_BOT
        for each in self._list(f"issues/{number}/comments"):
            if (each.get("user") or {}).get("login") == me and marker in each["body"]:
                return Comment(each["id"], each["body"])
        return None

    def comment(self, number: int, body: str, replacing: Comment | None) -> None:
        if replacing:
            self._call("PATCH", self._in_repo(f"issues/comments/{replacing.id}"), {"body": body})
        else:
            self._call("POST", self._in_repo(f"issues/{number}/comments"), {"body": body})

    def set_status(self, commit: str, *, passes: bool, summary: str) -> None:
        status = {"state": "success" if passes else "failure", "description": summary[:140]}
        self._call(
            "POST", self._in_repo(f"statuses/{commit}"), status | {"context": STATUS_CONTEXT}
        )

    def _in_repo(self, path: str) -> str:
        return f"repos/{self._address.slug}/{path}"

    def _list(self, path: str, **query: object) -> Iterator[Any]:
        last = None
        for page in count(1):
            paging = {"page": page, "per_page": _PAGE, "limit": _PAGE}
            items = self._call("GET", self._in_repo(path), None, **query, **paging)
            # Gitea gives all of an issue's comments on every page.
            if items == last:
                return
            yield from items
            if len(items) < _PAGE or page == _MOST_PAGES:
                return
            last = items

    def _call(self, method: str, path: str, body: Any = None, **query: Any) -> Any:
        import requests  # slow to load, and seldom needed

        site = self._address.site
        try:
            response = requests.request(
                method,
                f"{self._address.api}/{path}",
                params=query,
                json=body,
                headers=self._headers,
                timeout=_SECONDS,
            )
            if response.ok:
                return response.json()
        except requests.RequestException:
            raise ForgeError(f"{site} could not be reached, or gave no proper answer.") from None
        refused = response.status_code in (401, 403, 404)
        hint = f" Log in with `gh auth login`, or set {TOKEN_VARIABLE}." if refused else ""
        raise ForgeError(f"{site} answered {response.status_code} for {path}.{hint}")
