// What the league's tests share: a bot that can be stopped and started again, and short ways to call the CLI.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { clockwise, fakeBot } from './bots.mjs';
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

/** Hasher::add_text, as docs/journal.md uses it. @param {string} text ASCII */
function checksum(text) {
  const wrap = (bits) => BigInt.asUintN(64, bits);
  const words = text.match(/.{1,8}/g).map((word) => BigInt(`0x${Buffer.from(word).toString('hex')}`));
  const hash = [BigInt(text.length), ...words].reduce((state, word) => {
    let bits = wrap(state + 0x9e3779b97f4a7c15n) ^ word;
    bits = wrap((bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
    bits = wrap((bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
    return bits ^ (bits >> 31n);
  }, 0n);
  return (hash >> 32n).toString(16).padStart(8, '0');
}

/** An edited journal or part with its checksums put right, as another release might have written it. */
export const resealed = (text) =>
  text.replace(/^(.*),"check":"\w*"\}$/gm, (_, body) => `${body},"check":"${checksum(body)}"}`);

export const resultsIn = (path) => linesOf(path).filter(({ type }) => type === 'match');

/**
 * An HTTP snake that resigns after `lasts` turns, which keeps games short and makes the longer-lived the better.
 * With a direction as its `ending`, it runs into a wall instead, and so never faults.
 * `bot.before(snake)` is awaited on each request, and may stop the bot or hold it up.
 */
export async function startSnake(t, lasts = 3, ending = 'Resign') {
  const bot = { requests: [], before: () => {} };
  const play = async (question, response) => {
    bot.requests.push(question.snake);
    await bot.before(question.snake);
    response.end(JSON.stringify({ direction: question.snake.ticks > lasts ? ending : clockwise(question) }));
  };
  bot.start = async () => {
    const { port, close, asked } = await fakeBot(t, play, { port: bot.port });
    Object.assign(bot, { port, asked, stop: close, url: `http://127.0.0.1:${port}/nextMove` });
  };
  await bot.start();
  return bot;
}

export const botNames = ['Ana', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];

/** `count` snakes, and the content of an endpoints.json that lists them. */
export async function startSnakes(t, count) {
  const bots = await Promise.all(Array.from({ length: count }, (_, i) => startSnake(t, 2 + i)));
  return { bots, endpoints: { endpoints: bots.map(({ url }, i) => ({ name: botNames[i], url })) } };
}

/** DNA that spends `thrust` a cycle on going nowhere, so the thriftier of two outlives the other. */
export const spendthrift = (thrust) => `' Spends ${thrust}.\ncond start ${thrust} .up store stop\n`;

/** Settings under which such a match takes a few thousand bot-cycles. */
export const quickDarwin = JSON.stringify({ founders: 2, algae: 0, energy: 200, wins: 2 });
