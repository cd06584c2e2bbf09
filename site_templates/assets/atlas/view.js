// The map on the page: panning, zooming and pointing, by mouse, touch or keyboard.

import { button, h } from "../dom.js";
import { select, zoom, zoomIdentity, zoomTransform } from "../vendor/d3.js";
import { Painter } from "./paint.js";
import { outlineRealms } from "./realms.js";
import { penFor } from "./symbols.js";
import { bounds, UNIT } from "./war.js";

/** @import { Scene } from "./paint.js" */
/** @import { Frame, Place, War } from "./war.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class MapView {
  #canvas = h("canvas", {
    tabindex: 0,
    role: "img",
    "aria-label": "The map. Arrows move it, + and - zoom, and Enter picks what is in the middle.",
  });
  #target = select(this.#canvas);
  /** @type {import("d3-zoom").ZoomBehavior<HTMLCanvasElement, unknown>} */
  #zoom = zoom();
  #isDue = false;
  /** Until the reader moves the map, it keeps these in sight as its size changes. @type {Place[] | undefined} */
  #framed;

  /** @param {War} war @param {Frame} frame @param {(place: Place | undefined) => void} onPick */
  constructor(war, frame, onPick) {
    /** @type {Scene} */
    this.scene = { war, frame, shapes: outlineRealms(war, frame), layer: "ownership", marks: {} };
    this.everything = [...war.sites.values()];
    this.#framed = this.everything;
    this.element = h(
      "div",
      { class: "atlas-view" },
      this.#canvas,
      h(
        "div",
        { class: "atlas-zoom" },
        button("+", () => this.#zoomBy(1.8), { "aria-label": "Zoom in" }),
        button("−", () => this.#zoomBy(1 / 1.8), { "aria-label": "Zoom out" }),
        button("⌂", () => this.frame(this.everything), { "aria-label": "Show the whole map" }),
      ),
    );
    this.#zoom.clickDistance(5).on("zoom", () => {
      this.#framed = undefined;
      this.#redraw();
    });
    this.#target.call(this.#zoom);
    this.#canvas.addEventListener("click", (at) => onPick(this.#placeAt(at.offsetX, at.offsetY)));
    this.#canvas.addEventListener("keydown", (event) => {
      const { clientWidth, clientHeight } = this.#canvas;
      const step = 60 / zoomTransform(this.#canvas).k;
      const [dx, dy] = ARROWS[event.key] ?? [];
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (dx !== undefined) this.#zoom.translateBy(this.#target, dx * step, dy * step);
      else if ("+=-".includes(event.key)) this.#zoomBy(event.key === "-" ? 1 / 1.5 : 1.5);
      else if (event.key === "Enter") onPick(this.#placeAt(clientWidth / 2, clientHeight / 2));
      else return;
      event.preventDefault();
    });
    new ResizeObserver(() => {
      if (this.#framed) this.frame(this.#framed);
      this.#redraw();
    }).observe(this.#canvas);
  }

  /** @param {Partial<Scene>} changes */
  show(changes) {
    if (changes.frame) this.scene.shapes = outlineRealms(this.scene.war, changes.frame);
    Object.assign(this.scene, changes);
    this.#redraw();
  }

  /** Moves so that these fill the view, with their neighbours. @param {Place[]} places */
  frame(places) {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    if (width && height) {
      /** @param {ReturnType<typeof bounds>} box */
      const fit = (box) =>
        Math.min(width / (box.right - box.left), height / (box.bottom - box.top));
      const [box, all] = [bounds(places, UNIT * 1.6), bounds(this.everything, UNIT * 1.6)];
      const k = Math.max(fit(all), Math.min(fit(box), 1.3));
      const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
      this.#zoom
        .scaleExtent([fit(all) * 0.9, Math.max(fit(all), Math.min(width, height) / UNIT)])
        .translateExtent([
          [all.left - 3 * UNIT, all.top - 3 * UNIT],
          [all.right + 3 * UNIT, all.bottom + 3 * UNIT],
        ])
        .transform(
          this.#target,
          zoomIdentity.translate(width / 2 - x * k, height / 2 - y * k).scale(k),
        );
    }
    this.#framed = places;
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    this.#zoom.scaleBy(this.#target, factor);
  }

  /** A world that is under the pointer, else the cell. @param {number} x @param {number} y */
  #placeAt(x, y) {
    const view = zoomTransform(this.#canvas);
    const [mapX, mapY] = view.invert([x, y]);
    /** @param {Iterable<Place>} places @param {number} reach */
    const nearest = (places, reach) => {
      let best;
      for (const place of places) {
        const distance = Math.hypot(place.x - mapX, place.y - mapY);
        if (distance < reach) [best, reach] = [place, distance];
      }
      return best;
    };
    const { war, frame, marks } = this.scene;
    const sites = [...war.sites.values()].filter((site) => frame.owners.has(site.id));
    const cell = nearest(war.cells.values(), UNIT * 0.58);
    return (
      nearest(marks.rings ?? [], Math.max(UNIT / 2, 14 / view.k)) ??
      nearest(sites, cell ? Math.min(UNIT / 4, 12 / view.k) : 24 / view.k) ??
      cell
    );
  }

  #redraw() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      const { clientWidth: width, clientHeight: height } = this.#canvas;
      const { x, y, k } = zoomTransform(this.#canvas);
      const pen = penFor(this.#canvas, width, height);
      if (width) new Painter(pen, { width, height, x, y, k }, this.scene).paint();
    });
  }
}
