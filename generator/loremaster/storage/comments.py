"""The comments in a YAML file, by the key that each is about."""

import re
from collections.abc import Iterator
from itertools import takewhile

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

KeyPath = tuple[str, ...]


def comments(text: str) -> dict[KeyPath, str]:
    """A comment is about the key on its line, or else the key below it.

    One that opens the file is about the whole, and has an empty path, if a blank line follows it
    or the first key has a comment of its own.
    One that starts with `House values` covers each key down to the next blank line or comment.
    """
    lines = text.splitlines()
    root = YAML(typ="safe", pure=True).compose(text)
    remarks = _remarks(lines, root)
    alone = {n for n in remarks if lines[n].lstrip().startswith("#")}
    found: dict[KeyPath, str] = {}
    head = list(takewhile(alone.__contains__, range(len(lines))))
    if head and (len(head) in remarks or not "".join(lines[len(head) : len(head) + 1]).strip()):
        alone -= set(head)
        found[()] = " ".join(remarks[n] for n in head)
    taken: set[int] = set()
    running: dict[KeyPath, str] = {}
    for path, line in _keys(root, ()):
        if line in taken:
            continue
        taken.add(line)
        block = sorted(takewhile(alone.__contains__, range(line - 1, -1, -1)))
        above = " ".join(remarks[n] for n in block)
        if above or not lines[line - 1].strip():
            running[path[:-1]] = above if above.startswith("House values") else ""
        parts = (above or running.get(path[:-1]), remarks.get(line))
        if words := " ".join(filter(None, parts)):
            found[path] = words
    return found


def _keys(node: Node | None, path: KeyPath) -> Iterator[tuple[KeyPath, int]]:
    for key, value in node.value if isinstance(node, MappingNode) else ():
        yield (*path, key.value), key.start_mark.line
        yield from _keys(value, (*path, key.value))


def _remarks(lines: list[str], root: Node | None) -> dict[int, str]:
    """By line. A `#` inside a value starts no comment."""
    rest = dict(enumerate(lines))
    for scalar in _scalars(root) if root else ():
        start, end = scalar.start_mark, scalar.end_mark
        rest |= dict.fromkeys(range(start.line, end.line), "")
        rest[end.line] = "".join(lines[end.line : end.line + 1])[end.column :]
    marks = {n: re.search(r"(?:^|\s)#(.*)", line) for n, line in rest.items()}
    return {n: mark[1].strip() for n, mark in marks.items() if mark}


def _scalars(node: Node) -> Iterator[ScalarNode]:
    if isinstance(node, ScalarNode):
        yield node
        return
    for item in node.value:
        for child in item if isinstance(item, tuple) else (item,):
            yield from _scalars(child)
