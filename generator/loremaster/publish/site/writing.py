"""Making players' Markdown and pictures safe to publish."""

import io
import re
import textwrap
from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup

from loremaster.core.errors import LoremasterError

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

MAX_CREST_SIDE = 2048
MOST_CELLS = 10_000
MOST_IN_LINKS = 256 * 1024
_CREST_SHOWN = 256
_TAGS = {"p", "br", "hr", "em", "strong", "s", "code", "pre", "blockquote", "a", "ul", "ol", "li"}
_TAGS |= {"h4", "h5", "table", "thead", "tbody", "tr", "th", "td"}


def titled(markdown: str) -> tuple[str, Markup]:
    """The heading that it starts with, if any, as text, and the rest as HTML."""
    tokens = _parsed(markdown)
    if tokens and tokens[0].type == "heading_open":
        return _shortened(_html(tokens[1:2]), 120), _html(tokens[3:])
    return "", _html(tokens)


def rendered(markdown: str) -> Markup:
    return _html(_parsed(markdown))


def summary(body: Markup) -> str:
    """The start of its first paragraph."""
    return _shortened(body.partition(Markup("</p>"))[0], 240)


def crest_png(data: bytes) -> bytes:
    """Drawn again, so that nothing but its pixels is published."""
    from PIL import Image

    too_large = LoremasterError(f"A crest may be up to {MAX_CREST_SIDE} pixels on a side.")
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP")) as image:
            if max(image.size) > MAX_CREST_SIDE:
                raise too_large
            small = image.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise LoremasterError("This picture is damaged. Save it again as a PNG.") from None
    small.thumbnail((_CREST_SHOWN, _CREST_SHOWN))
    small.info.clear()
    buffer = io.BytesIO()
    small.save(buffer, "PNG")
    return buffer.getvalue()


def _parsed(markdown: str) -> "list[Token]":
    """A short text can make a vast page: short rows are filled out, and links can be reused."""
    blocks = (block.splitlines() for block in re.split(r"\n[ \t]*\r?\n", markdown))
    cells = sum(len(lines) * max(line.count("|") for line in lines) for lines in blocks if lines)
    if cells > MOST_CELLS:
        raise LoremasterError(f"A post's tables may have up to {MOST_CELLS:,} cells.")
    tokens = _parser().parse(markdown)
    inline = (child for token in tokens for child in token.children or ())
    if sum(len(str(value)) for each in inline for value in each.attrs.values()) > MOST_IN_LINKS:
        raise LoremasterError("This post's links would make it too long as a page.")
    return tokens


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("js-default", {"maxNesting": 20})
    parser.add_render_rule("image", _as_link)
    return parser


def _as_link(_renderer: object, tokens: "list[Token]", index: int, *_: object) -> str:
    """A picture would make every reader call another host."""
    image = tokens[index]
    return str(Markup('<a href="{}">{}</a>').format(image.attrs["src"], image.content or "Picture"))


def _html(tokens: "list[Token]") -> Markup:
    import nh3

    for token in tokens:
        if token.type.startswith("heading"):
            token.tag = "h4" if token.tag in ("h1", "h2") else "h5"
    parser = _parser()
    return Markup(
        nh3.clean(
            parser.renderer.render(tokens, parser.options, {}),
            tags=_TAGS,
            attributes={"a": {"href"}, "ol": {"start"}},
            url_schemes={"http", "https", "mailto"},
            url_relative="deny",
            link_rel="nofollow noopener noreferrer ugc",
        )
    )


def _shortened(body: Markup, width: int) -> str:
    words = body.striptags()
    short = textwrap.shorten(words[: 2 * width], width, placeholder="…")
    return words[: width - 1] + "…" if short == "…" else short
