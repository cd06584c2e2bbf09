// The key to the map's symbols.

import { capitalised, h } from "../dom.js";
import { HEAT } from "./paint.js";
import * as symbols from "./symbols.js";

/** @import { Scene } from "./paint.js" */

/** Only what this scene can show. @param {Scene} scene */
export function legend({ war, frame, layer }) {
  /** @param {string} name @param {symbols.Symbol} draw */
  const entry = (name, draw, size = 8, colour = "#6f8fd8") => {
    const canvas = h("canvas", { "aria-hidden": "true" });
    draw(symbols.penFor(canvas, 24, 24), 12, 12, size, colour);
    return h("li", {}, canvas, capitalised(name));
  };
  const ranks = [...new Set(["1", ...frame.ranks.values()])].map(Number).sort().reverse();
  const statuses = new Set([...frame.statuses.values()].flatMap((names) => names.split(", ")));
  /** @type {symbols.Symbol} */
  const hatched = (pen) =>
    Object.assign(pen, { fillStyle: symbols.hatching(pen) }).fillRect(0, 0, 24, 24);
  const amounts = { industry: "How much industry", fighting: "How many battles so far" };
  return h(
    "ul",
    { class: "atlas-legend" },
    layer !== "ownership" && entry(amounts[layer], symbols.bubble, 9, HEAT[layer]),
    ranks.map((rank) => entry(war.data.ranks[rank], symbols.SITES[rank], [2.5, 4, 7, 9][rank])),
    frame.industry.size > 0 && entry("Industry", symbols.factory, 6),
    entry("Battle, with the attacker’s colour", symbols.battle, 10),
    entry("Changed hands", symbols.conquest),
    statuses.size > 0 && entry("Troubled. Closer in, it says why:", hatched),
    [...statuses].sort().map((name) => entry(name, (pen, x, y) => symbols.status(pen, x, y, name))),
  );
}
