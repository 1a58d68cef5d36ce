// A Battlesnake bot that knows nothing of Palestra: it sends no CORS headers, and is as strict as a typed one.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

import { listen } from './bots.mjs';
import { root } from './programs.mjs';

export const samples = join(root, 'tests/core/battlesnake');
export const jsonLines = (path) => readFileSync(path, 'utf8').trim().split('\n').map(JSON.parse);

const reference = jsonLines(join(samples, 'wire.jsonl')).find(({ body }) => body).body;
reference.board.hazards = reference.board.food;

/** Fails unless `value` has just the fields, with the types, that Battlesnake's own runner sends. */
export function assertShape(value, model = reference, path = 'request') {
  assert.equal(value?.constructor, model.constructor, path);
  if (Array.isArray(model)) {
    for (const item of value) assertShape(item, model[0], `${path}[]`);
  } else if (typeof model === 'object') {
    assert.deepEqual(Object.keys(value), Object.keys(model), path);
    for (const key in model) assertShape(value[key], model[key], `${path}.${key}`);
  } else if (typeof model === 'number') {
    assert.ok(Number.isInteger(value), path);
  }
}

const steps = { up: [0, 1], right: [1, 0], down: [0, -1], left: [-1, 0] };

/** The first move, clockwise from up, that hits nothing. */
export function firstFreeMove({ board, you }) {
  const taken = board.snakes.flatMap(({ body }) => body);
  const isFree = (move) => {
    const [x, y] = [you.head.x + steps[move][0], you.head.y + steps[move][1]];
    const onBoard = x >= 0 && y >= 0 && x < board.width && y < board.height;
    return onBoard && !taken.some((cell) => cell.x === x && cell.y === y);
  };
  return Object.keys(steps).find(isFree) ?? 'up';
}

const playFirstFree = (state, response) => response.end(JSON.stringify({ move: firstFreeMove(state) }));

/**
 * Serves under /snake, and calls `play(state, response)` for each move. It keeps every request in `calls`, as
 * { route, state }, and answers 422 to one that a typed bot would refuse.
 */
export async function battlesnakeBot(t, play = playFirstFree, color = '#3366cc') {
  const calls = [];
  const server = createServer(async (request, response) => {
    const route = `${request.method} ${request.url}`;
    if (!/^(GET \/snake\/?|POST \/snake\/(start|move|end))$/.test(route))
      return response.writeHead(404).end();
    if (request.method === 'GET') {
      calls.push({ route: 'GET /snake' });
      return response.end(JSON.stringify({ apiversion: '1', color, head: 'fang' }));
    }
    try {
      const state = JSON.parse(await text(request));
      assert.equal(request.headers['content-type'], 'application/json');
      assertShape(state);
      calls.push({ route, state });
      return route.endsWith('move') ? play(state, response) : response.end('ok');
    } catch (error) {
      return response.writeHead(422).end(error.message);
    }
  });
  const bot = await listen(t, server);
  return Object.assign(bot, { url: `http://localhost:${bot.port}/snake`, calls });
}
