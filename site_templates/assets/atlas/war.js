// The map and its history. Positions are in drawing units: 100 to the height of a cell.

/** @typedef {[id: string, name: string, x: number, y: number, cell: string, note: string]} SiteRow */
/** @typedef {[place: string, x: number, y: number, faction: string, label: string, note: string]} ForceRow */
/** @typedef {[place: string, page: string, title: string, attacker?: string]} BattleRow */
/** @typedef {"owners" | "ranks" | "industry" | "holders" | "statuses"} LayerName */
/** @typedef {{turn: number, battles: BattleRow[]} & Record<LayerName, Record<string, string | null>>} Changes */
/**
 * @typedef {object} Data
 * @property {Record<string, [name: string, colour: string]>} factions
 * @property {string[]} ranks
 * @property {Record<string, string[]>} insets
 * @property {[number, number][][]} shapes
 * @property {[id: string, x: number, y: number, shape: number][]} cells
 * @property {SiteRow[]} sites
 * @property {[number, number][]} links
 * @property {Changes[]} frames Each holds what differs from the one before.
 * @property {number[]} unveiled The turns that have a file of forces.
 */
/** @typedef {{id: string, name: string, x: number, y: number, cell: string, note: string}} Site */
/** @typedef {{id: string, name: string, x: number, y: number, outline: number[][], sites: Site[], beyond: (Cell | undefined)[]}} Cell */
/** @typedef {Site | Cell} Place */
/** @typedef {{turn: number, battles: BattleRow[], taken: string[]} & Record<LayerName, Map<string, string>>} Frame */

/** @type {LayerName[]} */
const LAYERS = ["owners", "ranks", "industry", "holders", "statuses"];
export const UNIT = 100;

export class War {
  /** @param {Data} data */
  constructor(data) {
    this.data = data;
    this.factions = new Map(Object.entries(data.factions));
    /** @type {Map<string, Cell>} */
    this.cells = new Map();
    for (const [id, x, y, shape] of data.cells) {
      const outline = data.shapes[shape].map(([dx, dy]) => [x + dx, y + dy]);
      this.cells.set(id, { id, name: `Hex ${id}`, x, y, outline, sites: [], beyond: [] });
    }
    joinCells([...this.cells.values()]);
    /** @type {Map<string, Site>} */
    this.sites = new Map();
    const sites = data.sites.map((row) => this.addSite(row));
    this.links = data.links.map(([a, b]) => [sites[a], sites[b]]);
    this.turns = data.frames.map((frame) => frame.turn);
    this.lastTurn = this.turns[this.turns.length - 1];
  }

  /** @param {SiteRow} row */
  addSite([id, name, x, y, cell, note]) {
    const site = { id, name, x, y, cell, note };
    this.sites.set(id, site);
    this.cells.get(cell)?.sites.push(site);
    return site;
  }

  /** @param {string} id */
  place(id) {
    return this.sites.get(id) ?? this.cells.get(id);
  }

  /** @param {string | undefined} id */
  faction(id) {
    const [name, colour] = this.factions.get(id ?? "") ?? [id ? "Unknown" : "No one", "#8A93A6"];
    return { name, colour };
  }

  /** The map after a turn. @param {number} turn @returns {Frame} */
  frame(turn) {
    const [owners, ranks, industry, holders, statuses] = LAYERS.map(() => new Map());
    const layers = { owners, ranks, industry, holders, statuses };
    const past = this.data.frames.filter((each) => each.turn <= turn);
    for (const changes of past) {
      for (const name of LAYERS) {
        for (const [id, value] of Object.entries(changes[name])) {
          if (value === null) layers[name].delete(id);
          else layers[name].set(id, value);
        }
      }
    }
    const last = past[past.length - 1];
    const taken = past.length > 1 ? Object.keys(last.owners).filter((id) => owners.get(id)) : [];
    return { turn, battles: last.battles, taken, ...layers };
  }

  /** The sites, without the few far ones that would leave the rest small. */
  mainland() {
    const sites = [...this.sites.values()];
    /** @param {number[]} numbers @param {number} share */
    const quantile = (numbers, share) =>
      numbers.sort((a, b) => a - b)[Math.floor(sites.length * share)];
    const [x, y] = [
      quantile(
        sites.map((site) => site.x),
        0.5,
      ),
      quantile(
        sites.map((site) => site.y),
        0.5,
      ),
    ];
    const distances = sites.map((site) => Math.hypot(site.x - x, site.y - y));
    const reach = 1.35 * quantile([...distances], 0.9);
    return sites.filter((_, n) => distances[n] <= reach);
  }

  /** Who has held a site, and from when. @param {string} id */
  history(id) {
    return this.data.frames
      .filter(({ owners }) => Object.hasOwn(owners, id) && owners[id] !== null)
      .map(({ turn, owners }) => ({ turn, owner: owners[id] ?? "" }));
  }

  /** Every battle, newest first. */
  battles() {
    return this.data.frames
      .flatMap(({ turn, battles }) =>
        battles.map(([place, page, title]) => ({ turn, place, page, title })),
      )
      .reverse();
  }
}

/** @param {{x: number, y: number}[]} points @param {number} margin */
export function bounds(points, margin) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points.length ? points : [{ x: 0, y: 0 }]) {
    box.left = Math.min(box.left, x - margin);
    box.top = Math.min(box.top, y - margin);
    box.right = Math.max(box.right, x + margin);
    box.bottom = Math.max(box.bottom, y + margin);
  }
  return box;
}

/** Tells each cell what lies beyond each of its edges. @param {Cell[]} cells */
function joinCells(cells) {
  const edges = new Map();
  for (const cell of cells) {
    cell.outline.forEach((from, n) => {
      const to = cell.outline[(n + 1) % cell.outline.length];
      const [other, side] = edges.get(`${to} ${from}`) ?? [];
      cell.beyond[n] = other;
      if (other) other.beyond[side] = cell;
      else edges.set(`${from} ${to}`, [cell, n]);
    });
  }
}
