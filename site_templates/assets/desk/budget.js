// Adding up the menu's prices for a draft's orders.

import { fold } from "../dom.js";
import { figure } from "./controls.js";
import { add } from "./menu.js";
import { listOf, verbOf } from "./sheet.js";

/** @import { Cost, Menu, Piece } from "./menu.js" */
/** @import { Order } from "./sheet.js" */

export const CANCEL = "cancel";

/** @param {Menu} menu @param {Order[]} orders */
export function reckon(menu, orders) {
  const { budget, limits, ongoing } = menu.data;
  const asked = Object.fromEntries(budget.map(([resource, , amount]) => [resource, amount]));
  /** The exclusive order that each has. @type {Map<Piece, string>} */
  const tasks = new Map();
  const [cancelled, warnings] = [new Set(), /** @type {Set<string>} */ (new Set())];
  let unpriced = 0;
  for (const order of orders) {
    const { action, pieces, cost } = menu.read(order);
    if (verbOf(order) === CANCEL) for (const tag of listOf(order[CANCEL])) cancelled.add(fold(tag));
    else if (cost) add(asked, cost);
    else unpriced += 1;
    for (const piece of action?.exclusive ? pieces : []) {
      if (tasks.has(piece))
        warnings.add(`${piece.spelling} has two orders, so both would be dropped.`);
      tasks.set(piece, action?.label ?? "");
    }
  }
  const busy = new Set([...tasks.keys()].map((piece) => piece.spelling));
  const verbs = new Set(orders.map(verbOf));
  const going = ongoing.filter(({ tag, units, cost }) => {
    const isReplaced = units.length > 0 && units.every((unit) => busy.has(unit));
    const ends = isReplaced || cancelled.has(fold(tag)) || cancelled.has("all");
    if (ends) add(asked, cost, -1);
    return !ends;
  });
  const isUnsure = going
    .filter(({ cost }) => Object.values(cost).some(Boolean))
    .some(({ rival, units }) => verbs.has(rival) || units.some((unit) => busy.has(unit)));
  for (const [name, limit] of Object.entries(limits)) {
    if (asked[name] > limit) {
      warnings.add(
        `Your orders need ${figure(asked[name])} ${name}. The limit is ${figure(limit)}.`,
      );
    }
  }
  const rows = budget.map(([resource, available]) => ({
    resource,
    available,
    asked: asked[resource],
  }));
  return { rows, unpriced, isUnsure, warnings: [...warnings], going, tasks };
}

/** Without what is only a limit. @param {Menu} menu @param {Cost} cost */
export function priceTag(menu, cost) {
  const paid = menu.data.budget.filter(([resource]) => cost[resource]);
  return paid.map(([resource]) => `${figure(cost[resource])} ${resource}`).join(", ") || "free";
}
