// What a faction may order, and at what price. `core/menu.py` explains each part.

import { fold } from "../dom.js";
import { NOWHERE, unpackMenu } from "./packing.js";
import { listOf, valueFor, verbOf } from "./sheet.js";

/** @import { Place, War } from "../atlas/war.js" */
/** @import { MenuData } from "./packing.js" */
/** @import { Order } from "./sheet.js" */
/** @typedef {Record<string, number>} Cost */
/** @typedef {{label: string, verb: string, piece_field: string, target_field: string, fixed: Record<string, string>, together: boolean, exclusive: boolean, times: string, free: string[]}} Action */
/** @typedef {{action: Action, prices: (Cost | null)[], bands: string[][], follows: boolean}} Offer */
/** @typedef {{spelling: string, place: string, row: (string | number)[], offers: Offer[]}} Piece */
/** @typedef {{columns: string[], pieces: Piece[]}} Roster */
/** @typedef {{pieces: Piece[], cost: Cost}} Party Those that one order takes. */

export class Menu {
  /** By the bands that hold it, each target's band. @type {Map<string[][], Map<string, number>>} */
  #bandsOf = new Map();
  /** By what an order calls it, each place. @type {Map<string, string>} */
  #places = new Map();
  /** Likewise, the targets that are no place. @type {Map<string, string[]>} */
  #words = new Map();
  /** @type {Map<string, Piece[]>} */
  #named = new Map();
  /** @type {WeakMap<Order, ReturnType<Menu["read"]>>} */
  #readings = new WeakMap();

  /** @param {MenuData} data @param {War} war */
  constructor(data, war) {
    this.data = data;
    this.war = war;
    const { units, worlds, general, words, targets } = unpackMenu(data);
    this.units = units;
    this.worlds = worlds;
    this.vocabularies = words;
    /** Stands in for a unit or world, in offers that need none. @type {Piece} */
    this.realm = { spelling: "", place: "", row: [], offers: general };
    for (const piece of [...this.units.pieces, ...this.worlds.pieces]) {
      this.#named.set(fold(piece.spelling), [...this.called(piece.spelling), piece]);
    }
    for (const id of [...war.cells.keys(), ...war.sites.keys()]) {
      this.#places.set(fold(this.spelling(id)), id);
    }
    for (const word of targets) {
      if (war.place(word)) continue;
      this.#words.set(fold(word), [...(this.#words.get(fold(word)) ?? []), word]);
    }
  }

  /** What an order calls a target. @param {string} target */
  spelling(target) {
    const { spellings } = this.data;
    if (Object.hasOwn(spellings, target)) return spellings[target];
    return this.war.sites.get(target)?.name ?? target;
  }

  /** A unit and a world may share a name. @param {string} name */
  called(name) {
    return this.#named.get(fold(name)) ?? [];
  }

  /** The words that a form suggests. @param {string} verb @param {string} field */
  suggestions(verb, field) {
    const name = this.data.hints[`${verb}.${field}`] ?? this.data.hints[field];
    if (name === "units" || name === "worlds") return this[name].pieces.map((p) => p.spelling);
    if (name === "places") return [...this.war.sites.keys()].map((id) => this.spelling(id)).sort();
    return this.vocabularies[name] ?? [];
  }

  /** The pieces that can take each action. @param {Piece[]} pieces */
  actions(pieces) {
    /** @type {Map<Action, Set<Piece>>} */
    const able = new Map(this.data.actions.map((action) => [action, new Set()]));
    for (const piece of pieces) for (const { action } of piece.offers) able.get(action)?.add(piece);
    return [...able].filter(([, each]) => each.size);
  }

  /** Everything that at least one of them can be aimed at. @param {Action} action @param {Piece[]} pieces */
  targets(action, pieces) {
    const offers = new Set(pieces.flatMap((piece) => piece.offers));
    const bands = [...offers]
      .filter((offer) => offer.action === action && !offer.follows)
      .flatMap((offer) => offer.bands.filter((_, n) => offer.prices[n]));
    return [...new Set([...new Set(bands)].flat())];
  }

