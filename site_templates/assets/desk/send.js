// The tab that seals the draft, and opens the check that comes back.

import { counted, fill, h } from "../dom.js";
import { reckon } from "./budget.js";
import { barred, padded, readers } from "./campaign.js";
import { form, labelled } from "./controls.js";
import { dispatch } from "./forge.js";
import { budgetTable, described } from "./list.js";
import { action, Fault } from "./say.js";
import { seal, unsealText } from "./sealing.js";
import { MOST_BYTES, MOST_ORDERS } from "./sheet.js";
import { nextStamp } from "./stamps.js";

/** @import { Draft } from "./draft.js" */
/** @import { Menu } from "./menu.js" */

/** @param {Menu} menu @param {Draft} draft */
export function sendTab(menu, draft) {
  const { seat } = draft;
  const [summary, steps] = [h("div"), h("div", { tabindex: -1 })];

  async function sealOrders() {
    if (draft.state.unread)
      throw new Fault("The YAML tab has text that cannot be read. Mend or discard it first.");
    draft.report = await seat.refreshed(draft.report);
    const { campaign, faction } = seat;
    if (barred(campaign, faction)) throw new Fault(barred(campaign, faction));
    const [text, stamp] = [draft.text(), nextStamp([...seat.facts.orders, draft.state.seen ?? ""])];
    const stamped = `${text}# Sent ${stamp}\n`;
    if (draft.state.orders.length > MOST_ORDERS || new Blob([stamped]).size > MOST_BYTES) {
      throw new Fault(`The limit is ${MOST_ORDERS} orders, and 256 KiB.`);
    }
    const isBehind =
      ((await seat.mergedOrders(draft.report))?.stamp ?? "") > (draft.state.seen ?? "");
    const path = `campaign/turns/${padded(campaign.turn)}/orders/${faction}/${stamp}.age`;
    const sealed = await seal(stamped, readers(campaign, faction));
    draft.note({ sealed: text, seen: stamp });
    fill(
      steps,
      h("h2", {}, "Sealed, but not yet sent"),
      isBehind &&
        h(
          "p",
          { class: "warning" },
          "Other orders for your faction were merged while you wrote these. These will replace them.",
        ),
      dispatch(campaign, { path, text: sealed, what: "your sealed orders" }),
      h(
        "p",
        {},
        "Your orders count once the GM merges them. Until the turn closes, you can send new ones in their place.",
      ),
    );
    steps.focus();
  }

  draft.watch(() => {
    const { orders, standing, sealed } = draft.state;
    const changes = Object.keys(standing).length;
    const pass = orders.length + changes ? "" : " That is a pass.";
    if (steps.firstChild && sealed !== draft.text()) fill(steps);
    fill(
      summary,
      h(
        "p",
        {},
        `${counted(orders.length, "order")}, and ${counted(changes, "change")} to standing orders.${pass}`,
      ),
      h(
        "ol",
        {},
        orders.map((order) => h("li", {}, described(order))),
      ),
      budgetTable(reckon(menu, orders)),
    );
  });
  const sealing = action("Seal the orders", sealOrders, { class: "main" });
  return [
    h(
      "section",
      { class: "card" },
      h("h2", {}, `Orders for turn ${seat.campaign.turn}`),
      summary,
      h("p", {}, sealing),
      steps,
    ),
    checkReader(draft),
  ];
}

/** @param {Draft} draft */
function checkReader(draft) {
  const box = h("textarea", { class: "code", rows: 3, required: true });
  const result = h("div", { "aria-live": "polite" });
  const open = async () => {
    fill(result);
    const check = await unsealText(box.value, draft.seat.key, "That check");
    const lines = draft.state.sealed.split("\n");
    const quoted = check.replace(/^orders\.yaml:(\d+):.*/gm, (finding, number) => {
      const start = lines.slice(0, Number(number)).findLast((line) => /^ {0,2}\S/.test(line));
      return start ? `${finding}\n    in ${start.trim()}` : finding;
    });
    fill(result, h("pre", { tabindex: 0 }, quoted));
  };
  const help =
    "A comment appears on your pull request within minutes. Unfold “The full check”, and copy the sealed text.";
  return h(
    "section",
    { class: "card" },
    h("h2", {}, "Read the check"),
    form("Open the check", open, labelled("The sealed check", box, help)),
    result,
  );
}
