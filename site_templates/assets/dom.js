// Making elements. Children are always text or elements, so no name can become markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, unknown>} [settings] Attributes, and listeners such as `onclick`.
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function h(tag, settings = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(settings)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {(Child | Child[])[]} children */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.flat().filter(Boolean)));
}

/**
 * Fills it again. The focus returns to whatever has the same `data-key`, or else to the element.
 * @param {HTMLElement} element @param {(Child | Child[])[]} children
 */
export function refill(element, ...children) {
  const had = element.contains(document.activeElement) && document.activeElement;
  fill(element, ...children);
  if (!had) return;
  const key = CSS.escape(had.getAttribute("data-key") ?? "");
  const same = element.querySelector(`[data-key="${key}"]:not(:disabled)`);
  (same instanceof HTMLElement ? same : element).focus({ preventScroll: true });
}

/** @param {string} text */
export function capitalised(text) {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** @param {string} label @param {() => unknown} onclick @param {Record<string, unknown>} [settings] */
export function button(label, onclick, settings = {}) {
  return h("button", { type: "button", onclick, ...settings }, label);
}

/** @param {string} colour */
export function swatch(colour) {
  const element = h("span", { class: "swatch" });
  element.style.background = colour;
  return element;
}

/** Without case, accents, spacing or punctuation. @param {string} text */
export function fold(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A moment in the reader's own time zone. @param {string} moment */
export function localTime(moment) {
  return new Date(moment).toLocaleString(undefined, {
    weekday: "short",
    day: "numeric",
    month: "long",
    year: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

/** Says whether it worked: a page that is not on https has no clipboard. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