  /** Those that can go, parted into orders. @param {Action} action @param {Piece[]} pieces @param {string} target @returns {Party[]} */
  parties(action, pieces, target) {
    /** @type {Map<unknown, Party & {isLed: boolean}>} */
    const parties = new Map();
    for (const piece of pieces) {
      const { price, follows } = this.#quote(action, piece, target) ?? {};
      if (!price) continue;
      const key = action.together ? piece.place : piece;
      const party = parties.get(key) ?? { pieces: [], cost: {}, isLed: false };
      party.pieces.push(piece);
      add(party.cost, price);
      party.isLed ||= !follows;
      parties.set(key, party);
    }
    return [...parties.values()].filter((party) => party.isLed);
  }

  /** @param {Action} action @param {Piece[]} pieces @param {string} target @param {number} times @returns {Order} */
  order(action, pieces, target, times) {
    /** @type {Order} */
    const order = { [action.verb]: "" };
    if (action.target_field) order[action.target_field] = this.spelling(target);
    if (action.piece_field) order[action.piece_field] = valueFor(pieces.map((p) => p.spelling));
    if (action.times && times !== 1) order[action.times] = String(times);
    return { ...order, ...action.fixed };
  }

  /**
   * What an order is, however it was written. It has a cost only if the menu could have made it.
   * @param {Order} order
   * @returns {{action?: Action, pieces: Piece[], target?: Place, cost?: Cost}}
   */
  read(order) {
    let reading = this.#readings.get(order);
    if (!reading) {
      const readings = this.data.actions
        .filter((action) => action.verb === verbOf(order))
        .map((action) => this.#readAs(action, order));
      const fitting = readings.filter((each) => each.pieces.length).sort((a, b) => b.fit - a.fit);
      reading = readings.find((each) => each.cost) ?? fitting[0] ?? { pieces: [] };
      this.#readings.set(order, reading);
    }
    return reading;
  }

  /** @param {Action} action @param {Order} order */
  #readAs(action, order) {
    const { piece_field, target_field, fixed, times, free } = action;
    const names = listOf(order[piece_field]);
    const pieces = names.flatMap((name) => {
      const namesakes = this.called(name);
      return namesakes.find((p) => p.offers.some((o) => o.action === action)) ?? namesakes[0] ?? [];
    });
    const written = fold(String(order[target_field] ?? NOWHERE));
    const id = this.#places.get(written) ?? NOWHERE;
    const same = Object.keys(fixed).filter((key) => fold(String(order[key])) === fold(fixed[key]));
    const known = [piece_field, target_field, times, ...same, ...free];
    const count = Number(order[times] ?? 1);
    const isOffered =
      same.length === Object.keys(fixed).length &&
      Object.keys(order).every((key) => known.includes(key)) &&
      Number.isInteger(count) &&
      count > 0;
    const takers = piece_field ? pieces : [this.realm];
    let cost;
    if (isOffered && pieces.length === names.length) {
      const [party] = [id, ...(this.#words.get(written) ?? [])].flatMap((target) =>
        this.parties(action, takers, target),
      );
      if (party?.pieces.length === takers.length) cost = add({}, party.cost, count);
    }
    const fit = same.length + Number(Boolean(id));
    return { action, pieces, target: this.war.place(id), cost, fit };
  }

  /** @param {Action} action @param {Piece} piece @param {string} target */
  #quote(action, piece, target) {
    for (const { action: its, bands, prices, follows } of piece.offers) {
      if (its !== action) continue;
      const index =
        this.#bandsOf.get(bands) ?? new Map(bands.flatMap((band, n) => band.map((id) => [id, n])));
      this.#bandsOf.set(bands, index);
      const price = prices[index.get(target) ?? -1];
      if (price) return { price, follows };
    }
  }
}

/** Adds to `sum`, and returns it. @param {Cost} sum @param {Cost} cost */
export function add(sum, cost, times = 1) {
  for (const [name, amount] of Object.entries(cost)) {
    // Prices are decimals, which binary fractions only come near.
    sum[name] = Math.round(((sum[name] ?? 0) + amount * times) * 1e6) / 1e6;
  }
  return sum;
}
