// The tab where orders are given: the map, the tables and the list, kept in step.

import { button, h, refill } from "../dom.js";
import { reckon } from "./budget.js";
import { Chart } from "./chart.js";
import { Choice } from "./choice.js";
import { Command } from "./command.js";
import { budgetTable, orderList } from "./list.js";
import { Menu } from "./menu.js";
import { rosterTable } from "./roster.js";
import { tabs } from "./tabs.js";

/** @import { Data } from "../atlas/war.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Piece } from "./menu.js" */

/** @param {Data} atlas @param {Draft} draft @param {() => void} toSending */
export function ordering(atlas, draft, toSending) {
  const chart = new Chart(atlas, draft.report, (place) => command.pick(place));
  const menu = new Menu(draft.report.menu, chart.war);
  const choice = new Choice();
  /** @type {Command} */
  const command = new Command(menu, chart, choice, draft);
  /** @param {Piece} piece */
  const locate = (piece) => chart.view.frame([chart.war.place(piece.place) ?? []].flat());
  const units = rosterTable("Your units", menu.units, choice, locate);
  const worlds = rosterTable("Your worlds", menu.worlds, choice, locate);
  const tables = tabs("Tables", { Units: () => [units.element], Worlds: () => [worlds.element] });
  const list = h("section", { class: "card orders", tabindex: -1, "aria-label": "Your orders" });

  draft.watch(() => {
    const reckoning = reckon(menu, draft.state.orders);
    const carried = new Map(
      reckoning.going.flatMap((each) => each.units.map((name) => [name, each.tag])),
    );
    units.showTasks(
      (piece) => reckoning.tasks.get(piece) ?? (carried.has(piece.spelling) ? "Going on" : ""),
    );
    const read = draft.state.orders.map((order) => menu.read(order));
    const given = new Map(
      read.flatMap(({ action, pieces }) => pieces.map((p) => [p, action?.label])),
    );
    worlds.showTasks((piece) => given.get(piece) ?? "");
    const arrows = read.flatMap(({ pieces, target: to }) =>
      [...new Set(pieces.map((piece) => chart.war.place(piece.place)))].flatMap((from) =>
        from && to && from !== to ? [{ from, to }] : [],
      ),
    );
    chart.mark({ arrows });
    const undo = button("Undo", () => draft.undo(), {
      disabled: !draft.canUndo,
      "data-key": "undo",
    });
    refill(
      list,
      h("h2", {}, "Your orders"),
      budgetTable(reckoning),
      orderList(menu, draft, reckoning),
      h("p", { class: "buttons" }, button("Review and send", toSending, { class: "main" }), undo),
    );
  });

  // The table may be a screen away from the panel.
  const jump = button("", () => command.element.focus(), { class: "main jump", hidden: true });
  choice.watchers.push(() => {
    jump.hidden = !choice.pieces.size;
    jump.textContent = `Give an order to the ${choice.pieces.size} chosen`;
  });
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => event.key === "Escape" && command.stopAiming();
  const element = h(
    "div",
    { class: "board atlas", onkeydown },
    chart.element,
    h("div", { class: "side" }, command.element, list),
    h("section", { class: "tables" }, tables.element, jump),
  );
  return { element, menu };
}
