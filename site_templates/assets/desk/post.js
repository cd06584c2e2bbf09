// The tab for public writing: a post, or the faction's description.

import { fill, h } from "../dom.js";
import { padded } from "./campaign.js";
import { dropDown, form, labelled } from "./controls.js";
import { dispatch } from "./forge.js";
import { Fault } from "./say.js";

/** @import { Draft } from "./draft.js" */

const MOST_BYTES = 64 * 1024;

/** @param {Draft} draft */
export function postTab(draft) {
  const steps = h("div", { tabindex: -1 });
  const oninput = () => {
    fill(steps);
    draft.note({ post: { title: title.value, text: body.value } });
  };
  const onchange = () => {
    fill(steps);
    title.disabled = kind.value !== "post";
  };
  const kind = dropDown(
    [
      ["post", "A post"],
      ["description", "Your faction’s description"],
    ],
    { onchange },
  );
  const title = h("input", {
    required: true,
    maxlength: 120,
    value: draft.state.post.title,
    oninput,
  });
  const body = h("textarea", { required: true, rows: 12, oninput }, draft.state.post.text);

  function prepare() {
    const { campaign, faction, facts } = draft.seat;
    const text = `${title.disabled ? "" : `# ${title.value.trim()}\n\n`}${body.value.trim()}\n`;
    if (/AGE-SECRET-KEY-1/i.test(text) || text.toLowerCase().includes(draft.report.password)) {
      throw new Fault("Posts are public, and this holds a key or your password.");
    }
    if (new Blob([text]).size > MOST_BYTES) throw new Fault("A post may be up to 64 KiB.");
    const words = title.value
      .normalize("NFKD")
      .toLowerCase()
      .replace(/\p{M}|['’]/gu, "")
      .match(/[a-z0-9]+/g);
    let stem = `${padded(campaign.turn)}-${(words ?? ["post"]).join("-").slice(0, 48)}`;
    while (campaign.posts.includes(`post-${faction}-${stem}`)) stem += "-2";
    const path = `campaign/posts/${faction}/${title.disabled ? "description" : stem}.md`;
    const exists = title.disabled && facts.described;
    fill(
      steps,
      h("h2", {}, "Ready, but not yet sent"),
      dispatch(campaign, { path, text, what: "your post", exists }),
    );
    steps.focus();
  }

  const help = "Everyone can read this on the site. You can use Markdown, such as **bold**.";
  const fields = [labelled("Write", kind), labelled("Title", title), labelled("Text", body, help)];
  return [h("section", { class: "card" }, form("Prepare to send", prepare, fields), steps)];
}
