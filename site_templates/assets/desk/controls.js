// The parts that forms are made of.

import { h } from "../dom.js";
import { attempt } from "./say.js";

/** @import { Child } from "../dom.js" */

let made = 0;

export function newId() {
  return `part-${made++}`;
}

/** @param {string} label @param {HTMLElement} control @param {string} [help] */
export function labelled(label, control, help) {
  control.id = newId();
  const note = help && h("small", { id: newId() }, prose(help));
  if (note) control.setAttribute("aria-describedby", note.id);
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, note);
}

/** Text with `code` in it. @param {string} text */
export function prose(text) {
  return text.split("`").map((part, n) => (n % 2 ? h("code", {}, part) : part));
}

/** @param {string[][]} options Each is a value and its label. @param {Record<string, unknown>} [settings] */
export function dropDown(options, settings = {}) {
  return h(
    "select",
    settings,
    options.map(([value, label]) => h("option", { value }, label ?? value)),
  );
}

/** @param {string} label Of its main button. @param {() => unknown} work @param {(Child | Child[])[]} children */
export function form(label, work, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    attempt(work);
  };
  const buttons = h("p", { class: "buttons" }, h("button", { class: "main" }, label));
  return h("form", { onsubmit }, ...children, buttons);
}

/** @param {number} amount */
export function figure(amount) {
  return amount.toLocaleString("en", { maximumFractionDigits: 4 });
}
