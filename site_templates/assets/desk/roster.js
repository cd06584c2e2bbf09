// The table of a faction's units or worlds, to sort, filter and choose from.

import { button, fill, fold, h } from "../dom.js";
import { figure } from "./controls.js";

/** @import { Choice } from "./choice.js" */
/** @import { Piece, Roster } from "./menu.js" */

const collator = new Intl.Collator("en", { numeric: true });

/** @param {string} title @param {Roster} roster @param {Choice} choice @param {(piece: Piece) => void} locate */
export function rosterTable(title, roster, choice, locate) {
  const rows = roster.pieces.map((piece) => {
    const onchange = () => {
      choice.set(roster, [piece], box.checked);
      if (box.checked && choice.pieces.size === 1) locate(piece);
    };
    const box = h("input", { type: "checkbox", onchange });
    const task = h("td");
    const [name, ...rest] = piece.row;
    const cells = rest.map((value) =>
      typeof value === "number" ? h("td", { class: "number" }, figure(value)) : h("td", {}, value),
    );
    const head = h("th", { scope: "row" }, h("label", {}, box, ` ${name}`));
    return {
      piece,
      box,
      task,
      text: fold(piece.row.join("")),
      element: h("tr", {}, head, task, cells),
    };
  });
  const body = h(
    "tbody",
    {},
    rows.map((row) => row.element),
  );
  const showing = () => rows.filter((row) => !row.element.hidden).map((row) => row.piece);

  const [first, ...others] = roster.columns;
  const headings = [first, "Order", ...others].map((name, n) => {
    /** @param {typeof rows[0]} row */
    const valueIn = (row) => (n === 1 ? row.task.textContent : row.piece.row[Math.max(0, n - 1)]);
    const sort = () => {
      const sign = heading.ariaSort === "ascending" ? -1 : 1;
      for (const each of headings) each.ariaSort = null;
      heading.ariaSort = sign > 0 ? "ascending" : "descending";
      rows.sort((a, b) => sign * compare(valueIn(a), valueIn(b)));
      fill(
        body,
        rows.map((row) => row.element),
      );
    };
    /** @type {HTMLElement} */
    const heading = h("th", { scope: "col" }, button(name, sort, { class: "plain" }));
    return heading;
  });

  const oninput = () => {
    const words = filter.value.split(" ").map(fold);
    for (const row of rows) row.element.hidden = !words.every((word) => row.text.includes(word));
  };
  const filter = h("input", {
    type: "search",
    placeholder: "Filter",
    "aria-label": `Filter ${title}`,
    oninput,
  });
  choice.watchers.push(() => {
    for (const { piece, box } of rows) box.checked = choice.pieces.has(piece);
  });
  return {
    element: h(
      "div",
      {},
      h(
        "p",
        { class: "buttons" },
        filter,
        button("Choose all shown", () => choice.set(roster, showing(), true)),
      ),
      h(
        "div",
        { class: "scroll", tabindex: 0, role: "region", "aria-label": title },
        h("table", {}, h("thead", {}, h("tr", {}, headings)), body),
      ),
    ),
    /** @param {(piece: Piece) => string} taskOf */
    showTasks(taskOf) {
      for (const { piece, task } of rows) {
        if (task.textContent !== taskOf(piece)) task.textContent = taskOf(piece);
      }
    },
  };
}

/** @param {string | number} a @param {string | number} b */
function compare(a, b) {
  return typeof a === "number" && typeof b === "number" ? a - b : collator.compare(`${a}`, `${b}`);
}
