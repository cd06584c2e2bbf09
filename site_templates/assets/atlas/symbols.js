// The map's symbols, drawn in pixels. The legend draws the same ones.

import { SPACE } from "./labels.js";

export const GOLD = "#ffd58a";

/** @typedef {(pen: CanvasRenderingContext2D, x: number, y: number, size: number, colour: string) => void} Symbol */

/** @param {CanvasRenderingContext2D} pen @param {string} fill @param {string} edge @param {number} width */
function finish(pen, fill, edge, width) {
  pen.fillStyle = fill;
  pen.fill();
  if (!width) return;
  pen.strokeStyle = edge;
  pen.lineWidth = width;
  pen.stroke();
}

/** @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y @param {number} size @param {number[][]} corners */
function shape(pen, x, y, size, corners) {
  pen.beginPath();
  for (const [dx, dy] of corners) pen.lineTo(x + dx * size, y + dy * size);
  pen.closePath();
}

/** @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y @param {number} size */
function circle(pen, x, y, size) {
  pen.beginPath();
  pen.arc(x, y, size, 0, 2 * Math.PI);
}

/** @param {number} points @param {number} inner */
function star(points, inner) {
  return Array.from({ length: 2 * points }, (_, n) => {
    const [angle, reach] = [(n * Math.PI) / points, n % 2 ? inner : 1];
    return [Math.sin(angle) * reach, -Math.cos(angle) * reach];
  });
}

/** @param {string} pairs */
const corners = (pairs) => pairs.split(" ").map((pair) => pair.split(",").map(Number));
const STAR = star(5, 0.45);
const BURST = star(8, 0.55);
const FACTORY = corners("-1,.8 -1,-.2 -.35,-.7 -.35,-.2 .3,-.7 .3,-1 1,-1 1,.8");
const FLAG = corners("-.7,1 -.7,-1 1,-.4 -.45,.2 -.45,1");
const DIAMOND = corners("0,-1 1,0 0,1 -1,0");

/** @type {Symbol} */
export function world(pen, x, y, size, colour) {
  circle(pen, x, y, size);
  finish(pen, size < 2 ? "#ffffffa0" : colour, "#fff", size < 2 ? 0 : 1);
}

/** @type {Symbol} */
export function seat(pen, x, y, size, colour) {
  shape(pen, x, y, size, DIAMOND);
  finish(pen, colour, "#fff", size < 4 ? 1 : 1.6);
}

/** @type {Symbol} */
export function capital(pen, x, y, size, colour) {
  circle(pen, x, y, size);
  finish(pen, SPACE, colour, 2);
  shape(pen, x, y, size * 0.9, STAR);
  finish(pen, "#fff", "", 0);
}

/** By a site's importance. */
export const SITES = [world, world, seat, capital];

/** @type {Symbol} */
export function factory(pen, x, y, size) {
  shape(pen, x, y, size, FACTORY);
  finish(pen, "#8fe3ff", SPACE, 1);
}

/** @type {Symbol} */
export function battle(pen, x, y, size, colour) {
  shape(pen, x, y, size, BURST);
  finish(pen, "#ff5a36", "#ffe9a8", 1);
  circle(pen, x, y, size * 0.4);
  finish(pen, colour, SPACE, 0.7);
}

/** @type {Symbol} */
export function conquest(pen, x, y, size, colour) {
  shape(pen, x, y, size, FLAG);
  finish(pen, colour, "#fff", 1.3);
}

/** An amount, by its area. @type {Symbol} */
export function bubble(pen, x, y, size, colour) {
  circle(pen, x, y, size);
  finish(pen, `${colour}70`, colour, 1);
}

/** @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y @param {string} name */
export function status(pen, x, y, name) {
  pen.beginPath();
  pen.roundRect(x - 9, y - 7, 18, 14, 3);
  finish(pen, GOLD, SPACE, 1);
  Object.assign(pen, { font: "bold 10px sans-serif", fillStyle: SPACE });
  pen.fillText(name[0].toUpperCase() + name.slice(1, 2), x, y + 0.5);
}

/** @param {CanvasRenderingContext2D} pen */
export function hatching(pen) {
  const tile = new OffscreenCanvas(6, 6);
  const brush = /** @type {OffscreenCanvasRenderingContext2D} */ (tile.getContext("2d"));
  brush.strokeStyle = "#ffffff70";
  brush.stroke(new Path2D("M-1 7 7-1"));
  return /** @type {CanvasPattern} */ (pen.createPattern(tile, "repeat"));
}

/** @param {HTMLCanvasElement} canvas @param {number} width @param {number} height */
export function penFor(canvas, width, height) {
  const ratio = Math.min(devicePixelRatio, 2);
  Object.assign(canvas, { width: width * ratio, height: height * ratio });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(ratio, ratio);
  return Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
}
