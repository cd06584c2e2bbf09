// One player's key, and the reports and merged orders that it opens.

import { fold } from "../dom.js";
import { unzipSync } from "../vendor/zip.js";
import { fetchCampaign } from "./campaign.js";
import { decode, fetchBytes } from "./files.js";
import { Fault } from "./say.js";
import { unseal, unsealText } from "./sealing.js";
import { readSheet } from "./sheet.js";
import { stampOf } from "./stamps.js";

/** @import { ForceRow, SiteRow } from "../atlas/war.js" */
/** @import { Campaign } from "./campaign.js" */
/** @import { MenuData } from "./packing.js" */
/** @import { Key } from "./sealing.js" */
/** @import { Sheet } from "./sheet.js" */
/**
 * @typedef {object} Report `desk.json`, as `publish/desk.py` writes it, and the page beside it.
 * @property {number} format
 * @property {string} campaign
 * @property {string} faction
 * @property {number} turn The turn reported on.
 * @property {number} attempt
 * @property {string} password
 * @property {[site: SiteRow, owner: string, rank: number][]} sites
 * @property {ForceRow[]} forces
 * @property {MenuData} menu
 * @property {string} page
 */

const [DATA, PAGE] = ["desk.json", "report.html"];
const MOST_UNPACKED = 128 * 1024 * 1024;

export class Seat {
  /** @param {Campaign} campaign @param {Key} key @param {string} faction */
  constructor(campaign, key, faction) {
    this.campaign = campaign;
    this.key = key;
    this.faction = faction;
  }

  get facts() {
    return this.campaign.factions[this.faction];
  }

  /** @param {number} turn */
  async report(turn) {
    const sealed = await fetchBytes(`reports/${this.faction}/${turn}.age`);
    return this.open(sealed, `The report on turn ${turn}`);
  }

  /** @param {Uint8Array} sealed @param {string} what @returns {Promise<Report>} */
  async open(sealed, what) {
    const report = unpack(await unseal(sealed, this.key, what), what);
    const { id, format, attempts } = this.campaign;
    if (report.campaign !== id) throw new Fault(`${what} is from another campaign.`);
    if (report.faction !== this.faction) throw new Fault(`${what} is another faction’s.`);
    if (report.format > format || !(report.turn in attempts)) {
      throw new Fault(`${what} does not fit this site’s turn. Reload the page in a few minutes.`);
    }
    if (report.attempt !== attempts[report.turn]) {
      throw new Fault(`${what} is void, because the GM rolled that turn back.`);
    }
    return report;
  }

  /** The campaign and the report as they are now, since a tab may stay open for days. @param {Report} report */
  async refreshed(report) {
    const now = await fetchCampaign();
    if (now.turn !== report.turn + 1 || now.attempts[report.turn] !== report.attempt) {
      throw new Fault(
        `These orders are for turn ${report.turn + 1}, but the war has moved on since you opened ` +
          "the desk. To keep them, save them from the YAML tab. Then reload the page.",
      );
    }
    this.campaign = now;
    return this.facts.reports.includes(report.turn) ? this.report(report.turn) : report;
  }

  /** Those that would count now. @param {Report} report */
  async mergedOrders(report) {
    /** @type {{stamp: string, sheet: Sheet} | undefined} */
    let newest;
    for (const [number, name] of this.facts.orders.entries()) {
      const sealed = await fetchBytes(`orders/${this.faction}/${number}.age`);
      try {
        const text = await unsealText(sealed, this.key, name);
        const [stamp, sheet] = [stampOf(text, name), readSheet(text, this.campaign.forms)];
        const isOurs = fold(sheet.header.password ?? "") === fold(report.password);
        if (isOurs && stamp !== undefined && stamp >= (newest?.stamp ?? ""))
          newest = { stamp, sheet };
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
      }
    }
    return newest;
  }
}

/** @param {Uint8Array} archive @param {string} what @returns {Report} */
function unpack(archive, what) {
  try {
    const files = unzipSync(archive, {
      filter: (file) => [DATA, PAGE].includes(file.name) && file.originalSize < MOST_UNPACKED,
    });
    return { ...JSON.parse(decode(files[DATA])), page: decode(files[PAGE]) };
  } catch {
    throw new Fault(`${what} opens, but holds no report that the desk can read.`);
  }
}
