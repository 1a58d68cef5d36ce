// The board and the snakes, under the names that bots of the 2017 contest used.

export enum Direction {
  Up = 'Up',
  Right = 'Right',
  Down = 'Down',
  Left = 'Left',
}

/** What the map holds where there is no snake. */
export const EMPTY = 0;

const steps = { Up: [0, -1], Right: [1, 0], Down: [0, 1], Left: [-1, 0] };
const opposites = { Up: 'Down', Right: 'Left', Down: 'Up', Left: 'Right' };

/** A cell and a direction. x grows to the right, and y downwards. */
export class Vector {
  constructor(
    public x: number,
    public y: number,
    public direction: Direction,
  ) {}

  /** Where one step straight on leads. */
  moveNew(): Vector {
    return this.moveNewDirection(this.direction);
  }

  /** Where one step that way leads. */
  moveNewDirection(direction: Direction): Vector {
    const [dx, dy] = steps[direction];
    return new Vector(this.x + dx, this.y + dy, direction);
  }

  /** Whether that way is a half turn, which the host ignores. */
  isOpositeDirection(direction: Direction): boolean {
    return direction === opposites[this.direction];
  }

  /** Whether this cell is on the board. */
  isValidInBounds(space: Space): boolean {
    return this.x >= 0 && this.x < space.topX && this.y >= 0 && this.y < space.topY;
  }
}

/** Its x, y and direction are its head's. The trail is its tail and each bend, and is empty on turn 1. */
export class Snake extends Vector {
  id: number;
  length: number;
  ticks: number;
  trail: Vector[];

  constructor(json: Snake) {
    super(json.x, json.y, json.direction);
    this.id = json.id;
    this.length = json.length;
    this.ticks = json.ticks;
    this.trail = json.trail.map((bend) => new Vector(bend.x, bend.y, bend.direction));
  }
}

/** The board: topX by topY cells, where map[x][y] is EMPTY or a snake's id. */
export class Space {
  readonly EMPTY = EMPTY;
  topX: number;
  topY: number;
  step: number;
  map: number[][];

  constructor(json: Space) {
    this.topX = json.topX;
    this.topY = json.topY;
    this.step = json.step;
    this.map = json.map;
  }
}
