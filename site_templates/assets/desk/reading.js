// The tab that shows this turn's report, and earlier ones.

import { button, fill, h } from "../dom.js";
import { Chart } from "./chart.js";
import { dropDown } from "./controls.js";
import { picker } from "./files.js";
import { attempt, say } from "./say.js";

/** @import { Data } from "../atlas/war.js" */
/** @import { Report, Seat } from "./seat.js" */

/** @param {Seat} seat @param {Data} atlas @param {Report | undefined} first @param {(report: Report) => unknown} onLoad For one from a file. */
export function readingTab(seat, atlas, first, onLoad) {
  /** @type {Map<number, Report>} */
  const opened = new Map();
  const [tools, body] = [h("div", { class: "buttons" }), h("div")];
  const load = picker("Open a report file", async (bytes) => {
    const report = await seat.open(bytes, "That file");
    show(report);
    await onLoad(report);
  });

  /** @param {Report | undefined} report */
  function show(report, asMap = false) {
    if (report) opened.set(report.turn, report);
    const turns = [...new Set([...seat.facts.reports, ...opened.keys()])].sort((a, b) => b - a);
    const onchange = () =>
      attempt(async () => {
        const turn = Number(choice.value);
        say("");
        show(opened.get(turn) ?? (await seat.report(turn)), asMap);
        tools.querySelector("select")?.focus();
      });
    /** @param {number} turn */
    const name = (turn) =>
      turn === atlas.frames[0].turn ? "The opening position" : `Turn ${turn}`;
    const options = turns.map((turn) => [String(turn), name(turn)]);
    const choice = dropDown(options, { "aria-label": "Report on", onchange });
    choice.value = String(report?.turn);
    const flip = button(asMap ? "Show its text" : "Show its map", () => {
      show(report, !asMap);
      tools.querySelector("button")?.focus();
    });
    fill(tools, turns.length > 0 && choice, report && flip, load);
    fill(body, report && (asMap ? mapOf(atlas, report) : pageOf(report)));
  }

  show(first);
  return [tools, body];
}

/** @param {Report} report */
function pageOf(report) {
  // A sandboxed frame has no origin to name. Only a script of ours could send it elsewhere.
  const onload = () => frame.contentWindow?.postMessage(report.page, "*");
  const frame = h("iframe", {
    sandbox: "allow-scripts",
    src: "frame.html",
    title: "Your report",
    onload,
  });
  return frame;
}

/** @param {Data} atlas @param {Report} report */
function mapOf(atlas, report) {
  const details = h(
    "section",
    { class: "card", "aria-live": "polite" },
    "Click a place on the map.",
  );
  const chart = new Chart(atlas, report, (place) => fill(details, chart.select(place)));
  return h("div", { class: "board atlas" }, chart.element, details);
}
