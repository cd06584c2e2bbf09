// What the atlas says beside the map: of a place, or else of the turn.

import { button, counted, h, swatch } from "../dom.js";

/** @import { Scene } from "./paint.js" */
/** @import { Place, Site, War } from "./war.js" */

/** @param {War} war @param {string | undefined} id */
function factionLink(war, id) {
  const { name, colour } = war.faction(id);
  const href = war.factions.has(id ?? "") && `../factions/${id}/`;
  return h("span", {}, swatch(colour), " ", href ? h("a", { href }, name) : name);
}

/** @param {{turn: number, page: string, title: string}} battle */
function battleLink({ turn, page, title }) {
  return h("a", { href: `../turns/${turn}/battles/#${page}` }, title || "An engagement");
}

/** @param {string} heading @param {HTMLElement[]} items */
function section(heading, items) {
  return items.length ? [h("h3", {}, heading), h("ul", {}, items)] : [];
}

/** @param {Scene} scene @param {Place} place */
export function placeDetails({ war, frame, marks }, place) {
  const cell = "outline" in place ? place : war.cells.get(place.cell);
  const here = cell?.sites ?? [/** @type {Site} */ (place)];
  const sites = here
    .filter((site) => frame.owners.has(site.id))
    .sort((a, b) => Number(b === place) - Number(a === place));
  const ids = new Set([cell?.id, ...here.map((site) => site.id)]);
  const troubles = frame.statuses.get(cell?.id ?? "");
  const worlds = sites.map((site) =>
    h(
      "li",
      {},
      h("b", {}, `${site.name} `),
      factionLink(war, frame.owners.get(site.id)),
      // Notes tell of the present.
      frame.turn === war.lastTurn && h("small", {}, site.note),
    ),
  );
  const history = here
    .flatMap((site) => war.history(site.id).map((each) => ({ site, ...each })))
    .filter(({ site, turn }) => turn > war.turns[0] || war.history(site.id).length > 1)
    .sort((a, b) => b.turn - a.turn)
    .map(({ site, turn, owner }) => {
      const when = turn > war.turns[0] ? `Turn ${turn}` : "At the start";
      const what = turn > war.turns[0] ? "passed to" : "was held by";
      return h("li", {}, `${when}: ${site.name} ${what} `, factionLink(war, owner));
    });
  const battles = war
    .battles()
    .filter((battle) => ids.has(battle.place))
    .map((battle) => h("li", {}, `Turn ${battle.turn}: `, battleLink(battle)));
  const forces = (marks.forces ?? [])
    .filter(([id]) => ids.has(id))
    .map(([, , , faction, label, note]) =>
      h("li", {}, factionLink(war, faction), `: ${label}`, h("small", {}, note)),
    );
  return [
    h("h2", {}, place.name),
    cell && cell !== place && h("p", {}, cell.name),
    troubles && h("p", {}, `This hex is ${troubles}.`),
    ...(worlds.length ? section("Worlds", worlds) : [h("p", {}, "There is no known world here.")]),
    ...section("Forces", forces),
    ...section("History", history),
    ...section("Battles", battles),
    worlds.length > 0 &&
      !history.length &&
      !battles.length &&
      h("p", {}, "The war has not come here."),
  ];
}

/** @param {Scene} scene @param {(place: Place) => void} go */
export function turnDetails({ war, frame }, go) {
  const { turn, battles, taken } = frame;
  if (turn === war.turns[0]) {
    return [h("h2", {}, "The eve of war"), h("p", {}, "Click the map to learn about a place.")];
  }
  const conquests = taken.flatMap((id) => {
    const site = war.sites.get(id);
    if (!site) return [];
    const name = button(site.name, () => go(site), { class: "plain" });
    return h("li", {}, name, " to ", factionLink(war, frame.owners.get(id)));
  });
  const news = `${counted(battles.length, "battle")}, and ${counted(taken.length, "world")} taken. `;
  return [
    h("h2", {}, `Turn ${turn}`),
    h("p", {}, news, h("a", { href: `../turns/${turn}/` }, "Read about it")),
    ...section("Conquests", conquests),
  ];
}
