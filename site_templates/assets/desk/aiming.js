// Choosing the target of an action: on the map, or from a list with prices.

import { button, counted, fill, fold, h } from "../dom.js";
import { priceTag } from "./budget.js";
import { labelled } from "./controls.js";
import { titleOf } from "./fields.js";
import { add } from "./menu.js";
import { NOWHERE } from "./packing.js";

/** @import { Place } from "../atlas/war.js" */
/** @import { Action, Menu, Piece } from "./menu.js" */

const LISTED = 40;

export class Aiming {
  #times = h("input", { type: "number", min: 1, value: 1, oninput: () => this.#list() });
  #filter = h("input", { type: "search", oninput: () => this.#list() });
  #found = h("div", { class: "targets" });

  /**
   * @param {Menu} menu @param {Action} action @param {Piece[]} pieces
   * @param {Place | undefined} near Targets are listed by their distance from it.
   * @param {(target: string, times: number) => void} onAim
   */
  constructor(menu, action, pieces, near, onAim) {
    this.menu = menu;
    this.action = action;
    this.pieces = pieces;
    this.onAim = onAim;
    /** @param {Place | undefined} place */
    const distance = (place) =>
      place && near ? Math.hypot(place.x - near.x, place.y - near.y) : 0;
    this.targets = menu
      .targets(action, pieces)
      .map((id) => ({ id, place: menu.war.place(id), key: fold(menu.spelling(id)) }))
      .sort((a, b) => distance(a.place) - distance(b.place));
    this.places = this.targets.flatMap((target) => target.place ?? []);
    this.#list();
  }

  parts() {
    const onMap = this.places.length > 0 && "Click a ringed place on the map, or choose one here.";
    return [
      h("p", {}, this.targets.length ? onMap : "They cannot do this without other units."),
      this.action.times && labelled(titleOf(this.action.times), this.#times),
      this.targets.length > 8 && labelled("Find a target", this.#filter),
      this.#found,
    ];
  }

  /** Says whether it is a target, or the hex of one. @param {Place | undefined} place */
  pick(place) {
    const cell = place && "cell" in place && this.menu.war.cells.get(place.cell);
    const target = [place, cell].find((each) => each && this.places.includes(each));
    if (target) this.onAim(target.id, this.#count());
    return Boolean(target);
  }

  #count() {
    return Math.max(1, Math.floor(Number(this.#times.value)) || 1);
  }

  #list() {
    const typed = fold(this.#filter.value);
    const matching = this.targets.filter(({ key }) => key.includes(typed));
    const more = matching.length - LISTED;
    fill(
      this.#found,
      matching.slice(0, LISTED).map(({ id, place }) => this.#button(id, place)),
      more > 0 && h("small", {}, `${counted(more, "other")}: type a name to find one.`),
      typed && !matching.length && h("small", {}, "Nothing of that name is within reach."),
    );
  }

  /** @param {string} id @param {Place | undefined} place */
  #button(id, place) {
    const { menu, pieces } = this;
    const parties = menu.parties(this.action, pieces, id);
    const cost = parties.reduce((sum, party) => add(sum, party.cost, this.#count()), {});
    const going = parties.flatMap((party) => party.pieces).length;
    const some = going < pieces.length ? `${going} of ${pieces.length}, ` : "";
    const name =
      id === NOWHERE
        ? "Give the order"
        : place && "outline" in place
          ? place.name
          : menu.spelling(id);
    const choice = button(`${name} `, () => this.onAim(id, this.#count()));
    choice.append(h("small", {}, some + priceTag(menu, cost)));
    return choice;
  }
}
