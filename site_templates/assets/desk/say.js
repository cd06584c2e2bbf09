// Telling the player what happened.

import { button, fill, h } from "../dom.js";

const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
let timer = 0;

/** Its message is written for the player. */
export class Fault extends Error {}

/** A fault stays until it is closed or replaced. @param {string} text */
export function say(text, isFault = false) {
  clearTimeout(timer);
  const close = isFault && button("Close", () => say(""));
  fill(notice, text && h("p", { class: isFault && "fault" }, text, close));
  if (text && !isFault) timer = setTimeout(() => say(""), 7000);
}

/** @param {() => unknown} work */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    if (error instanceof Fault) return say(error.message, true);
    say("The desk has gone wrong. Your draft is kept: reload the page, and tell the GM.", true);
    throw error;
  }
}

/** A button whose work may fail. @param {string} label @param {() => unknown} work @param {Record<string, unknown>} [settings] */
export function action(label, work, settings) {
  return button(label, () => attempt(work), settings);
}
