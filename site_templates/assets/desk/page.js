// The desk: where a player joins, reads, orders and sends. It knows no rules, and has no server.

import { button, fill, h, localTime, swatch } from "../dom.js";
import { barred, fetchCampaign } from "./campaign.js";
import { Draft } from "./draft.js";
import { fetchJson } from "./files.js";
import { keyTab } from "./keeping.js";
import { ordering } from "./ordering.js";
import { postTab } from "./post.js";
import { readingTab } from "./reading.js";
import { attempt, Fault } from "./say.js";
import { sendTab } from "./send.js";
import { momentOf } from "./stamps.js";
import { standingTab } from "./standing.js";
import { tabs } from "./tabs.js";
import { textTab } from "./text.js";
import { welcome } from "./welcome.js";

/** @import { Data } from "../atlas/war.js" */
/** @import { Report, Seat } from "./seat.js" */

const [root, heading] = ["desk", "heading"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);

/** @param {Seat} seat */
async function sit(seat) {
  const newest = seat.facts.reports.at(-1);
  /** @type {Promise<Data>} */
  const atlas = fetchJson("../map/atlas.json");
  try {
    await lay(seat, await atlas, newest === undefined ? undefined : await seat.report(newest));
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    await lay(seat, await atlas, undefined, error.message);
  }
}

/** @param {Seat} seat @param {Data} atlas @param {Report | undefined} report */
async function lay(seat, atlas, report, fault = "") {
  const { campaign, facts } = seat;
  /** @param {Report} each */
  const isCurrent = (each) => each.turn + 1 === campaign.turn && !campaign.ended && !facts.out;
  const draft = report && isCurrent(report) ? new Draft(seat, report) : undefined;
  const lacking = `This site does not have your newest report. Get its file from the GM or your faction’s own repository, and open it here to give orders for turn ${campaign.turn}.`;
  const warning = fault || barred(campaign, seat.faction) || (draft ? "" : lacking);
  await draft?.restore();
  const merged = draft && (await takeMerged(draft));
  const table = draft && ordering(atlas, draft, () => panels.go("Send"));
  /** @param {Report} loaded */
  const onLoad = (loaded) => !draft && isCurrent(loaded) && lay(seat, atlas, loaded);
  /** @type {ReturnType<typeof tabs>} */
  const panels = tabs("The desk", {
    Report: () => readingTab(seat, atlas, report, onLoad),
    ...(table && {
      Orders: () => [table.element],
      "Standing orders": () => standingTab(table.menu, draft),
      YAML: () => textTab(draft),
      Send: () => sendTab(table.menu, draft),
      Post: () => postTab(draft),
    }),
    Key: () => keyTab(seat),
  });
  const title = h("h1", { tabindex: -1 }, swatch(facts.colour), ` ${facts.name}`);
  fill(root, title, warning && h("p", { class: "warning" }, warning), merged, panels.element);
  title.focus();
}

/** An untouched draft starts from the merged orders. Any other is offered them. @param {Draft} draft */
async function takeMerged(draft) {
  const merged = await draft.seat.mergedOrders(draft.report);
  if (!merged) return undefined;
  const { orders, standing, seen } = draft.state;
  const moment = momentOf(merged.stamp);
  const note = h(
    "p",
    { class: "note" },
    `Orders for your faction are in${moment ? `, sent on ${localTime(new Date(moment).toISOString())}` : ""}. `,
  );
  const taken = {
    orders: merged.sheet.orders,
    standing: merged.sheet.standing,
    seen: merged.stamp,
  };
  if (seen !== null && merged.stamp <= seen) return note;
  if (!orders.length && !Object.keys(standing).length) {
    draft.note(taken);
    note.append("Your draft starts from them.");
    return note;
  }
  const take = button("Start from them", () => {
    draft.change(taken);
    fill(note, "Your draft starts from the merged orders. Undo brings your own back.");
  });
  note.append("Your draft does not have them, and would replace them. ", take);
  return note;
}

await attempt(async () => {
  const campaign = await fetchCampaign();
  const due = `Turn ${campaign.turn} is due ${localTime(campaign.deadline)}`;
  fill(heading, campaign.ended ? "The war is over" : due);
  fill(root, welcome(campaign, sit));
});
