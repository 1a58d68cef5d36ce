// The board and the snakes, under the names that bots of the 2017 contest used.

/** @typedef {'Up' | 'Right' | 'Down' | 'Left'} Way */
/** @typedef {{x: number, y: number, direction: Way}} Place */

export const Direction = /** @type {const} */ ({ Up: 'Up', Right: 'Right', Down: 'Down', Left: 'Left' });

/** What the map holds where there is no snake. */
export const EMPTY = 0;

const steps = { Up: [0, -1], Right: [1, 0], Down: [0, 1], Left: [-1, 0] };
const opposites = { Up: 'Down', Right: 'Left', Down: 'Up', Left: 'Right' };

/** A cell and a direction. x grows to the right, and y downwards. */
export class Vector {
  /** @param {number} x @param {number} y @param {Way} direction */
  constructor(x, y, direction) {
    this.x = x;
    this.y = y;
    this.direction = direction;
  }

  /** Where one step straight on leads. */
  moveNew() {
    return this.moveNewDirection(this.direction);
  }

  /** Where one step that way leads. @param {Way} direction */
  moveNewDirection(direction) {
    const [dx, dy] = steps[direction];
    return new Vector(this.x + dx, this.y + dy, direction);
  }

  /** Whether that way is a half turn, which the host ignores. @param {Way} direction */
  isOpositeDirection(direction) {
    return direction === opposites[this.direction];
  }

  /** Whether this cell is on the board. @param {{topX: number, topY: number}} space */
  isValidInBounds(space) {
    return this.x >= 0 && this.x < space.topX && this.y >= 0 && this.y < space.topY;
  }
}

/** Its x, y and direction are its head's. The trail is its tail and each bend, and is empty on turn 1. */
export class Snake extends Vector {
  /** @param {Place & {id: number, length: number, ticks: number, trail: Place[]}} json */
  constructor({ id, x, y, direction, length, ticks, trail }) {
    super(x, y, direction);
    this.id = id;
    this.length = length;
    this.ticks = ticks;
    this.trail = trail.map((bend) => new Vector(bend.x, bend.y, bend.direction));
  }
}

/** The board: topX by topY cells, where map[x][y] is EMPTY or a snake's id. */
export class Space {
  EMPTY = EMPTY;

  /** @param {{topX: number, topY: number, step: number, map: number[][]}} json */
  constructor({ topX, topY, step, map }) {
    this.topX = topX;
    this.topY = topY;
    this.step = step;
    this.map = map;
  }
}
