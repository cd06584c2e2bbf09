// Writing on the map, in pixels, so that no label covers another.

export const SPACE = "#0c111d";
const SQUARE = 64;

export class Labels {
  /** @type {Map<number, number[][]>} */
  #taken = new Map();

  /** @param {CanvasRenderingContext2D} pen @param {number} width @param {number} height */
  constructor(pen, width, height) {
    this.pen = pen;
    this.width = width;
    this.height = height;
  }

  /** @param {number} x @param {number} y @param {number} across @param {number} [down] Half sizes. */
  reserve(x, y, across, down = across) {
    const box = [x - across, y - down, x + across, y + down];
    for (const square of squares(box)) {
      const boxes = this.#taken.get(square);
      if (boxes) boxes.push(box);
      else this.#taken.set(square, [box]);
    }
  }

  /** Takes the first of `spots` that has room. @param {number[][]} spots @param {number} across @param {number} down */
  claim(spots, across, down) {
    const spot = spots.find(([x, y]) => this.#isFree([x - across, y - down, x + across, y + down]));
    if (spot) this.reserve(spot[0], spot[1], across, down);
    return spot;
  }

  /**
   * @param {string[]} lines
   * @param {{size: number, bold?: boolean, colour?: string}} style
   * @param {(across: number, down: number) => number[][]} spots Given half its size.
   */
  write(lines, { size, bold, colour = "#f2f4fa" }, spots) {
    const pen = this.pen;
    const leading = size * 1.2;
    pen.font = `${bold ? "bold " : ""}${size}px sans-serif`;
    const across = Math.max(...lines.map((line) => pen.measureText(line).width)) / 2 + 2;
    const down = (lines.length * leading) / 2;
    const spot = this.claim(spots(across, down), across, down);
    if (!spot) return false;
    Object.assign(pen, { fillStyle: colour, strokeStyle: `${SPACE}c0`, lineWidth: 3 });
    lines.forEach((line, n) => {
      const y = spot[1] - down + leading * (n + 0.5);
      pen.strokeText(line, spot[0], y);
      pen.fillText(line, spot[0], y);
    });
    return true;
  }

  /** @param {number[]} box */
  #isFree(box) {
    const [left, top, right, bottom] = box;
    if (left < 0 || top < 0 || right > this.width || bottom > this.height) return false;
    return squares(box).every((square) =>
      (this.#taken.get(square) ?? []).every(
        (other) => left >= other[2] || other[0] >= right || top >= other[3] || other[1] >= bottom,
      ),
    );
  }
}

/** The spots around a symbol. @param {number} x @param {number} y @param {number} gap */
export function beside(x, y, gap) {
  return (/** @type {number} */ across, /** @type {number} */ down) => [
    [x, y + gap + down],
    [x, y - gap - down],
    [x + gap + across, y],
    [x - gap - across, y],
  ];
}

/** @param {number[]} box */
function squares(box) {
  const [left, top, right, bottom] = box.map((edge) => Math.floor(edge / SQUARE));
  const found = [];
  for (let x = left; x <= right; x++) for (let y = top; y <= bottom; y++) found.push(x * 1000 + y);
  return found;
}
