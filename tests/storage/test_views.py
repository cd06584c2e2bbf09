"""Views written with their shared parts done once read back as if each were written alone."""

from loremaster.core.events import Audience
from loremaster.storage import yaml
from loremaster.storage.views import ViewWriter
from loremaster.workflow.position import load_truth


def test_each_view_reads_back_whole_whatever_was_written_before(either):
    truth, writer = load_truth(either.campaign), ViewWriter()
    truth.state.factions[truth.active[0]].name = "0o7"
    for faction in truth.active:
        view = truth.engine.ruleset.view(truth.engine.rules, truth.state, Audience(faction))
        rest = {"faction": faction, "notes": ["two\nlines", "0o7"]}
        assert yaml.load(writer.write(rest, "view", view)) == rest | {"view": yaml.plain(view)}
