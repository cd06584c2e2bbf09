// The shapes of the realms after one turn.

/** @import { Cell, Frame, War } from "./war.js" */
/** @typedef {{x: number, y: number, depth: number}} Anchor */
/** @typedef {{owner: string, area: Path2D, anchors: Anchor[]}} Realm */

/** @param {War} war @param {Frame} frame */
export function outlineRealms(war, { holders, owners, statuses }) {
  /** @type {Map<string, Realm>} */
  const realms = new Map();
  /** @param {string} owner */
  const realmOf = (owner) => {
    const realm = realms.get(owner) ?? { owner, area: new Path2D(), anchors: [] };
    realms.set(owner, realm);
    return realm;
  };
  const borders = new Path2D();
  const troubled = new Path2D();
  /** How many steps each cell is from its realm's border. @type {Map<Cell, number>} */
  const depths = new Map();
  for (const cell of war.cells.values()) {
    const owner = holders.get(cell.id) ?? "";
    trace(realmOf(owner).area, cell.outline);
    if (statuses.has(cell.id)) trace(troubled, cell.outline);
    cell.beyond.forEach((other, n) => {
      if (!owner || (other && holders.get(other.id) === owner)) return;
      const [from, to] = [cell.outline[n], cell.outline[(n + 1) % cell.outline.length]];
      borders.moveTo(from[0], from[1]);
      borders.lineTo(to[0], to[1]);
      depths.set(cell, 1);
    });
  }
  for (const [cell, depth] of depths) {
    const owner = holders.get(cell.id) ?? "";
    realmOf(owner).anchors.push({ x: cell.x, y: cell.y, depth });
    for (const other of cell.beyond) {
      if (other && !depths.has(other) && holders.get(other.id) === owner) {
        depths.set(other, depth + 1);
      }
    }
  }
  for (const { id, x, y } of war.cells.size ? [] : war.sites.values()) {
    const owner = owners.get(id);
    if (owner) realmOf(owner).anchors.push({ x, y, depth: 1 });
  }
  const largestFirst = [...realms.values()].sort((a, b) => b.anchors.length - a.anchors.length);
  return { realms: largestFirst, borders, troubled };
}

/** @param {Path2D} path @param {number[][]} outline */
export function trace(path, outline) {
  // closePath takes time in proportion to all that the path holds.
  const [x, y] = outline[outline.length - 1];
  path.moveTo(x, y);
  for (const corner of outline) path.lineTo(corner[0], corner[1]);
  return path;
}
