// A Battlesnake bot, for Palestra and for battlesnake.com. Change nextMove; the rest only serves it.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/**
 * @typedef {{ x: number, y: number }} Cell
 * @typedef {{ id: string, health: number, length: number, head: Cell, body: Cell[] }} Snake
 * @typedef {{ width: number, height: number, food: Cell[], hazards: Cell[], snakes: Snake[] }} Board
 * @typedef {{ game: { id: string, ruleset: { name: string } }, turn: number, board: Board, you: Snake }} State
 */

const info = { apiversion: '1', author: '', color: '#f0db4f', head: 'default', tail: 'default' };
const steps = { up: [0, 1], right: [1, 0], down: [0, -1], left: [-1, 0] };

/**
 * Of the moves that hit nothing, takes the one that ends nearest to food.
 * @param {State} state
 */
function nextMove({ game, board, you }) {
  // A tail moves away in time.
  const taken = board.snakes.flatMap((snake) => snake.body.slice(0, -1));
  let best = { move: 'up', distance: Infinity };
  for (const [move, [across, upwards]] of Object.entries(steps)) {
    let [x, y] = [you.head.x + across, you.head.y + upwards];
    if (game.ruleset.name.startsWith('wrapped')) {
      [x, y] = [(x + board.width) % board.width, (y + board.height) % board.height];
    }
    const onBoard = x >= 0 && x < board.width && y >= 0 && y < board.height;
    if (!onBoard || taken.some((cell) => cell.x === x && cell.y === y)) continue;
    const distances = board.food.map((food) => Math.abs(food.x - x) + Math.abs(food.y - y));
    const distance = Math.min(board.width + board.height, ...distances);
    if (distance < best.distance) best = { move, distance };
  }
  return best.move;
}

/** @param {import('node:http').IncomingMessage} request */
async function answer(request) {
  if (request.method !== 'POST') return info;
  const state = /** @type {State} */ (await json(request));
  // /start and /end need no answer. A bot that remembers a game would do so under state.game.id.
  return request.url?.split('?')[0].endsWith('/move') ? { move: nextMove(state) } : {};
}

const server = createServer(async (request, response) => {
  // With these two, Palestra's page can call the bot without a bridge.
  response.setHeader('Access-Control-Allow-Origin', '*');
  response.setHeader('Access-Control-Allow-Headers', 'Content-Type');
  response.setHeader('Content-Type', 'application/json');
  try {
    response.end(JSON.stringify(await answer(request)));
  } catch (error) {
    // A bug then costs one move, and the host shows its words.
    console.error(error);
    response.writeHead(500).end(JSON.stringify({ error: String(error) }));
  }
});

const port = Number(process.env.PORT ?? 8000);
server.listen(port, process.env.BOT_HOST ?? '0.0.0.0', () => {
  console.log(`On this computer: http://localhost:${port}`);
});
