"""Running a campaign's own workflow files under act, in place of GitHub's runners.

act ignores `permissions`, `environment` and `concurrency`, and nothing here fires by itself: the
story starts each run that GitHub would. The actions are the stand-ins in `actions/`.
"""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from tests.forge.gitea import URL
from tests.support.namespace import assert_isolated
from tests.support.programs import bare_environment, call, program

_STAND_INS = Path(__file__).parent / "actions"
_COLOURS = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_WITHOUT_DOCKER = [
    "--platform=ubuntu-latest=-self-hosted",
    "--container-daemon-socket=-",
    "--no-cache-server",
    "--action-offline-mode",
    "--no-skip-checkout",
]


@dataclass(frozen=True)
class Run:
    log: str
    deployed: Path
    """Holds `site/`, and the deploying job's name and variables, if anything was deployed."""


class Runner:
    def __init__(self, folder, repository, python, token):
        self._folder = folder
        self._repository = repository
        self._python = python
        self.secrets = {"GITHUB_TOKEN": token}
        self.runs = []

    def run(self, workflow, event, payload, *, succeeds=True):
        assert_isolated()
        folder = self._folder / f"{len(self.runs):02}-{Path(workflow).stem}"
        environment = bare_environment(folder) | {"ACT_DISABLE_VERSION_CHECK": "1"}
        main = folder / "main"
        call("git", "clone", "--depth=1", f"{URL}/{self._repository}.git", main, env=environment)
        file = main / ".github/workflows" / workflow
        (folder / "event.json").write_text(json.dumps(payload), "utf-8")
        # A job starts with a Python of its own, so it must install the engine itself.
        text = file.read_text("utf-8")
        for job in re.findall(r"(?m)^  ([\w-]+):$", text.partition("\njobs:\n")[2]):
            self._python.environment(folder / "pythons" / job)
        variables = self._python.variables | {
            "PIP_NO_COMPILE": "1",
            "GITHUB_SERVER_URL": URL,
            "GITHUB_API_URL": f"{URL}/api/v1",
            "GITHUB_REPOSITORY": self._repository,
            "STAND_IN_FOLDER": folder,
        }
        log = call(
            program("act"),
            event,
            f"--workflows={file}",
            f"--eventpath={folder / 'event.json'}",
            *_WITHOUT_DOCKER,
            *_stand_ins(text),
            *(f"--env={name}={value}" for name, value in variables.items()),
            *(f"--secret={name}={value}" for name, value in self.secrets.items()),
            "--insecure-secrets",  # Masking would hide a leak from the test.
            cwd=main,
            env=environment,
            succeeds=succeeds,
        )
        log = _COLOURS.sub("", log)
        (folder / "log.txt").write_text(log, "utf-8")
        # act also exits with 0 when the event starts no job.
        assert ("Job succeeded" if succeeds else "Job failed") in log, log
        self.runs.append(Run(log, folder / "deployed"))
        return self.runs[-1]


def _stand_ins(workflow):
    for action in sorted(set(re.findall(r"\buses: (\S+)", workflow))):
        folder = _STAND_INS / action.removeprefix("actions/").partition("@")[0]
        assert folder.is_dir(), f"{action} needs a stand-in in {_STAND_INS}"
        yield f"--local-repository={action}={folder}"
