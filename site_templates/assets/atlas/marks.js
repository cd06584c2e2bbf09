// What is drawn over the map for those who may see it: forces, orders and choices.

import { beside, SPACE } from "./labels.js";
import { GOLD } from "./symbols.js";

/** @import { Painter } from "./paint.js" */
/** @import { ForceRow, Place } from "./war.js" */
/**
 * @typedef {object} Marks
 * @property {ForceRow[]} [forces]
 * @property {string} [viewer] Whose forces stand out.
 * @property {Place[]} [rings] The places that can be chosen.
 * @property {{from: Place, to: Place}[]} [arrows]
 */

/** @param {Painter} painter */
export function drawRings(painter) {
  const { pen, scene } = painter;
  /** @param {Place} place @param {string} colour @param {number} radius */
  const ring = (place, colour, radius) => {
    if (!painter.shows(place, radius)) return;
    pen.beginPath();
    pen.arc(...painter.at(place), radius, 0, 2 * Math.PI);
    Object.assign(pen, { strokeStyle: colour, lineWidth: 2 }).stroke();
  };
  for (const place of scene.marks.rings ?? []) {
    const radius = "outline" in place ? painter.cell * 0.4 : Math.min(11, 3 + painter.cell / 7);
    ring(place, "#7dffa6", radius);
  }
  if (scene.selected && !("outline" in scene.selected)) ring(scene.selected, GOLD, 11);
}

/** @param {Painter} painter */
export function drawArrows(painter) {
  const pen = painter.pen;
  for (const { from, to } of painter.scene.marks.arrows ?? []) {
    const [[x, y], [endX, endY]] = [painter.at(from), painter.at(to)];
    const length = Math.hypot(endX - x, endY - y) - 6;
    const path = new Path2D(`M0 0H${length}m-10-6l10 6l-10 6`);
    pen.save();
    pen.translate(x, y);
    pen.rotate(Math.atan2(endY - y, endX - x));
    Object.assign(pen, { strokeStyle: SPACE, lineWidth: 6, lineCap: "round" }).stroke(path);
    Object.assign(pen, { strokeStyle: GOLD, lineWidth: 3 }).stroke(path);
    pen.restore();
  }
}

/** A tag with its strength, or from afar a small square. @param {Painter} painter */
export function drawForces(painter) {
  const { pen, labels, scene } = painter;
  for (const [, x, y, faction, label] of scene.marks.forces ?? []) {
    if (!painter.shows({ x, y })) continue;
    const at = painter.at({ x, y });
    const isOwn = faction === scene.marks.viewer;
    pen.font = "bold 11px sans-serif";
    const across = pen.measureText(label).width / 2 + 4;
    const spots = [7, 24].flatMap((gap) => beside(...at, gap)(across, 8));
    const spot = painter.cell > 30 ? labels.claim(spots, across, 8) : undefined;
    pen.beginPath();
    if (spot) pen.roundRect(spot[0] - across, spot[1] - 7, 2 * across, 14, isOwn ? 7 : 0);
    else pen.rect(at[0] - 2.5, at[1] - 2.5, 5, 5);
    Object.assign(pen, { fillStyle: isOwn ? "#fff" : scene.marks.viewer ? "#8f1414" : SPACE });
    pen.fill();
    Object.assign(pen, { strokeStyle: scene.war.faction(faction).colour, lineWidth: 1.5 }).stroke();
    pen.fillStyle = isOwn ? SPACE : "#fff";
    if (spot) pen.fillText(label, spot[0], spot[1] + 0.5);
  }
}
