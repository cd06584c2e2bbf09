// Panels of which one shows at a time. Each is made when it is first shown.

import { button, h } from "../dom.js";

/** @import { Child } from "../dom.js" */

/** @param {string} label @param {Record<string, () => Child[]>} makers */
export function tabs(label, makers) {
  /** @type {Map<string, HTMLElement>} */
  const panels = new Map();
  const buttons = Object.keys(makers).map((name) => button(name, () => show(name)));
  const element = h("div", {}, h("nav", { class: "tabs", "aria-label": label }, buttons));

  /** @param {string} name */
  function show(name) {
    if (!panels.has(name)) panels.set(name, element.appendChild(h("div", {}, makers[name]())));
    for (const [each, panel] of panels) panel.hidden = each !== name;
    for (const each of buttons) each.ariaCurrent = each.textContent === name ? "true" : null;
  }

  show(Object.keys(makers)[0]);
  return {
    element,
    /** @param {string} name */
    go(name) {
      show(name);
      buttons.find((each) => each.textContent === name)?.focus();
    },
  };
}
