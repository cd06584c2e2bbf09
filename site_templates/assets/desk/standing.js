// The tab of standing orders.

import { h, refill } from "../dom.js";
import { STANDING } from "./campaign.js";
import { fieldControl } from "./fields.js";

/** @import { Draft } from "./draft.js" */
/** @import { Menu } from "./menu.js" */

/** @param {Menu} menu @param {Draft} draft */
export function standingTab(menu, draft) {
  const fields = draft.seat.campaign.forms.find(({ verb }) => verb === STANDING)?.fields ?? [];
  const grid = h("div", { class: "columns" });
  /** @type {unknown} */
  let shown;
  draft.watch(() => {
    if (shown === draft.state.standing) return;
    shown = draft.state.standing;
    const controls = fields.map((field) => {
      const { name } = field;
      const words = menu.suggestions(STANDING, name);
      const inForce = menu.data.standing[name] ?? field.default;
      const { element, value } = fieldControl(field, draft.state.standing[name], words, inForce);
      element.addEventListener("change", () => {
        const { [name]: _, ...others } = draft.state.standing;
        const given = value();
        const standing = given ? { ...others, [name]: given } : others;
        shown = standing;
        draft.change({ standing });
      });
      return element;
    });
    refill(grid, controls);
  });
  const about =
    "These make your choices in mid-turn, and last until you change them. Each box shows what is " +
    "in force. Your changes are sent with your orders.";
  return [h("p", {}, fields.length ? about : "This game has no standing orders."), grid];
}
