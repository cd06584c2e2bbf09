"""Rendering page templates. Every value is text: it cannot become HTML, Markdown or a template."""

import re
from decimal import Decimal

from jinja2 import BaseLoader, Environment, StrictUndefined
from markupsafe import Markup

from loremaster.core.amounts import show
from loremaster.core.names import counted, listing, slug

_MARKDOWN_MARKS = re.compile(r"""[\\`*_{}\[\]<>|#&!"'~^$]|^[-+:=]|(?<=^\d)\.|(?<=^\d\d)\.""")
_NUMBER = re.compile(r"[+−-]?\d[\d.]*%?|[–-]?")


class Templates:
    def __init__(self, loader: BaseLoader) -> None:
        self._by_suffix = {
            "md": template_environment(loader, finalize=_marked, autoescape=True),
            "html": template_environment(loader, finalize=_words, autoescape=True),
            "text": template_environment(loader, finalize=_one_line),
        }
        self._by_suffix["svg"] = self._by_suffix["xml"] = self._by_suffix["html"]

    def render(self, template: str, /, **values: object) -> Markup:
        """Values are escaped for the suffix before `.j2`. The result is safe to nest."""
        suffix = template.split(".")[-2]
        environment = self._by_suffix.get(suffix, self._by_suffix["text"])
        return Markup(environment.get_template(template).render(values))


def template_environment(loader: BaseLoader, **escaping: object) -> Environment:
    environment = Environment(
        loader=loader,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        optimized=False,  # Folding constants takes longer than it saves.
        **escaping,  # type: ignore[arg-type]
    )
    environment.filters.update(
        listing=listing,
        slug=slug,
        counted=counted,
        figure=lambda number: f"{Decimal(show(number)):,f}",
        signed=lambda number: f"+{show(number)}" if number >= 0 else f"−{show(-number)}",
        numeric=lambda cells: all(_NUMBER.fullmatch(str(_words(cell))) for cell in cells),
    )
    return environment


def _words(value: object) -> object:
    return show(value) if isinstance(value, Decimal) else value


def _one_line(value: object) -> str:
    return " ".join(str(_words(value)).splitlines())


def _marked(value: object) -> Markup:
    return Markup(as_markdown(value))


def as_markdown(value: object) -> str:
    """Character references read the same in Markdown and in the HTML within it."""
    if isinstance(value, Markup):
        return str(value)
    return _MARKDOWN_MARKS.sub(lambda mark: f"&#{ord(mark[0])};", _one_line(value))
