// What the desk shows until it has a seated player's key.

import { fill, h } from "../dom.js";
import { fetchCampaign } from "./campaign.js";
import { form, labelled } from "./controls.js";
import { decode, picker } from "./files.js";
import { joinForm } from "./join.js";
import { unlockForm } from "./keeping.js";
import { Fault, say } from "./say.js";
import { keysIn } from "./sealing.js";
import { Seat } from "./seat.js";

/** @import { Campaign } from "./campaign.js" */

/** @param {Campaign} first @param {(seat: Seat) => unknown} onSeat */
export function welcome(first, onSeat) {
  const joining = h("section", { class: "card", id: "join", hidden: first.ended });
  fill(joining, h("h2", {}, "New here? Join the war"), joinForm(first));

  /** @param {string} text */
  async function useKey(text) {
    const [keys, campaign] = await Promise.all([keysIn(text), fetchCampaign()]);
    if (keys.some((key) => campaign.gmKeys.includes(key.public))) {
      throw new Fault(
        "That is a GM’s key. It opens every secret of the war, so the desk will not use it. Load a player’s key.",
      );
    }
    say("");
    for (const key of keys) {
      const seat = campaign.seats.find((each) => each.key === key.public);
      if (seat) return onSeat(new Seat(campaign, key, seat.faction));
    }
    fill(joining, h("h2", {}, "Join the war with this key"), joinForm(campaign, keys[0]));
    throw new Fault(
      `That key has no seat in ${campaign.name}. If you have asked for one, wait for the GM to merge it, and then a few minutes more.`,
    );
  }

  const pasted = h("input", { type: "password", required: true, autocomplete: "off" });
  const playing = h(
    "section",
    { class: "card" },
    h("h2", {}, "Have a key? Play your turn"),
    h("p", {}, "Your key opens your faction’s reports. It is used here, and sent nowhere."),
    unlockForm(first, useKey),
    h(
      "p",
      {},
      picker("Load your key file", (bytes) => useKey(decode(bytes)), true),
    ),
    h(
      "details",
      {},
      h("summary", {}, "Or paste it"),
      form("Use this key", () => useKey(pasted.value), labelled("Your key", pasted)),
    ),
  );
  return [h("h1", {}, "Your desk"), h("div", { class: "columns narrow" }, playing, joining)];
}
