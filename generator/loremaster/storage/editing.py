"""Changing `campaign.yaml` from a command, keeping the GM's comments and layout."""

import io
from collections.abc import Callable
from typing import Any

from ruamel.yaml import YAML

from loremaster.storage.campaign import SETTINGS, Campaign, Files
from loremaster.storage.text import decode


def settings_file(campaign: Campaign, change: Callable[[Any], object]) -> Files:
    """`change` is given the settings as a mapping, to alter in place."""
    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.width = 1000
    yaml.indent(mapping=2, sequence=4, offset=2)
    settings = yaml.load(decode(campaign.read(SETTINGS)).expandtabs(2))
    change(settings)
    text = io.StringIO()
    yaml.dump(settings, text)
    return {SETTINGS: text.getvalue().encode()}
