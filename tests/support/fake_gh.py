"""Stands in for GitHub's `gh`, for the calls that Loremaster makes. Its state is beside it."""

import json
import os
import subprocess
import sys
from pathlib import Path

HERE = Path(sys.argv[0]).parent
STATE = HERE / "state.json"
LOGIN = os.environ.get("FAKE_GH_LOGIN", "ann")


def git(*arguments):
    return subprocess.run(["git", *map(str, arguments)], check=True, capture_output=True).stdout


def api(state, arguments, feed):
    if arguments[0] == "--method":
        state[arguments[2].split("/", 3)[3]] = json.loads(feed)
        return ""
    if arguments[0] == "user":
        return LOGIN
    _, owner, name, *rest = arguments[0].split("/", 3)
    if not (HERE / owner / f"{name}.git").exists() or (rest and rest[0] not in state):
        sys.exit("HTTP 404")
    return (
        " ".join(state[rest[0]].values()).removesuffix(" branch")
        if rest
        else json.dumps(owner == LOGIN)
    )


def main(arguments):
    state = json.loads(STATE.read_bytes()) if STATE.exists() else {"calls": []}
    state["calls"].append(arguments)
    feed, said = sys.stdin.read(), ""
    if arguments[0] == "api":
        said = api(state, arguments[1:], feed)
    elif arguments[:2] == ["repo", "create"]:
        git("init", "--bare", "--initial-branch", "main", HERE / f"{arguments[2]}.git")
    elif arguments[:2] == ["repo", "fork"]:
        slug = git("config", "remote.origin.url").decode().strip().split("/", 3)[3]
        fork = f"{LOGIN}/{slug.split('/')[1]}"
        git("clone", "--bare", HERE / slug, HERE / fork)
        git("remote", "rename", "origin", "upstream")
        git("remote", "add", "origin", f"https://github.com/{fork}")
    elif arguments[:2] == ["secret", "set"]:
        state["environments/campaign/secrets"], state["key"] = {"name": arguments[2]}, feed
    elif arguments[:2] == ["pr", "create"] and not os.environ.get("FAKE_GH_FAILS"):
        said = "https://github.com/ann/war/pull/1"
    else:
        sys.exit("unknown call")
    STATE.write_text(json.dumps(state), "utf-8")
    print(said)


if __name__ == "__main__":
    main(sys.argv[1:])
