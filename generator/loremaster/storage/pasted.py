"""Undoing what chat programs, mail and word processors do to text. Line numbers are kept."""

import json
import re

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad"))
_SPACES = dict.fromkeys(map(ord, "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"), " ")
_BREAKS = dict.fromkeys(map(ord, "\u2028\u2029\x85\x0b\x0c"), "\n")
_STRAIGHT = str.maketrans("“”„‘’", '"""\'\'')

_FENCE = re.compile(r"(?mi)^ *(```\w*|\[/?code\]) *$|``` *\Z")
_BULLET = re.compile(r"(?m)^([ \t]*)[•◦▪·*–—−‐‑][ \t]")
_CURLY_VALUE = re.compile(
    r"(?m)(?:(?<=[:,-] )|(?<=\[))[“„‘]([^“„‘\n]{0,200}?)[”“’](?=[ \t]*(?:[,\]}#]|$))"
)


def tidy(text: str) -> str:
    text = text.translate(_INVISIBLE | _SPACES | _BREAKS)
    if all(line.startswith(">") for line in text.split("\n") if line.strip()):
        text = re.sub(r"(?m)^> ?", "", text)
    text = _BULLET.sub(r"\1- ", _FENCE.sub("", text.rstrip()))
    return _CURLY_VALUE.sub(lambda value: json.dumps(value[1], ensure_ascii=False), text) + "\n"


def straighten(value: object) -> object:
    """The same data with straight quotes inside its text, as the writer typed them."""
    if isinstance(value, dict):
        return {key: straighten(item) for key, item in value.items()}
    if isinstance(value, list):
        return [straighten(item) for item in value]
    return value.translate(_STRAIGHT) if isinstance(value, str) else value
