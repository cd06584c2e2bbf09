// Files on the player's own device, and on this site.

import { h } from "../dom.js";
import { attempt, Fault } from "./say.js";

const MOST_BYTES = 32 * 1024 * 1024;

/** @param {string} name @param {string} text */
export function download(name, text) {
  // As text/plain, a phone would add .txt to its name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} label @param {(bytes: Uint8Array) => unknown} onFile */
export function picker(label, onFile, isMain = false) {
  const onchange = () =>
    attempt(async () => {
      const [file] = input.files ?? [];
      input.value = "";
      if (!file) return;
      if (file.size > MOST_BYTES) throw new Fault(`${file.name} is far too large to be that file.`);
      await onFile(new Uint8Array(await file.arrayBuffer()));
    });
  const input = h("input", { type: "file", class: "unseen", onchange });
  return h("label", { class: isMain ? "button main" : "button" }, label, input);
}

/** As Notepad may have saved it. @param {Uint8Array} bytes */
export function decode(bytes) {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Never from a stale cache, since a turn may just have been resolved. @param {string} path */
export async function fetchBytes(path) {
  const response = await fetch(path, { cache: "no-cache" }).catch(() => undefined);
  if (!response?.ok)
    throw new Fault("The site did not answer. Check your connection, and try again.");
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {string} path */
export async function fetchJson(path) {
  return JSON.parse(decode(await fetchBytes(path)));
}
