// Drawing one picture of the map.

import { beside, Labels } from "./labels.js";
import { drawArrows, drawForces, drawRings } from "./marks.js";
import { trace } from "./realms.js";
import * as symbols from "./symbols.js";
import { bounds, UNIT } from "./war.js";

/** @import { Marks } from "./marks.js" */
/** @import { outlineRealms } from "./realms.js" */
/** @import { Frame, Place, War } from "./war.js" */
/** @typedef {"ownership" | "industry" | "fighting"} Layer */
/** @typedef {{war: War, frame: Frame, shapes: ReturnType<typeof outlineRealms>, layer: Layer, selected?: Place, marks: Marks}} Scene */

/** By importance: how many pixels high a cell must be before such a site is named, and its type size. */
const NAMED_FROM = [95, 52, 36, 17];
const TYPE = [11, 12, 12, 13];
export const HEAT = { industry: "#8fe3ff", fighting: "#ff7a59" };

export class Painter {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {{width: number, height: number, x: number, y: number, k: number}} view
   * @param {Scene} scene
   */
  constructor(pen, view, scene) {
    this.pen = pen;
    this.view = view;
    this.scene = scene;
    this.cell = view.k * UNIT;
    this.labels = new Labels(pen, view.width, view.height);
    // The zoom buttons are here.
    this.labels.reserve(view.width - 24, 64, 24, 64);
  }

  /** @param {{x: number, y: number}} point @returns {[number, number]} */
  at({ x, y }) {
    return [x * this.view.k + this.view.x, y * this.view.k + this.view.y];
  }

  /** @param {{x: number, y: number}} point */
  shows(point, margin = 10) {
    const [x, y] = this.at(point);
    const { width, height } = this.view;
    return x > -margin && y > -margin && x < width + margin && y < height + margin;
  }

  paint() {
    const { war, frame, layer } = this.scene;
    const sites = [...war.sites.values()]
      .filter((site) => frame.owners.has(site.id) && this.shows(site))
      .map((site) => ({ site, rank: Number(frame.ranks.get(site.id) ?? 1) }))
      .sort((a, b) => a.rank - b.rank)
      .map((each) => ({ ...each, size: this.#sizeOf(each.rank) }));
    this.#ground();
    if (layer !== "ownership") this.#heat(layer);
    for (const each of sites) this.#site(each);
    this.#news();
    drawRings(this);
    drawArrows(this);
    this.#statuses();
    drawForces(this);
    this.#insets();
    const isFar = this.cell < NAMED_FROM[1];
    if (isFar) this.#realmNames();
    for (const { site, size } of isFar ? [] : sites) this.labels.reserve(...this.at(site), size);
    if (!isFar) this.#realmNames();
    const chosen = sites.filter(({ site }) => site === this.scene.selected);
    for (const { site, rank, size } of new Set([...chosen, ...sites.reverse()])) {
      const isChosen = site === this.scene.selected;
      if (!isChosen && this.cell < NAMED_FROM[rank] && war.cells.size) continue;
      const style = { size: TYPE[rank] + (this.cell > 200 ? 2 : 0), bold: rank === 3 || isChosen };
      this.labels.write([site.name], style, beside(...this.at(site), size + (isChosen ? 7 : 1.5)));
    }
    if (this.cell > 75) this.#cellIds();
  }

  /** @param {number} rank */
  #sizeOf(rank) {
    const size = Math.min(4.5, Math.max(0.7, this.cell / 24));
    return [size * 0.7, size, size * 1.3 + 1.5, size * 1.2 + 3.5][rank];
  }

  #ground() {
    const { pen, view } = this;
    const { war, shapes, layer, selected } = this.scene;
    const hatching = symbols.hatching(pen);
    hatching.setTransform(new DOMMatrix().scale(1 / view.k));
    /** @param {Path2D} path @param {string} colour @param {number} pixels */
    const line = (path, colour, pixels) =>
      Object.assign(pen, { strokeStyle: colour, lineWidth: pixels / view.k }).stroke(path);
    pen.save();
    pen.transform(view.k, 0, 0, view.k, view.x, view.y);
    const strength = layer !== "ownership" ? "28" : this.cell > 60 ? "5c" : "88";
    for (const { owner, area } of shapes.realms) {
      pen.fillStyle = war.faction(owner).colour + (owner ? strength : "1c");
      pen.fill(area);
      if (this.cell > 14) line(area, "#ffffff16", 1);
    }
    pen.fillStyle = hatching;
    pen.fill(shapes.troubled);
    const edge = layer === "ownership" ? "#dfe4f0" : "#707a92";
    line(shapes.borders, edge, Math.min(2.2, 0.5 + this.cell / 40));
    if (this.cell > 22 || !war.cells.size) {
      const [links, chosen] = [new Path2D(), new Path2D()];
      for (const [a, b] of war.links) {
        if (!this.shows(a, 2 * this.cell) && !this.shows(b, 2 * this.cell)) continue;
        const path = a === selected || b === selected ? chosen : links;
        path.moveTo(a.x, a.y);
        path.lineTo(b.x, b.y);
      }
      line(links, war.links.length > 3 * war.sites.size ? "#c5cde01c" : "#c5cde048", 1);
      line(chosen, `${symbols.GOLD}a0`, 1.5);
    }
    if (selected && "outline" in selected) {
      line(trace(new Path2D(), selected.outline), symbols.GOLD, 3);
    }
    pen.restore();
  }

  /** @param {"industry" | "fighting"} layer */
  #heat(layer) {
    const { war, frame } = this.scene;
    const amounts = new Map([...frame.industry].map(([id, count]) => [id, Number(count)]));
    if (layer === "fighting") {
      amounts.clear();
      for (const { turn, place } of war.battles()) {
        if (turn <= frame.turn) amounts.set(place, (amounts.get(place) ?? 0) + 1);
      }
    }
    const most = Math.max(6, ...amounts.values());
    const widest = Math.min(60, 7 + this.cell * 0.55);
    for (const [id, amount] of amounts) {
      const place = war.place(id);
      if (!place || !this.shows(place, widest)) continue;
      symbols.bubble(this.pen, ...this.at(place), widest * Math.sqrt(amount / most), HEAT[layer]);
    }
  }

