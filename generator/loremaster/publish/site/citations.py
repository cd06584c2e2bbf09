"""Linking the phrases of a story to the rules that they cite."""

import re
from collections.abc import Mapping

from markupsafe import Markup, escape

from loremaster.core.story import Block, Story

_LINK = Markup('<a class="rule" href="{}">{}</a>')


def cited(rules: Mapping[str, str], story: Story, root: str) -> list[Block]:
    """Its blocks, with markup in them. A rule that the book no longer has gets no link."""
    blocks = []
    for block in story.blocks:
        links = {phrase: root + rules[id_] for phrase, id_ in block.rules.items() if id_ in rules}
        if links:
            longest_first = sorted(links, key=len, reverse=True)
            pattern = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, longest_first))})(?!\w)")
            table = [[_linked(cell, pattern, links) for cell in row] for row in block.table]
            text = _linked(block.text, pattern, links)
            block = block.model_copy(update={"text": text, "table": table})
        blocks.append(block)
    return blocks


def _linked(text: str, pattern: re.Pattern[str], links: Mapping[str, str]) -> str:
    parts = pattern.split(text)
    if len(parts) == 1:
        return text
    return Markup("").join(
        _LINK.format(links[part], part) if n % 2 and part not in parts[1:n:2] else escape(part)
        for n, part in enumerate(parts)
    )
