// Keeping the key in this browser, which is done only under a passphrase.

import { h, refill } from "../dom.js";
import { form, labelled } from "./controls.js";
import { action, Fault, say } from "./say.js";
import { lockKey, unlockKey } from "./sealing.js";
import { stored } from "./storage.js";

/** @import { Campaign } from "./campaign.js" */
/** @import { Seat } from "./seat.js" */

const SHORTEST = 12;

/** Nothing if no key is kept. @param {Campaign} campaign @param {(text: string) => unknown} onKey */
export function unlockForm(campaign, onKey) {
  const locked = stored(campaign.id, "key").get();
  const phrase = h("input", { type: "password", required: true, autocomplete: "current-password" });
  const unlock = async () => {
    await showing("Unlocking…");
    await onKey(await unlockKey(locked ?? "", phrase.value));
  };
  return (
    locked &&
    form("Unlock", unlock, labelled("Passphrase", phrase, "For the key that this browser keeps."))
  );
}

/** @param {Seat} seat */
export function keyTab({ campaign, key }) {
  const store = stored(campaign.id, "key");
  const card = h("section", { class: "card", tabindex: -1 });
  const phrase = h("input", {
    type: "password",
    required: true,
    minlength: SHORTEST,
    autocomplete: "new-password",
  });

  async function keep() {
    await showing("Locking…");
    if (!store.set(await lockKey(key, phrase.value)))
      throw new Fault("This browser will keep nothing.");
    phrase.value = "";
    say("This browser now keeps your key, under that passphrase.");
    draw();
  }

  function forget() {
    store.set(null);
    say("This browser no longer keeps a key.");
    draw();
  }

  function draw() {
    const help = `${SHORTEST} characters or more. Keep your key file too: a browser may forget.`;
    refill(
      card,
      h(
        "p",
        {},
        "Your key never leaves this browser, and is forgotten when you close or reload the tab. To be spared loading it each time, keep it here under a passphrase.",
      ),
      form("Keep my key in this browser", keep, labelled("New passphrase", phrase, help)),
      h(
        "p",
        { class: "buttons" },
        store.get() && action("Forget the kept key", forget),
        action("Close the desk", () => location.reload()),
      ),
    );
  }

  draw();
  return [card];
}

/** A passphrase is slow on purpose, and nothing is painted meanwhile. @param {string} text */
function showing(text) {
  say(text);
  return new Promise((resolve) => setTimeout(resolve, 50));
}
