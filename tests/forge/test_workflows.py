"""What can be known about the workflow files without running them."""

import json

import pytest
from ruamel.yaml import YAML

from tests.support.programs import ROOT, call, program

WORKFLOWS = sorted((ROOT / ".github/workflows").glob("*.yml"))


def test_actionlint_finds_nothing():
    call(program("actionlint"), *WORKFLOWS, cwd=ROOT)


def test_zizmor_finds_nothing():
    call(program("zizmor"), "--offline", "--strict-collection", *WORKFLOWS, cwd=ROOT)


@pytest.mark.parametrize("file", WORKFLOWS, ids=lambda file: file.name)
def test_secrets_stay_in_the_campaign_environment_and_away_from_the_site(file):
    """act gives every job every secret, so the story cannot show this."""
    workflow = YAML(typ="safe").load(file)
    assert "secrets." not in json.dumps(workflow.get("env"))
    for job in workflow["jobs"].values():
        text, trusted = json.dumps(job), job.get("environment") == "campaign"
        assert trusted or "secrets." not in text
        assert not (trusted and "-pages" in text)


def test_the_review_waits_for_the_doorbell_by_its_name():
    review, doorbell = (
        YAML(typ="safe").load(ROOT / ".github/workflows" / name)
        for name in ("review.yml", "pull-request.yml")
    )
    assert review["on"]["workflow_run"]["workflows"] == [doorbell["name"]]
