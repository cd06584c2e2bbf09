// The tab that shows the draft as YAML, to edit, load or save.

import { fill, fold, h } from "../dom.js";
import { labelled } from "./controls.js";
import { decode, download, picker } from "./files.js";
import { action, Fault, say } from "./say.js";
import { readSheet } from "./sheet.js";

/** @import { Draft } from "./draft.js" */

const PAUSE = 300;

/** @param {Draft} draft */
export function textTab(draft) {
  let timer = 0;
  const fault = h("p", { class: "warning", "aria-live": "polite", hidden: true });
  const box = h("textarea", {
    class: "code",
    rows: 24,
    spellcheck: "false",
    autocapitalize: "off",
    oninput,
    onchange: take,
  });

  /** @param {string} text */
  function read(text) {
    const { header, orders, standing } = readSheet(text, draft.seat.campaign.forms);
    for (const key of /** @type {const} */ (["campaign", "faction"])) {
      if (header[key] && fold(header[key]) !== fold(draft.report[key])) {
        throw new Fault(`These orders are for another ${key}, “${header[key]}”.`);
      }
    }
    return { turn: header.turn, changes: { orders, standing, unread: "" } };
  }

  /** @param {string} text */
  function faultIn(text) {
    try {
      read(text);
      return "";
    } catch (error) {
      if (error instanceof Fault) return error.message;
      throw error;
    }
  }

  function oninput() {
    clearTimeout(timer);
    timer = setTimeout(take, PAUSE);
  }

  function take() {
    clearTimeout(timer);
    if (faultIn(box.value)) draft.note({ unread: box.value || "\n" });
    else draft.change(read(box.value).changes);
  }

  const load = picker("Load a file", (bytes) => {
    const { turn, changes } = read(decode(bytes));
    draft.change(changes);
    const isOld = turn && Number(turn) !== draft.report.turn + 1;
    say(isOld ? `Those were for turn ${turn}. They are now your draft for this one.` : "Loaded.");
  });
  const save = action("Save as a file", () => download("orders.yaml", box.value));
  const discard = action("Discard what cannot be read", () => draft.note({ unread: "" }));
  draft.watch(() => {
    const { unread } = draft.state;
    if (document.activeElement !== box) box.value = unread || draft.text();
    fill(fault, unread && faultIn(unread));
    fault.hidden = discard.hidden = !unread;
  });
  const help = "This holds your password, so keep it to your faction. Comments are not kept.";
  return [
    labelled("Your orders as YAML", box, help),
    fault,
    h("p", { class: "buttons" }, load, save, discard),
  ];
}
