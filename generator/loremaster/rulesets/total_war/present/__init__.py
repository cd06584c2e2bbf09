"""How a view looks."""

from loremaster.core.presentation import Presentation
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.view import View


def present_view(rules: Rules, view: View) -> Presentation:
    raise NotImplementedError
