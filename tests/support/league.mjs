// What the league's tests share: a bot that can be stopped and started again, and short ways to call the CLI.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

import { palestra, palestraJson } from './programs.mjs';

export const formats = ['single', 'round-robin', 'swiss', 'ladder', 'hill', 'cup'];

/** Runs `palestra league ...`, expects success, and gives stdout. */
export async function league(...args) {
  const { status, stdout, stderr } = await palestra('league', ...args);
  assert.equal(status, 0, stderr);
  return stdout;
}

export const leagueJson = (...args) => palestraJson('league', ...args);

/** Runs it, expects that status, and gives stderr. */
export async function leagueFails(expected, ...args) {
  const { status, stderr } = await palestra('league', ...args);
  assert.equal(status, expected, stderr);
  return stderr;
}

/** A quick Nibbles league. */
export const newSnakeLeague = (path, format, ...more) =>
  leagueJson(
    'new',
    path,
    '--game',
    'nibbles',
    '--format',
    format,
    '--seed',
    5,
    '--size',
    '8x8',
    '--games',
    2,
    '--timeout',
    60_000,
    ...more,
  );

export const builtins = (count) =>
  Array.from({ length: count }, (_, i) => `builtin:${['random', 'flood', 'random', 'clockwise'][i % 4]}`);

/** The whole lines of a journal or part. */
export const linesOf = (path) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));

export const resultsIn = (path) => linesOf(path).filter(({ type }) => type === 'match');

const steps = { Up: [0, -1], Right: [1, 0], Down: [0, 1], Left: [-1, 0] };

/**
 * An HTTP snake that takes the first free direction, starting from the `style`th. It resigns after `lasts` turns,
 * which keeps games short. `bot.before` is awaited on each request, and may stop the bot or hold it up.
 */
export async function startSnake(t, style = 0, lasts = 3 + style) {
  const bot = { requests: [], before: () => {} };
  const server = createServer(async (request, response) => {
    response.setHeader('Access-Control-Allow-Origin', '*');
    response.setHeader('Access-Control-Allow-Headers', 'Content-Type');
    response.setHeader('Access-Control-Max-Age', '600');
    if (request.method !== 'POST') return response.end();
    let body = '';
    request.on('data', (chunk) => (body += chunk));
    await new Promise((resolve) => request.on('end', resolve));
    const { snake, space } = JSON.parse(body);
    bot.requests.push(snake);
    await bot.before(snake);
    const names = Object.keys(steps).map((_, i, all) => all[(i + style) % 4]);
    const free = names.find((name) => space.map[snake.x + steps[name][0]]?.[snake.y + steps[name][1]] === 0);
    response.end(JSON.stringify({ direction: snake.ticks > lasts ? 'Resign' : (free ?? 'Up') }));
  });
  bot.start = async () => {
    await once(server.listen(bot.port ?? 0, '127.0.0.1'), 'listening');
    bot.port = server.address().port;
    bot.url = `http://127.0.0.1:${bot.port}/nextMove`;
  };
  bot.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  t.after(bot.stop);
  await bot.start();
  return bot;
}

export const botNames = ['Ana', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];

/** `count` snakes, and the content of an endpoints.json that lists them. */
export async function startSnakes(t, count) {
  const bots = await Promise.all(Array.from({ length: count }, (_, i) => startSnake(t, i)));
  return { bots, endpoints: { endpoints: bots.map(({ url }, i) => ({ name: botNames[i], url })) } };
}

/** DNA that spends `thrust` a cycle on going nowhere, so the thriftier of two outlives the other. */
export const spendthrift = (thrust) => `' Spends ${thrust}.\ncond start ${thrust} .up store stop\n`;

/** Settings under which such a match takes a few thousand bot-cycles. */
export const quickDarwin = JSON.stringify({ founders: 2, algae: 0, energy: 200, wins: 2 });
