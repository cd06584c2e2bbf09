// The atlas page. Its address holds the place, turn and layer, so that any view can be linked to.

import { button, capitalised, copy, fill, h } from "../dom.js";
import { placeDetails, turnDetails } from "./details.js";
import { legend } from "./legend.js";
import { searchBox } from "./search.js";
import { timeline } from "./timeline.js";
import { MapView } from "./view.js";
import { War } from "./war.js";

/** @import { Layer } from "./paint.js" */
/** @import { Place } from "./war.js" */

/** @type {Layer[]} */
const LAYERS = ["ownership", "industry", "fighting"];
const root = /** @type {HTMLElement} */ (document.getElementById("atlas"));

/** @param {War} war */
function start(war) {
  const view = new MapView(war, war.frame(war.lastTurn), (selected) => change({ selected }));
  const scene = view.scene;
  const time = timeline(war.turns, (turn) => change({ frame: war.frame(turn) }));
  const details = h("div", { "aria-live": "polite" });
  const key = h("div");
  const layers = h(
    "select",
    { "aria-label": "Layer", onchange: () => change({ layer: LAYERS[layers.selectedIndex] }) },
    LAYERS.map((name) => h("option", { value: name }, capitalised(name))),
  );
  const share = button("Copy link", async () => {
    const link = new URL(address(true), location.href).href;
    if (await copy(link)) share.textContent = "Copied";
    else prompt("Copy this link:", link);
  });

  /** @param {Place} place */
  function go(place) {
    view.frame([place]);
    change({ selected: place });
  }

  /** @param {boolean} pinned Whether to name the turn even if it is the newest. */
  function address(pinned) {
    const parts = new URLSearchParams();
    if (scene.selected) parts.set("place", scene.selected.id);
    if (pinned || scene.frame.turn !== war.lastTurn) parts.set("turn", String(scene.frame.turn));
    if (scene.layer !== LAYERS[0]) parts.set("layer", scene.layer);
    return `#${parts}`;
  }

  /** @param {Parameters<MapView["show"]>[0]} changes */
  function change(changes, remember = true) {
    view.show(changes.frame ? { ...changes, marks: {} } : changes);
    time.show(scene.frame.turn);
    layers.value = scene.layer;
    share.textContent = "Copy link";
    fill(details, scene.selected ? placeDetails(scene, scene.selected) : turnDetails(scene, go));
    fill(key, h("h3", {}, "Key"), legend(scene));
    if (scene.selected) details.after(key);
    else details.before(key);
    if (remember) history.replaceState(null, "", address(false));
    if (changes.frame && war.data.unveiled.includes(changes.frame.turn)) unveil(changes.frame.turn);
  }

  /** @param {number} turn */
  async function unveil(turn) {
    const forces = await (await fetch(`forces-${turn}.json`)).json();
    if (scene.frame.turn === turn) change({ marks: { forces } }, false);
  }

  function follow() {
    const asked = new URLSearchParams(location.hash.slice(1));
    const frame = war.frame(war.turns.find((n) => `${n}` === asked.get("turn")) ?? war.lastTurn);
    const selected = war.place(asked.get("place") ?? "");
    const layer = LAYERS.find((name) => name === asked.get("layer")) ?? LAYERS[0];
    const realm = view.everything.filter(({ id }) => frame.owners.get(id) === asked.get("faction"));
    change({ frame, selected, layer }, false);
    view.frame(selected ? [selected] : realm.length ? realm : war.mainland());
  }

  fill(
    root,
    h("div", { class: "atlas-tools" }, searchBox(war, go), layers, share),
    view.element,
    time.element,
    h("section", { class: "atlas-side", tabindex: 0, "aria-label": "Details" }, details, key),
  );
  addEventListener("hashchange", follow);
  follow();
}

try {
  start(new War(await (await fetch("atlas.json")).json()));
} catch (error) {
  fill(root, h("img", { class: "chart", src: "../map.png", alt: "The map" }));
  throw error;
}
