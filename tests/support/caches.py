"""Doing once in a process what the engine does afresh for every command.

Each of these depends only on its arguments, and together they are most of a small turn's cost.
"""

from copy import deepcopy
from functools import cache

from jinja2 import Environment

from loremaster.storage import typed
from loremaster.workflow import engine, rulebook

_SETTINGS = ("autoescape", "trim_blocks", "lstrip_blocks", "keep_trailing_newline")


def install_caches(patch):
    _compile_templates_once(patch)
    patch.setattr(engine, "entry_points", cache(engine.entry_points))
    patch.setattr(rulebook, "comments", _copying(cache(rulebook.comments)))
    patch.setattr(typed, "parse", _copying(cache(typed.parse)))


def _copying(function):
    return lambda *arguments, **named: deepcopy(function(*arguments, **named))


def _compile_templates_once(patch):
    """Templates are still found and read as usual, so a campaign's own are noticed."""
    real, known = Environment.compile, {}

    def compile_once(self, source, name=None, filename=None, raw=False, defer_init=False):
        if raw or defer_init or not isinstance(source, str):
            return real(self, source, name, filename, raw, defer_init)
        settings = [getattr(self, setting) for setting in _SETTINGS]
        settings += [getattr(self.finalize, "__code__", self.finalize), *self.filters]
        key = (source, name, filename, *settings)
        if key not in known:
            known[key] = real(self, source, name, filename)
        return known[key]

    patch.setattr(Environment, "compile", compile_once)
