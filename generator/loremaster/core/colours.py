"""Map colours that can be told apart."""

import colorsys
import math
from collections.abc import Collection
from functools import cache

WHITE = "#FFFFFF"


def difference(a: str, b: str) -> float:
    """Roughly how unlike two colours look: 0 for the same, 765 for black and white."""
    (red_a, green_a, blue_a), (red_b, green_b, blue_b) = bytes.fromhex(a[1:]), bytes.fromhex(b[1:])
    redness = (red_a + red_b) / 510
    return math.sqrt(
        (2 + redness) * (red_a - red_b) ** 2
        + 4 * (green_a - green_b) ** 2
        + (3 - redness) * (blue_a - blue_b) ** 2
    )


def fresh_colour(used: Collection[str], beside: Collection[str] = ()) -> str:
    """A colour unlike those `used` on the map, and above all unlike those `beside` it."""

    def clearance(colour: str) -> float:
        gaps = [difference(colour, other) * 3 for other in used]
        return min([*gaps, *(difference(colour, other) for other in beside)], default=0)

    return max(_palette(), key=clearance)


@cache
def _palette() -> list[str]:
    """Middle tones, which show on both dark and light pages."""
    shades = (
        colorsys.hls_to_rgb(hue / 24, lightness, saturation)
        for lightness, saturation in ((0.54, 0.56), (0.38, 0.5), (0.68, 0.6), (0.52, 0.28))
        for hue in range(24)
    )
    return ["#" + bytes(round(part * 255) for part in shade).hex().upper() for shade in shades]
