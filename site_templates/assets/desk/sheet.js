// Orders as YAML. Every value is text, as it is to the engine, so that hex 0203 survives.

import { fold } from "../dom.js";
import { parse, stringify } from "../vendor/yaml.js";
import { STANDING } from "./campaign.js";
import { Fault } from "./say.js";

/** @import { Form } from "./campaign.js" */
/** @typedef {Record<string, string | string[]>} Order Its first field is its verb. */
/** @typedef {{header: Record<string, string>, orders: Order[], standing: Order}} Sheet */

const HEADER = ["campaign", "faction", "turn", "password", "format"];
export const MOST_BYTES = 256 * 1024;
export const MOST_ORDERS = 2000;

/** @param {Sheet} sheet */
export function writeSheet({ header, orders, standing }) {
  return stringify(
    { ...header, orders, standing },
    { schema: "failsafe", lineWidth: 0, aliasDuplicateObjects: false },
  );
}

/** @param {string} text @param {Form[]} forms @returns {Sheet} */
export function readSheet(text, forms) {
  const parts = new Map(Object.entries(parsed(text)).map(([key, value]) => [fold(key), value]));
  const stray = [...parts.keys()].find((key) => ![...HEADER, "orders", STANDING].includes(key));
  if (stray)
    throw new Fault(`“${stray}” does not belong at the margin. Indent it under its order.`);
  const [orders, standing] = [parts.get("orders") || [], parts.get(STANDING) || {}];
  if (!Array.isArray(orders)) throw new Fault("Start each order with a dash and a space.");
  if (!isFlat(standing)) throw new Fault("Standing orders are “name: value” lines, with no dash.");
  const bad = orders.findIndex((order) => !isFlat(order) || !Object.keys(order).length);
  if (bad >= 0) {
    throw new Fault(`Order ${bad + 1} should be “name: value” lines that line up, its verb first.`);
  }
  const kinds = forms.filter((form) => form.verb !== STANDING);
  return {
    header: Object.fromEntries(HEADER.map((key) => [key, String(parts.get(key) ?? "")])),
    orders: orders.map((order) => respelt(order, formOf(order, kinds))),
    standing: respelt(
      standing,
      forms.find((form) => form.verb === STANDING),
    ),
  };
}

/** @param {Order} order */
export function verbOf(order) {
  return Object.keys(order)[0];
}

/** @param {string | string[] | undefined} value */
export function listOf(value) {
  return [value ?? []].flat();
}

/** One name alone, or else the list. @param {string[]} names */
export function valueFor(names) {
  return names.length === 1 ? names[0] : names;
}

/** @param {string} text @returns {object} */
function parsed(text) {
  if (text.length > MOST_BYTES) throw new Fault("Orders may be up to 256 KiB.");
  // What Notepad and chats do to an indent or a dash.
  const tidy = text
    .replace(/[\u200b-\u200f\ufeff]/g, "")
    .replace(/^\s*```\w*\s*$/gm, "")
    .replaceAll("\u00a0", " ")
    .replace(/^[ \t]+/gm, (indent) => indent.replaceAll("\t", "    "))
    .replace(/^( *)[•*–—][ \t]/gm, "$1- ");
  let data;
  try {
    data = parse(tidy, { schema: "failsafe", maxAliasCount: 0, logLevel: "error" });
  } catch (error) {
    throw new Fault(`This YAML cannot be read. ${String(error).split(/: |:?\n/)[1]}.`);
  }
  if (!isMapping(data)) throw new Fault("This is not an orders file.");
  return data;
}

/** @param {unknown} value @returns {value is object} */
function isMapping(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {unknown} value @returns {value is Order} */
function isFlat(value) {
  return (
    isMapping(value) &&
    Object.values(value)
      .flat()
      .every((each) => typeof each === "string")
  );
}

/** The one whose verb is named, and which knows any other verb there as a field. @param {Order} order @param {Form[]} forms */
function formOf(order, forms) {
  const keys = Object.keys(order).map(fold);
  const named = keys.flatMap((key) => forms.filter((form) => fold(form.verb) === key));
  return named.find((form) => named.every(({ verb }) => form.fields.some((f) => f.name === verb)));
}

/** With its fields in their usual spelling, and its verb first. @param {Order} order @param {Form | undefined} form */
function respelt(order, form) {
  const names = new Map(form?.fields.map(({ name }) => [fold(name), name]));
  const fields = Object.entries(order).map(([key, value]) => [names.get(fold(key)) ?? key, value]);
  const verbFirst = fields.sort(([a], [b]) => Number(b === form?.verb) - Number(a === form?.verb));
  return Object.fromEntries(verbFirst);
}
