// What every page does, once the theme has done its part. All of it is optional.

import { localTime } from "./dom.js";
import { addCopyButtons } from "./share.js";

for (const time of document.querySelectorAll("time")) {
  time.title = time.textContent;
  time.textContent = localTime(time.dateTime);
}

for (const note of document.querySelectorAll("[data-until]")) {
  const hours = (Date.parse(note.getAttribute("data-until") ?? "") - Date.now()) / 3.6e6;
  const words = new Intl.RelativeTimeFormat("en");
  const [amount, unit] =
    Math.abs(hours) >= 48
      ? [hours / 24, "day"]
      : Math.abs(hours) >= 2
        ? [hours, "hour"]
        : [hours * 60, "minute"];
  note.textContent = `, ${words.format(Math.trunc(amount), /** @type {"day"} */ (unit))}`;
}

for (const report of document.querySelectorAll(".report")) addCopyButtons(report);

// The theme leaves these without a name, or out of the keyboard's reach.
document.querySelector(".md-search")?.setAttribute("aria-label", "Search");
addEventListener("load", () => {
  const wide = ".md-typeset__scrollwrap, .md-typeset pre > code, .md-search__scrollwrap";
  for (const box of document.querySelectorAll(wide)) box.setAttribute("tabindex", "0");
});
