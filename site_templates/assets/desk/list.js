// The orders that have been given, to edit or remove, and what they cost.

import { button, counted, h } from "../dom.js";
import { CANCEL, priceTag } from "./budget.js";
import { figure } from "./controls.js";
import { titleOf } from "./fields.js";
import { editOrder } from "./forms.js";
import { listOf, verbOf } from "./sheet.js";

/** @import { reckon } from "./budget.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Menu } from "./menu.js" */
/** @import { Order } from "./sheet.js" */
/** @typedef {ReturnType<typeof reckon>} Reckoning */

/** @param {Reckoning} reckoning */
export function budgetTable({ rows, unpriced, isUnsure, warnings }) {
  const short = rows.filter((row) => row.asked > Math.max(0, row.available));
  const notes = [...short.map((row) => `You cannot pay all of this ${row.resource}.`), ...warnings];
  const lines = rows.map(({ resource, available, asked }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, resource),
      [available, asked, available - asked].map((n) => h("td", { class: "number" }, figure(n))),
    ),
  );
  const headings = ["Budget", "Available", "Asked for", "Left"].map((name) => h("th", {}, name));
  return h(
    "div",
    { class: "budget" },
    h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, lines)),
    notes.map((note) => h("p", { class: "warning" }, note)),
    h(
      "small",
      {},
      unpriced > 0 &&
        `This leaves out ${counted(unpriced, "order")} that only the check can price. `,
      isUnsure && "A new order may change an earlier one, which only the check can price. ",
      "The check on your pull request has the last word.",
    ),
  );
}

/** @param {Order} order */
export function described(order) {
  const [[verb, object], ...rest] = Object.entries(order).map(([name, value]) => {
    const names = listOf(value);
    const more = names.length > 5 ? ` and ${counted(names.length - 4, "other")}` : "";
    return [name, names.slice(0, more ? 4 : 5).join(", ") + more];
  });
  const others = rest.map(([name, value]) => `; ${name.replaceAll("_", " ")}: ${value}`);
  return [h("b", {}, `${titleOf(verb)} `), object, ...others];
}

/** @param {Menu} menu @param {Draft} draft @param {Reckoning} reckoning */
export function orderList(menu, draft, { going }) {
  const { orders } = draft.state;
  const items = orders.map((order, n) => {
    const form = draft.seat.campaign.forms.find(({ verb }) => verb === verbOf(order));
    const { cost } = menu.read(order);
    /** @param {string} label @param {() => unknown} work */
    const tool = (label, work) =>
      button(label, work, {
        class: "plain",
        "aria-label": `${label} order ${n + 1}`,
        "data-key": label + n,
      });
    /** @param {Order} edited */
    const replace = (edited) => draft.change({ orders: orders.with(n, edited) });
    const price = cost
      ? priceTag(menu, cost)
      : verbOf(order) === CANCEL
        ? ""
        : "priced by the check";
    return h(
      "li",
      {},
      described(order),
      h(
        "div",
        { class: "buttons" },
        h("small", {}, form ? price : "There is no such order."),
        form && tool("Edit", () => editOrder(form, menu, order, replace)),
        tool("Remove", () => draft.change({ orders: orders.toSpliced(n, 1) })),
      ),
    );
  });
  const carried = going.map(({ tag, summary, cost }) => {
    const cancel = () => draft.change({ orders: [...orders, { [CANCEL]: tag }] });
    const tool = button("Cancel", cancel, { class: "plain", "aria-label": `Cancel ${tag}` });
    return h(
      "li",
      {},
      summary,
      h("div", { class: "buttons" }, h("small", {}, priceTag(menu, cost)), tool),
    );
  });
  return [
    items.length ? h("ol", {}, items) : h("p", {}, "None yet. Sending none is a pass."),
    carried.length > 0 && h("h3", {}, "Going on from earlier turns"),
    carried.length > 0 && h("ul", {}, carried),
  ];
}
