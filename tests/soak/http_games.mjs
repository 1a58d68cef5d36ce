// 20,000 Nibbles games against sound HTTP bots. Any fault is the host's.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { loadavg } from 'node:os';
import { test } from 'node:test';

import { fakeBot, playClockwise, serveBuiltin, startStarter } from '../support/bots.mjs';
import { leagueJson, resultsIn } from '../support/league.mjs';
import { launchFor, program, scratch, sleep } from '../support/programs.mjs';
import { realServers } from '../support/servers.mjs';

const rules = ['--size', '12x12', '--rules', 'lagash', '--seed', 1];

/** A bot that needs a new connection for each turn, as many small servers do. */
const startForgetfulBot = (t) =>
  fakeBot(t, (question, response) => playClockwise(question, response.setHeader('Connection', 'close')));

function report(t, games, turns) {
  t.diagnostic(`${games} games, ${turns} turns, no fault; load average ${loadavg()[1].toFixed(1)}`);
}

/** Plays a series, and meanwhile calls `disturb` with the host's process again and again. */
async function playSeries(t, bots, count, options = [], disturb = () => sleep(200)) {
  const args = ['nibbles', ...bots.map(({ url }) => url), ...rules, ...options, '--games', count, '--json'];
  const { child, output, ended } = launchFor(t, program('palestra'), args);
  while (child.exitCode === null && child.signalCode === null) {
    await disturb(child);
    assert.doesNotMatch(output.stderr, /faulted/);
    for (const bot of bots) bot.asked?.splice(0);
  }
  const { status, stdout, stderr } = await ended;
  assert.equal(status, 0, stderr);
  const { games, score } = JSON.parse(stdout);
  assert.deepEqual([games.length, ...score.map(({ faults }) => faults)], [count, 0, 0]);
  const turns = games.reduce((sum, game) => sum + game.turns, 0);
  report(t, count, turns);
}

test('a series between the two Express starters', async (t) => {
  await playSeries(t, [await startStarter(t, 'js'), await startStarter(t, 'ts')], 500);
});

for (const [name, start] of Object.entries(realServers)) {
  test(`a series with both snakes on ${name}`, async (t) => {
    const bot = await start(t);
    await playSeries(t, [bot, bot], 100);
  });
}

test('a series against a bot that hangs up after each answer', async (t) => {
  await playSeries(t, [await serveBuiltin(t, 'builtin:flood'), await startForgetfulBot(t)], 360);
});

test('a series in which the host is frozen again and again, for longer than the timeout', async (t) => {
  let freezes = 0;
  const bots = [await serveBuiltin(t, 'builtin:flood'), await startForgetfulBot(t)];
  await playSeries(t, bots, 100, ['--timeout', 500], async (host) => {
    await sleep(600 * Math.random());
    if (host.kill('SIGSTOP')) freezes++;
    await sleep(600);
    host.kill('SIGCONT');
  });
  t.diagnostic(`${freezes} freezes`);
});

/** Plays three games with network_shim.c in the host, and gives each one's causes of loss. */
async function playShimmed(t, players, env = {}) {
  const LD_PRELOAD = program('network_shim.so');
  assert.ok(existsSync(LD_PRELOAD));
  const args = ['nibbles', ...players, ...rules, '--games', 3, '--json'];
  const { stdout } = await launchFor(t, program('palestra'), args, { env: { LD_PRELOAD, ...env } }).ended;
  return JSON.parse(stdout).games.map(({ causes }) => causes);
}

for (const [moment, env] of Object.entries({
  'as it starts a request': { FREEZE_ON_START: 1 },
  'between connecting and asking': { FREEZE_ON_CONNECT: 1 },
})) {
  test(`a host that freezes ${moment} makes no bot late`, async (t) => {
    const { url } = await serveBuiltin(t, 'builtin:clockwise', ['--think', 20]);
    assert.deepEqual(
      await playShimmed(t, [url, 'builtin:flood'], env),
      await playShimmed(t, ['builtin:clockwise', 'builtin:flood']),
    );
  });
}

test("one bot's name that does not resolve makes no other bot late", async (t) => {
  const { port } = await startForgetfulBot(t);
  const causes = await playShimmed(t, [`stuck.test:${port}`, `sound.test:${port}`]);
  assert.deepEqual(causes, Array(3).fill({ 1: 'timeout' }));
});

test('a league of eight served built-ins, four matches at a time', async (t) => {
  const journal = scratch(t).path('league.jsonl');
  const builtins = ['flood', 'clockwise', 'clockwise', ...Array(5).fill('random')];
  const bots = await Promise.all(builtins.map((name) => serveBuiltin(t, `builtin:${name}`)));
  const schedule = ['--format', 'round-robin', '--meetings', 10, '--games', 68];
  await leagueJson('new', journal, '--game', 'nibbles', ...schedule, ...rules, ...bots.map(({ url }) => url));
  assert.equal((await leagueJson('run', journal, '--jobs', 4)).finished, true);
  const games = resultsIn(journal).flatMap(({ record }) => record.games);
  assert.deepEqual([games.length, games.flatMap(({ faults }) => faults ?? [])], [19_040, []]);
  const turns = games.reduce((sum, { moves }) => sum + moves.length / 2, 0);
  report(t, games.length, turns);
});
