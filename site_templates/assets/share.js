// Copying an after-action report, as it stands on the page, for a forum or for Discord.

import { button, copy, h } from "./dom.js";

const DISCORD_LIMIT = 2000;

/** @typedef {{heading?: string, text?: string, rows?: string[][]}} Part */
/** @typedef {{title: string, link: string, parts: Part[]}} Report */

/** @param {Element} report */
export function addCopyButtons(report) {
  const said = h("span", { role: "status" });
  const bar = h("p", { class: "actions" });
  /** @param {string} label @param {(report: Report) => string} write */
  const offer = (label, write) =>
    button(
      label,
      async () => {
        const text = write(read(report));
        if (await copy(text)) {
          said.textContent = "Copied.";
        } else {
          const box = h("textarea", { rows: 4, cols: 40, "aria-label": "Text to copy" }, text);
          said.replaceChildren(box);
          box.select();
        }
      },
      { class: "action" },
    );
  bar.append(
    offer("Copy link", (each) => each.link),
    offer("Copy as BBCode", bbcode),
    offer("Copy for Discord", discord),
    said,
  );
  report.querySelector(".lead")?.after(bar);
}

/** @param {Element} report @returns {Report} */
function read(report) {
  /** @param {Element | null} element */
  const words = (element) => element?.textContent.trim() ?? "";
  const parts = [...report.querySelectorAll(".lead, .account > *")].map((part) => {
    const rows = [...part.querySelectorAll("tr")].map((row) => [...row.children].map(words));
    if (rows.length) return { rows };
    return part.tagName === "H3" ? { heading: words(part) } : { text: words(part) };
  });
  const link = new URL(`#${report.id}`, location.href).href;
  return { title: words(report.querySelector("h2")), link, parts };
}

/** @param {Report} report */
function bbcode({ title, link, parts }) {
  // Forums have no common way to escape a bracket.
  /** @param {string} text */
  const safe = (text) => text.replaceAll("[", "(").replaceAll("]", ")");
  const body = parts.map(({ heading, text = "", rows }) => {
    if (rows) return `[code]${safe(columns(rows))}[/code]`;
    return heading ? `[b]${safe(heading)}[/b]` : safe(text);
  });
  return [`[b][url=${link}]${safe(title)}[/url][/b]`, ...body].join("\n\n");
}

/** As much as fits in one message. @param {Report} report */
function discord({ title, link, parts }) {
  /** @param {string} text */
  const quiet = (text) => text.replaceAll("@", "@\u200b");
  /** @param {string} text */
  const safe = (text) => quiet(text.replace(/[\\*_~`|[\]<>#]/g, "\\$&"));
  const end = `\nThe whole report: <${link}>`;
  let message = `## ${safe(title)}`;
  let above = "";
  for (const { heading, text = "", rows } of parts) {
    if (heading) {
      above = `\n**${safe(heading)}**`;
      continue;
    }
    const fenced = rows && `\`\`\`\n${quiet(columns(rows).replaceAll("`", "'"))}\n\`\`\``;
    const longer = `${message}${above}\n${fenced ?? safe(text)}`;
    if (longer.length + end.length > DISCORD_LIMIT) break;
    [message, above] = [longer, ""];
  }
  return message + end;
}

/** @param {string[][]} rows */
function columns(rows) {
  const widths = rows[0].map((_, n) => Math.max(...rows.map((row) => row[n]?.length ?? 0)));
  const lines = rows.map((row) => row.map((cell, n) => cell.padEnd(widths[n])).join("  "));
  return lines.map((line) => line.trimEnd()).join("\n");
}
