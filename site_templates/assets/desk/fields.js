// A control for each field of an order, from the orders' schema.

import { capitalised, fold, h } from "../dom.js";
import { dropDown, labelled, newId } from "./controls.js";
import { listOf, valueFor } from "./sheet.js";

/** @import { Field } from "./campaign.js" */

/** @param {string} name */
export function titleOf(name) {
  return capitalised(name.replaceAll("_", " "));
}

/**
 * @param {Field} field
 * @param {string | string[] | undefined} value
 * @param {string[]} suggestions
 * @param {string} usual What applies if it is left empty.
 * @returns {{element: HTMLElement, value: () => string | string[] | undefined}}
 */
export function fieldControl(field, value, suggestions, usual) {
  const values = listOf(value);
  const title = titleOf(field.name) + (field.required ? " *" : "");
  if (field.shape === "choice") {
    const known = field.choices.find((choice) => fold(choice) === fold(values[0] ?? ""));
    const choices = [...field.choices, ...(known ? [] : values)].map((choice) => [choice]);
    const select = dropDown([["", usual && `(${usual})`], ...choices], {
      required: field.required,
    });
    select.value = known ?? values[0] ?? "";
    return {
      element: labelled(title, select, field.about),
      value: () => select.value || undefined,
    };
  }
  const words = [...field.choices, ...suggestions];
  const list = h("datalist", { id: newId() });
  const inputs = h("div", { class: "inputs" });
  const isList = field.shape === "list" || values.length > 1;
  const hint = ["number", "mapping"].includes(field.shape) ? field.kind : "";
  const all = () => [...inputs.querySelectorAll("input")];
  // There may be thousands, so they are made when they are first wanted.
  const onfocus = () =>
    list.firstChild || list.append(...words.map((word) => new Option(word, word)));
  const oninput = () => isList && all().every((input) => input.value) && another("");

  /** @param {string} text */
  function another(text) {
    const number = all().length + 1;
    const input = h("input", { list: list.id, autocomplete: "off", value: text, onfocus, oninput });
    if (number > 1) input.setAttribute("aria-label", `${titleOf(field.name)}, ${number}`);
    input.placeholder = number > 1 ? "and…" : usual || hint;
    input.required = field.required && number === 1;
    inputs.append(input);
    return input;
  }

  const element = labelled(title, another(values[0] ?? ""), field.about);
  const first = /** @type {HTMLInputElement} */ (element.querySelector("input"));
  first.replaceWith(inputs, list);
  inputs.append(first);
  values.slice(1).forEach(another);
  oninput();
  return {
    element,
    value() {
      const typed = all()
        .map((input) => input.value.trim())
        .filter(Boolean);
      return typed.length ? valueFor(typed) : undefined;
    },
  };
}
