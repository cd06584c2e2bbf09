// Unpacking a menu, as `publish/packed_menu.py` writes it. A number stands for an entry of a table.

/** @import { Action, Cost, Offer, Roster } from "./menu.js" */
/** @typedef {number[]} Runs Of names: how many to skip and how many to take, by turns. */
/** @typedef {[actions: number, prices: number, bands: number]} Offers Each is one of `lists`. */
/** @typedef {{columns: string[], pieces: [spelling: string, place: number, row: (string | number)[], offers: Offers][]}} RosterData */
/**
 * @typedef {object} MenuData
 * @property {RosterData} units
 * @property {RosterData} worlds
 * @property {Offers} general
 * @property {Record<string, Runs>} words
 * @property {string[]} places The names are these, the rosters' spellings, and then `others`.
 * @property {string[]} others
 * @property {Action[]} actions An offer has twice its action's number, and one more if it follows.
 * @property {(Cost | null)[]} costs
 * @property {number[][]} prices Of costs.
 * @property {Runs[]} runs
 * @property {number[][]} bands Of runs.
 * @property {number[][]} lists
 * @property {[resource: string, available: number, asked: number][]} budget
 * @property {Cost} limits
 * @property {{tag: string, summary: string, cost: Cost, units: string[], rival: string}[]} ongoing
 * @property {Record<string, string>} standing
 * @property {Record<string, string>} spellings
 * @property {Record<string, string>} hints
 */

/** The target of an action that has none. */
export const NOWHERE = "";

/** @param {MenuData} data */
export function unpackMenu(data) {
  /** @param {RosterData["pieces"][0]} piece */
  const spellingOf = ([spelling, , row]) => spelling || String(row[0]);
  const spellings = [...data.units.pieces, ...data.worlds.pieces].map(spellingOf);
  const names = [...data.places, ...spellings, ...data.others];

  /** @param {Runs} runs */
  function named(runs) {
    let end = 0;
    return runs.flatMap((count, n) => {
      end += count;
      return n % 2 ? names.slice(end - count, end) : [];
    });
  }

  const runs = data.runs.map(named);
  const bands = data.bands.map((each) => (each.length ? each.map((n) => runs[n]) : [[NOWHERE]]));
  const prices = data.prices.map((each) => each.map((n) => data.costs[n]));

  /** @param {Offers} offers @returns {Offer[]} */
  function unpackOffers(offers) {
    const [actions, itsPrices, itsBands] = offers.map((n) => data.lists[n]);
    return actions.map((action, n) => ({
      action: data.actions[action >> 1],
      follows: action % 2 === 1,
      prices: prices[itsPrices[n]],
      bands: bands[itsBands[n]],
    }));
  }

  /** @param {RosterData} roster @returns {Roster} */
  const unpackRoster = ({ columns, pieces }) => ({
    columns,
    pieces: pieces.map((piece) => {
      const [, place, row, offers] = piece;
      return {
        spelling: spellingOf(piece),
        place: names[place],
        row,
        offers: unpackOffers(offers),
      };
    }),
  });

  const words = Object.entries(data.words).map(([name, each]) => [name, named(each).sort()]);
  return {
    units: unpackRoster(data.units),
    worlds: unpackRoster(data.worlds),
    general: unpackOffers(data.general),
    /** @type {Record<string, string[]>} */
    words: Object.fromEntries(words),
    targets: new Set(runs.flat()),
  };
}
