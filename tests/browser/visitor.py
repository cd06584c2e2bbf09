"""Someone at a browser, with an eye on its console, its requests and its canvas."""

from itertools import combinations

from playwright.sync_api import expect

from tests.support.programs import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
expect.set_options(timeout=30_000)

# Notes each text, and each ring around a target, that is drawn since a canvas was last cleared.
_WATCH_CANVAS = """
const { arc, fillText, scale, stroke } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.arc = function (x, y, ...rest) {
  this.centre = { x, y };
  return arc.call(this, x, y, ...rest);
};
CanvasRenderingContext2D.prototype.stroke = function (...path) {
  if (this.strokeStyle === "#7dffa6") this.canvas.rings.push(this.centre);
  return stroke.apply(this, path);
};
CanvasRenderingContext2D.prototype.scale = function (...how) {
  this.canvas.texts = [];
  this.canvas.rings = [];
  return scale.apply(this, how);
};
CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
  const size = this.measureText(text);
  this.canvas.texts?.push({
    text, x, y,
    box: [x - size.actualBoundingBoxLeft, y - size.actualBoundingBoxAscent,
          x + size.actualBoundingBoxRight, y + size.actualBoundingBoxDescent],
  });
  return fillText.call(this, text, x, y);
};
"""
_TWO_FRAMES = "() => new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))"
_COPIED = """async () => {
  for (let tries = 0; tries < 600; tries++) {
    const text = await navigator.clipboard.readText();
    if (text) return text;
    await new Promise((go) => setTimeout(go, 50));
  }
  throw new Error("Nothing was copied.");
}"""


class Visitor:
    def __init__(self, context, root):
        self.root, self.faults = root, []
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        context.add_init_script(_WATCH_CANVAS)
        context.on("request", self._check_request)
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        self.map = self.page.locator(".atlas-view > canvas")

    def _check_request(self, request):
        if not request.url.startswith((self.root, "data:", "blob:")):
            self.faults.append(f"It asked for {request.url}")

    def open(self, path=""):
        self.page.goto("about:blank")
        self.page.goto(self.root + path)
        return self.page

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def copy(self, name):
        """What that button puts on the clipboard, which it does some time after the click."""
        self.page.evaluate("navigator.clipboard.writeText('')")
        self.press(name)
        return self.page.evaluate(_COPIED)

    def labels(self):
        """What the map says now. It fails if one label covers another."""
        self.map.wait_for()
        self.page.evaluate(_TWO_FRAMES)
        labels = self.map.evaluate("canvas => canvas.texts")
        for a, b in combinations(labels, 2):
            (left, top, right, bottom), other = a["box"], b["box"]
            apart = left >= other[2] or other[0] >= right or top >= other[3] or other[1] >= bottom
            assert apart, f"“{a['text']}” covers “{b['text']}”"
        return {label["text"]: label for label in labels}

    def rings(self):
        self.page.evaluate(_TWO_FRAMES)
        return self.map.evaluate("canvas => canvas.rings")

    def picture(self):
        self.page.evaluate(_TWO_FRAMES)
        return self.map.evaluate("canvas => canvas.toDataURL()")

    def assert_usable(self):
        """No serious finding from axe-core, and no sideways scrolling."""
        self.page.evaluate(AXE.read_text("utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations'], iframes: false})")
        serious = [
            (each["id"], each["nodes"][0]["html"][:200], each["nodes"][0]["failureSummary"])
            for each in found["violations"]
            if each["impact"] in ("serious", "critical")
        ]
        assert not serious, f"{self.page.url}: {serious}"
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), (
            self.page.url
        )
