// Finding a world or a hex by name.

import { fill, fold, h } from "../dom.js";

/** @import { Place, War } from "./war.js" */

/** @param {War} war @param {(place: Place) => void} onPick */
export function searchBox(war, onPick) {
  const index = [
    ...[...war.sites.values()].map((place) => ({ place, key: fold(place.name) })),
    ...[...war.cells.values()].map((place) => ({ place, key: fold(place.id) })),
  ];
  const label = war.cells.size ? "Find a world or hex" : "Find a world";
  const input = h("input", { type: "search", placeholder: "Find a world", "aria-label": label });
  const found = h("div", { class: "atlas-found", "aria-live": "polite" });

  /** @param {Place} place */
  const choice = (place) => {
    const onclick = () => {
      input.value = "";
      input.focus({ preventScroll: true });
      fill(found);
      onPick(place);
    };
    const where = "cell" in place ? place.cell : place.sites.map((site) => site.name).join(", ");
    return h("button", { type: "button", onclick }, `${place.name} `, h("small", {}, where));
  };

  input.addEventListener("input", () => {
    const typed = fold(input.value);
    const best = index
      .filter(({ key }) => key.includes(typed))
      .sort((a, b) => a.key.indexOf(typed) - b.key.indexOf(typed) || a.key.length - b.key.length);
    const choices = best.slice(0, 8).map(({ place }) => choice(place));
    fill(found, typed && (choices.length ? choices : h("p", {}, "Nothing has that name.")));
  });

  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const stops = [input, ...found.querySelectorAll("button")];
    const at = stops.indexOf(/** @type {HTMLInputElement} */ (event.target));
    if (event.key === "Enter" && at === 0) stops[1]?.click();
    else if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else if (event.key === "Escape") fill(found);
    else return;
    event.preventDefault();
  };
  return h("div", { class: "atlas-search", onkeydown }, input, found);
}