  /** @param {{site: Place, rank: number, size: number}} each */
  #site({ site, rank, size }) {
    const { war, frame } = this.scene;
    const [x, y] = this.at(site);
    if (rank === 3 || this.cell > 12 || !war.cells.size) {
      symbols.SITES[rank](this.pen, x, y, size, war.faction(frame.owners.get(site.id)).colour);
    }
    if (rank === 3) this.labels.reserve(x, y, size);
    if (this.cell > NAMED_FROM[2] && frame.industry.has(site.id)) {
      symbols.factory(this.pen, x - size - 7, y - 1, 5, "");
      this.labels.reserve(x - size - 7, y - 1, 5);
    }
  }

  #news() {
    const { war, frame, layer } = this.scene;
    if (layer === "industry") return;
    const size = Math.min(10, 3.5 + this.cell / 9);
    /** @param {symbols.Symbol} draw @param {string} id @param {string | undefined} side @param {number} dx */
    const mark = (draw, id, side, dx) => {
      const place = war.place(id);
      if (!place || !this.shows(place, this.cell)) return;
      const [x, y] = this.at(place);
      const lift = this.cell < 22 ? 0 : "outline" in place ? this.cell / 5 : size + 3;
      draw(this.pen, x + dx * lift, y - lift, size, war.faction(side).colour);
      if (this.cell >= NAMED_FROM[1]) this.labels.reserve(x + dx * lift, y - lift, size);
    };
    for (const [id, , , attacker] of frame.battles) mark(symbols.battle, id, attacker, -0.8);
    for (const id of frame.taken) mark(symbols.conquest, id, frame.owners.get(id), 0.6);
  }

  #statuses() {
    const { war, frame } = this.scene;
    for (const [id, names] of this.cell > NAMED_FROM[1] ? frame.statuses : []) {
      const cell = war.cells.get(id);
      if (!cell || !this.shows(cell, this.cell)) continue;
      const [x, y] = this.at(cell);
      for (const name of names.split(", ")) {
        const spots = [0, 20, -20, 40].map((dx) => [x + dx, y + this.cell / 2 - 11]);
        const spot = this.labels.claim(spots, 9, 7);
        if (spot) symbols.status(this.pen, spot[0], spot[1], name);
      }
    }
  }

  #insets() {
    const { pen, scene } = this;
    for (const [title, ids] of Object.entries(scene.war.data.insets)) {
      const box = bounds(
        ids.flatMap((id) => scene.war.place(id) ?? []),
        UNIT * 1.3,
      );
      const [left, top] = this.at({ x: box.left, y: box.top });
      const [right, bottom] = this.at({ x: box.right, y: box.bottom });
      Object.assign(pen, { strokeStyle: "#8a93a6", lineWidth: 1 }).setLineDash([5, 5]);
      pen.strokeRect(left, top, right - left, bottom - top);
      pen.setLineDash([]);
      const spots = [bottom + 9, top - 9, top + 9].map((y) => [(left + right) / 2, y]);
      this.labels.write([title], { size: 12, colour: "#c5cde0" }, () => spots);
    }
  }

  /** Each goes in the middle of as much of its realm as can be seen. */
  #realmNames() {
    for (const { owner, anchors } of this.scene.shapes.realms) {
      const visible = anchors.filter((anchor) => this.shows(anchor, 0));
      if (!owner || !visible.length) continue;
      // Enclaves and thin arms would pull the name away from the heartland.
      const deepest = Math.max(...visible.map((anchor) => anchor.depth));
      const seen = visible.filter((anchor) => anchor.depth > 1 || deepest === 1);
      const [x, y] = ["x", "y"].map(
        (axis) =>
          seen.reduce((sum, each) => sum + each[/** @type {"x"} */ (axis)], 0) / seen.length,
      );
      const merit = (/** @type {typeof seen[0]} */ each) =>
        each.depth * UNIT * 1.2 - Math.hypot(each.x - x, each.y - y);
      const best = seen.sort((a, b) => merit(b) - merit(a)).slice(0, 40);
      const spots = best.map((each) => this.at(each));
      const size = Math.round(
        Math.min(19, Math.max(10, (Math.sqrt(visible.length) * this.cell) / 11)),
      );
      const lines = this.scene.war.faction(owner).name.match(/\S.{0,12}(?=\s|$)|\S+/gu) ?? [owner];
      const colour = this.cell < NAMED_FROM[1] ? "#fff" : "#ffe9bd";
      this.labels.write(lines, { size, bold: true, colour }, (across, down) => [
        ...spots,
        ...spots.flatMap((spot) => beside(...spot, 9)(across, down)),
      ]);
    }
  }

  #cellIds() {
    for (const cell of this.scene.war.cells.values()) {
      if (!this.shows(cell, this.cell)) continue;
      const [x, y] = this.at(cell);
      const style = { size: 10, colour: "#b9c1d6" };
      this.labels.write([cell.id], style, () => [[x, y - this.cell / 2 + 10]]);
    }
  }
}
