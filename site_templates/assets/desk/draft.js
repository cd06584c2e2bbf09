// The orders being written. Each change can be undone, and is kept in the browser, sealed.

import { Fault, say } from "./say.js";
import { seal, unsealText } from "./sealing.js";
import { listOf, valueFor, writeSheet } from "./sheet.js";
import { stored } from "./storage.js";

/** @import { Menu } from "./menu.js" */
/** @import { Report, Seat } from "./seat.js" */
/** @import { Order } from "./sheet.js" */
/**
 * @typedef {object} State
 * @property {Order[]} orders
 * @property {Order} standing Those that are to change.
 * @property {string} unread Typed YAML that cannot be read yet.
 * @property {string | null} seen The stamp of the newest sent orders that it takes account of.
 * @property {string} sealed The text that was last sealed, which a check's lines refer to.
 * @property {{title: string, text: string}} post
 */

export class Draft {
  /** @type {State} */
  state = {
    orders: [],
    standing: {},
    unread: "",
    seen: null,
    sealed: "",
    post: { title: "", text: "" },
  };
  /** @type {Partial<State>[]} */
  #past = [];
  /** @type {(() => void)[]} */
  #watchers = [];
  #saving = Promise.resolve();
  #unsaved = 0;
  #store;

  /** @param {Seat} seat @param {Report} report */
  constructor(seat, report) {
    this.seat = seat;
    this.report = report;
    this.#store = stored(seat.campaign.id, seat.key.public, seat.faction);
    addEventListener("beforeunload", (event) => this.#unsaved && event.preventDefault());
  }

  /** Takes up what was kept, if it is for this turn. */
  async restore() {
    try {
      const kept = JSON.parse(
        await unsealText(this.#store.get() ?? "", this.seat.key, "The draft"),
      );
      if (kept.turn === this.report.turn) this.state = kept.state;
      else this.state.post = kept.state.post;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
    }
  }

  /** Calls it now, and after each change. @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  /** Changes the orders. @param {Partial<State>} changes */
  change(changes) {
    const { orders, standing } = this.state;
    this.#past.push({ orders, standing });
    this.note(changes);
  }

  /** A change that `undo` passes over. @param {Partial<State>} changes */
  note(changes) {
    this.state = { ...this.state, ...changes };
    this.#save();
    for (const watcher of this.#watchers) watcher();
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  undo() {
    this.note(this.#past.pop() ?? {});
  }

  /** Adds orders, and takes their units out of earlier ones that would clash. @param {Menu} menu @param {Order[]} given */
  give(menu, given) {
    /** @param {Order} order */
    const claimed = (order) => (menu.read(order).action?.exclusive ? menu.read(order).pieces : []);
    const taken = new Set(given.flatMap(claimed));
    const earlier = this.state.orders.flatMap((order) => {
      if (!claimed(order).some((piece) => taken.has(piece))) return [order];
      const field = menu.read(order).action?.piece_field ?? "";
      const left = listOf(order[field]).filter(
        (name) => !menu.called(name).some((p) => taken.has(p)),
      );
      return left.length ? [{ ...order, [field]: valueFor(left) }] : [];
    });
    this.change({ orders: [...earlier, ...given] });
  }

  text() {
    const { campaign, faction, turn, password } = this.report;
    const header = { campaign, faction, turn: String(turn + 1), password };
    return writeSheet({ header, ...this.state });
  }

  #save() {
    const state = this.state;
    this.#unsaved += 1;
    this.#saving = this.#saving.then(async () => {
      if (state === this.state) {
        const text = JSON.stringify({ turn: this.report.turn, state });
        if (!this.#store.set(await seal(text, [this.seat.key.public]))) {
          say("This browser will not keep your draft. Save it from the YAML tab.", true);
        }
      }
      this.#unsaved -= 1;
    });
  }
}
