// The steps that take a file to the GM, as a pull request.

import { copy, h } from "../dom.js";
import { download } from "./files.js";
import { action, say } from "./say.js";

/** @import { Campaign } from "./campaign.js" */

/** Forges refuse addresses much longer than this. */
const LONGEST_LINK = 8000;

/**
 * @param {Campaign} campaign
 * @param {{path: string, text: string, what: string, exists?: boolean}} file
 */
export function dispatch({ forge }, { path, text, what, exists = false }) {
  const box = h(
    "textarea",
    { class: "code", readonly: true, rows: 4, "aria-label": `The text of ${what}` },
    text,
  );
  const copying = action("Copy the text", async () => {
    box.select();
    say((await copy(text)) ? "Copied." : "The text is selected: copy it with Ctrl+C.");
  });
  const name = path.slice(path.lastIndexOf("/") + 1);
  const byHand = [
    h("p", {}, "The file is ", h("code", {}, path), "."),
    box,
    h(
      "p",
      { class: "buttons" },
      copying,
      action("Download the file", () => download(name, text)),
    ),
  ];
  const direct = "download the file and give it to the GM.";
  if (!forge) return [h("p", {}, `This campaign takes no pull requests, so ${direct}`), ...byHand];

  const empty = exists
    ? `${forge.edit}/${path}`
    : `${forge.new}?filename=${encodeURIComponent(path)}`;
  const filled = `${empty}&value=${encodeURIComponent(text)}`;
  const fits = !exists && filled.length <= LONGEST_LINK;
  const host = new URL(forge.new).host;
  const link = h(
    "a",
    { class: "button main", href: fits ? filled : empty, rel: "noopener" },
    `Open it on ${host}`,
  );
  const steps = [
    !fits && "Press “Copy the text”, below.",
    link,
    "Sign in there. If it offers to fork the repository, agree.",
    fits
      ? "If the editor is empty, copy the text below and paste it in."
      : "Paste the text into the editor, in place of anything that is there.",
    "Leave the file’s name alone. Press the button that commits or proposes the change, and then the one that creates the pull request.",
  ];
  return [
    h(
      "ol",
      { class: "steps" },
      steps.map((step) => step && h("li", {}, step)),
    ),
    ...byHand,
    h("p", {}, h("small", {}, `With no account there, ${direct}`)),
  ];
}
