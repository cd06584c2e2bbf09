// The panel beside the map: what is chosen, and what it can be told to do.

import { button, counted, h, refill } from "../dom.js";
import { Aiming } from "./aiming.js";
import { STANDING } from "./campaign.js";
import { dropDown } from "./controls.js";
import { titleOf } from "./fields.js";
import { editOrder } from "./forms.js";
import { say } from "./say.js";
import { valueFor } from "./sheet.js";

/** @import { Place } from "../atlas/war.js" */
/** @import { Form } from "./campaign.js" */
/** @import { Chart } from "./chart.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Action, Menu, Piece, Roster } from "./menu.js" */

export class Command {
  element = h("section", { class: "card command", tabindex: -1, "aria-label": "Give an order" });
  /** @type {Place | undefined} */
  #place;
  /** @type {Aiming | undefined} */
  #aiming;

  /** @param {Menu} menu @param {Chart} chart @param {Choice} choice @param {Draft} draft */
  constructor(menu, chart, choice, draft) {
    this.menu = menu;
    this.chart = chart;
    this.choice = choice;
    this.draft = draft;
    choice.watchers.push(() => this.stopAiming());
    this.stopAiming();
  }

  /** A click on the map. @param {Place | undefined} place */
  pick(place) {
    if (this.#aiming?.places.length) {
      if (!this.#aiming.pick(place))
        say("That is out of reach. Choose a ringed place, or go back.");
      return;
    }
    this.#place = place;
    this.stopAiming();
  }

  stopAiming() {
    this.#aiming = undefined;
    this.chart.mark({ rings: [] });
    const [pieces, place] = [[...this.choice.pieces], this.#place];
    const details = this.chart.select(place);
    const names = pieces
      .slice(0, 3)
      .map((piece) => piece.spelling)
      .join(", ");
    refill(
      this.element,
      h("h2", {}, place?.name ?? "Give an order"),
      !place &&
        !pieces.length &&
        h("p", {}, "Click one of your forces or worlds on the map, or tick some in the table."),
      place && this.#here(place, this.menu.units, "Your units here"),
      place && this.#here(place, this.menu.worlds, "Your worlds here"),
      pieces.length > 0 && [
        h(
          "h3",
          {},
          `Orders for ${names}${pieces[3] ? ` and ${counted(pieces.length - 3, "other")}` : ""}`,
        ),
        this.#actions(pieces),
        button("Clear the choice", () => this.choice.clear(), { class: "plain" }),
      ],
      !pieces.length &&
        this.menu.realm.offers.length > 0 && [
          h("h3", {}, "Orders that need no unit"),
          this.#actions([this.menu.realm]),
        ],
      this.#others(pieces),
      place &&
        h(
          "details",
          { open: !pieces.length },
          h("summary", {}, "What you know of it"),
          details.slice(1),
        ),
    );
  }

  /** What the faction has in a place, or in its hex. @param {Place} place @param {Roster} roster @param {string} title */
  #here(place, roster, title) {
    const cell = "outline" in place ? place : this.menu.war.cells.get(place.cell);
    const ids = [place.id, cell?.id, ...(cell?.sites ?? []).map((site) => site.id)];
    const pieces = roster.pieces.filter((piece) => ids.includes(piece.place));
    /** @param {string} label @param {Piece[]} some @param {string} [note] */
    const tick = (label, some, note) => {
      const checked = some.every((piece) => this.choice.pieces.has(piece));
      const onchange = () => this.choice.set(roster, some, !checked);
      const box = h("input", { type: "checkbox", checked, onchange, "data-key": title + label });
      return h("label", {}, box, ` ${label} `, h("small", {}, note));
    };
    const each = pieces.map((piece) => tick(piece.spelling, [piece], summary(roster, piece)));
    const all = pieces.length > 1 && tick("All of them", pieces);
    return pieces.length > 0 && h("fieldset", {}, h("legend", {}, title), h("div", {}, all, each));
  }

  /** @param {Piece[]} pieces */
  #actions(pieces) {
    const buttons = this.menu.actions(pieces).map(([action, able]) => {
      const made = button(action.label, () => this.#aim(action, pieces));
      if (able.size < pieces.length)
        made.append(h("small", {}, ` ${able.size} of ${pieces.length}`));
      return made;
    });
    return h("p", { class: "buttons" }, buttons.length ? buttons : "Use a form for these.");
  }

  /** Every kind of order, through its form. @param {Piece[]} pieces */
  #others(pieces) {
    const forms = this.draft.seat.campaign.forms.filter((form) => form.verb !== STANDING);
    const verbs = forms.map(({ verb }) => [verb, titleOf(verb)]).sort();
    const kind = dropDown(verbs, { "aria-label": "Kind of order", "data-key": "kind" });
    const open = () => {
      const form = /** @type {Form} */ (forms.find(({ verb }) => verb === kind.value));
      const names = pieces.map((piece) => piece.spelling);
      const takes = form.fields.find(
        ({ name, shape }) =>
          (names.length === 1 || shape === "list") &&
          this.menu.suggestions(form.verb, name).includes(names[0]),
      );
      editOrder(form, this.menu, takes ? { [takes.name]: valueFor(names) } : {}, (order) => {
        this.draft.give(this.menu, [order]);
        say("The order is in your list.");
      });
    };
    const opener = button("Open its form", open, { "data-key": "form" });
    return [h("h3", {}, "Any other order"), h("p", { class: "buttons" }, kind, opener)];
  }

  /** @param {Action} action @param {Piece[]} pieces */
  #aim(action, pieces) {
    const { menu, chart } = this;
    const from = pieces.flatMap((piece) => menu.war.place(piece.place) ?? []);
    const aiming = new Aiming(menu, action, pieces, from[0] ?? this.#place, (target, times) => {
      const parties = menu.parties(action, pieces, target);
      this.draft.give(
        menu,
        parties.map((party) => menu.order(action, party.pieces, target, times)),
      );
      const left = pieces.length - parties.flatMap((party) => party.pieces).length;
      const note = left ? ` It leaves out ${left} that cannot do this.` : "";
      say(`“${action.label}” is in your list.${note}`);
      this.choice.clear();
      this.stopAiming();
    });
    this.#aiming = aiming;
    chart.mark({ rings: aiming.places });
    if (from.length && aiming.places.length)
      chart.view.frame([...from, ...aiming.places.slice(0, 60)]);
    if (aiming.places.length) chart.element.scrollIntoView({ block: "nearest" });
    const back = button("Back", () => this.stopAiming());
    refill(this.element, h("h2", {}, action.label), aiming.parts(), h("p", {}, back));
  }
}

/** Its first few columns. A bare number is given its heading. @param {Roster} roster @param {Piece} piece */
function summary({ columns }, { row }) {
  const parts = row.map((value, n) =>
    /^[\d.]+$/.test(`${value}`) ? `${columns[n]} ${value}` : value,
  );
  return parts.slice(1, 4).filter(Boolean).join(" · ");
}
