"""Compiling each template once for all the tests in a process.

The engine compiles its templates afresh for every turn, which is most of a small turn's cost.
"""

from jinja2 import Environment

_SETTINGS = ("autoescape", "trim_blocks", "lstrip_blocks", "keep_trailing_newline")


def compile_templates_once(patch):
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
