// Which units or worlds the player has chosen. They are of one roster at a time.

/** @import { Piece, Roster } from "./menu.js" */

export class Choice {
  /** @type {Set<Piece>} */
  pieces = new Set();
  /** @type {Roster | undefined} */
  #roster;
  /** @type {(() => void)[]} */
  watchers = [];

  /** @param {Roster} roster @param {Piece[]} pieces @param {boolean} isChosen */
  set(roster, pieces, isChosen) {
    if (roster !== this.#roster) this.pieces.clear();
    this.#roster = roster;
    for (const piece of pieces) this.pieces[isChosen ? "add" : "delete"](piece);
    for (const watcher of this.watchers) watcher();
  }

  clear() {
    if (this.#roster) this.set(this.#roster, [...this.pieces], false);
  }
}
