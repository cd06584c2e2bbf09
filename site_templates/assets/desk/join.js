// Making a key, and asking for a seat with it.

import { fill, h } from "../dom.js";
import { stringify } from "../vendor/yaml.js";
import { dropDown, form, labelled } from "./controls.js";
import { download } from "./files.js";
import { dispatch } from "./forge.js";
import { action, Fault } from "./say.js";
import { keyFile, makeKey } from "./sealing.js";

/** @import { Campaign } from "./campaign.js" */
/** @import { Key } from "./sealing.js" */

/** @param {Campaign} campaign @param {Key} [key] One that the player has already. */
export function joinForm(campaign, key) {
  const choices = Object.entries(campaign.factions)
    .filter(([, faction]) => !faction.out)
    .map(([id, { name }]) => {
      const players = campaign.seats.filter((seat) => seat.faction === id).map((seat) => seat.name);
      return [id, `${name} (${players.length ? `with ${players.join(", ")}` : "no player yet"})`];
    });
  const faction = dropDown([["", ""], ...choices], { required: true });
  const login = h("input", { required: true, autocapitalize: "off", spellcheck: "false" });
  const discord = h("input", { inputmode: "numeric" });
  const steps = h("div", { tabindex: -1 });
  const host = campaign.forge && new URL(campaign.forge.new).host;
  const isNew = !key;

  async function ask() {
    const name = login.value.trim().replace(/^@/, "");
    if (!/^[a-z0-9][a-z0-9._-]{0,39}$/i.test(name)) {
      throw new Fault(
        "A user name has only letters, digits, dots and hyphens. It is not your email address.",
      );
    }
    const old = campaign.seats.find((seat) => seat.login?.toLowerCase() === name.toLowerCase());
    if (!old && campaign.seats.some((seat) => seat.name === name.toLowerCase())) {
      throw new Fault(`Someone else has the seat called ${name}. Ask the GM.`);
    }
    const id = discord.value.trim() || old?.discord;
    if (id && !/^\d{15,22}$/.test(id))
      throw new Fault("A Discord user id is a number of 17 digits or so. You can leave it out.");
    const mine = key ?? (await makeKey());
    const file = `${campaign.id}.key`;
    const save = () => download(file, keyFile(mine, campaign.id));
    if (!key) save();
    key = mine;
    const text = stringify({
      faction: faction.value,
      login: name,
      key: key.public,
      discord: id || undefined,
    });
    const path = `campaign/players/${old?.name ?? name.toLowerCase()}.yaml`;
    fill(
      steps,
      isNew && [
        h("h3", {}, "Keep your key"),
        h(
          "p",
          {},
          "It was saved to your downloads as ",
          h("code", {}, file),
          ". You need it every turn. Keep a copy, and give it to no one, not even the GM.",
        ),
        h("p", {}, action("Save the key again", save)),
      ],
      h("h3", {}, "Ask for the seat"),
      dispatch(campaign, { path, text, what: "your seat", exists: Boolean(old) }),
      h("p", {}, "A few minutes after the GM merges it, come back here and load your key."),
    );
    steps.focus();
  }

  return [
    form(
      isNew ? "Make my key" : "Ask for this seat",
      ask,
      labelled("Faction", faction),
      labelled(
        host ? `Your user name on ${host}` : "Your user name",
        login,
        host ? "An account there is free." : "",
      ),
      labelled("Your Discord user id", discord, "Optional, for reminders before a deadline."),
    ),
    steps,
  ];
}
