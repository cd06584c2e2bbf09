"""The manual's pages as data: their commands, examples, links and anchors."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
MANUAL = [
    path.relative_to(ROOT).as_posix()
    for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
]
# These tell an indented command from an indented diagram.
_PROGRAM = re.compile(
    r"(loremaster|python3?|py|pip|pytest|uv|make|git|gh|cd|zensical)\b|\.(venv|ci)"
)
_SHELLS = ("sh", "console")


class Page:
    def __init__(self, name):
        self.path = ROOT / name
        self.text = self.path.read_text("utf-8")
        self._blocks = MarkdownIt("commonmark").enable("table").parse(self.text)
        self._inline = [child for block in self._blocks for child in block.children or ()]

    @property
    def commands(self):
        """Those in blocks, in order, without their comments."""
        found = []
        for block in self._blocks:
            lines = block.content.splitlines()
            if block.type == "code_block":
                found += filter(_PROGRAM.match, lines)
            elif block.info in _SHELLS:
                typed = [line.removeprefix("$ ") for line in lines if line.startswith("$ ")]
                found += typed or filter(None, lines)
        return [re.sub(r"\s+# .*", "", line) for line in found]

    @property
    def spans(self):
        return [each.content for each in self._inline if each.type == "code_inline"]

    def examples(self, language):
        return [block.content for block in self._blocks if block.info == language]

    @property
    def links(self):
        """Those that stay within the repository."""
        targets = (each.attrs.get("href") or each.attrs.get("src") for each in self._inline)
        return [target for target in targets if target and not re.match(r"\w+:", target)]

    @property
    def anchors(self):
        """As GitHub makes them."""
        found, seen = set(re.findall(r'<a id="([^"]+)"', self.text)), Counter()
        for block, content in zip(self._blocks, self._blocks[1:], strict=False):
            if block.type == "heading_open":
                words = "".join(child.content for child in content.children).lower()
                slug = re.sub(r"[^\w -]", "", words).replace(" ", "-")
                found.add(f"{slug}-{seen[slug]}" if seen[slug] else slug)
                seen[slug] += 1
        return found


@cache
def page(name):
    return Page(name)
