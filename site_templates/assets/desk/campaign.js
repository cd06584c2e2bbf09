// The campaign's public facts, as `workflow/desk.py` writes them.

import { fetchJson } from "./files.js";

/** @typedef {{name: string, shape: string, kind: string, choices: string[], required: boolean, default: string, about: string, shared: boolean}} Field */
/** @typedef {{verb: string, about: string, fields: Field[]}} Form */
/** @typedef {{name: string, colour: string, out: boolean, described: boolean, reports: number[], orders: string[]}} Faction */
/**
 * @typedef {object} Campaign
 * @property {number} format
 * @property {string} id
 * @property {string} name
 * @property {number} turn The open one.
 * @property {Record<number, number>} attempts By turn. A report on any other attempt is void.
 * @property {string} deadline
 * @property {boolean} locked
 * @property {boolean} ended
 * @property {{new: string, edit: string} | null} forge
 * @property {string[]} gmKeys
 * @property {{name: string, faction: string, login: string | null, key: string | null, discord: string | null}[]} seats
 * @property {Record<string, Faction>} factions
 * @property {string[]} posts The anchors of the open turn's.
 * @property {Form[]} forms
 */

export const STANDING = "standing";

/** @returns {Promise<Campaign>} */
export function fetchCampaign() {
  return fetchJson("campaign.json");
}

/** The keys that a faction's orders are sealed to. @param {Campaign} campaign @param {string} faction */
export function readers(campaign, faction) {
  const seats = campaign.seats.filter((seat) => seat.faction === faction);
  return [...campaign.gmKeys, ...seats.flatMap((seat) => seat.key ?? [])];
}

/** Why a faction can send no orders, if so. @param {Campaign} campaign @param {string} faction */
export function barred(campaign, faction) {
  if (campaign.ended) return "The war is over.";
  if (campaign.factions[faction].out) return "Your faction is out of the war.";
  return campaign.locked ? `Turn ${campaign.turn} is closed, and takes no more orders.` : "";
}

/** As in a file's name. @param {number} turn */
export function padded(turn) {
  return String(turn).padStart(4, "0");
}
