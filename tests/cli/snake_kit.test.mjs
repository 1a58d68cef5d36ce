// bot check, bot new and compare.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { fakeBot, misbehaviours, playClockwise, rawBot, serveBuiltin } from '../support/bots.mjs';
import {
  freePort,
  launch,
  launchFor,
  palestra,
  palestraJson,
  program,
  root,
  scratch,
} from '../support/programs.mjs';

async function check(url) {
  const { status, stdout } = await palestra('bot', 'check', url, '--timeout', 60000, '--json');
  const failed = JSON.parse(stdout).checks.filter(({ ok }) => !ok);
  return { status, failed: failed.map(({ name }) => name), detail: failed[0]?.detail };
}

test('bot check fails only what stops a bot playing from a browser, and says how to mend it', async (t) => {
  const alwaysUp = (question, response) => response.end('{"direction":"Up"}');
  const cases = [
    [await fakeBot(t), 0, [], /^$/],
    [await serveBuiltin(t, 'builtin:champion-easy'), 0, [], /^$/],
    [await fakeBot(t, alwaysUp), 0, ['safe-moves'], /top left corner/],
    [
      await fakeBot(t, playClockwise, { cors: false }),
      1,
      ['cors'],
      /OPTIONS got no Access-Control-Allow-Origin/,
    ],
    [await fakeBot(t, misbehaviours.failing.play), 1, ['first-turn'], /HTTP 500: <b>%s oops/],
    [{ url: `localhost:${await freePort()}` }, 1, ['reachable'], /firewall/],
  ];
  for (const [{ url }, status, failed, remedy] of cases) {
    const { detail = '', ...verdict } = await check(url);
    assert.deepEqual(verdict, { status, failed });
    assert.match(detail, remedy);
  }
});

test('a sound bot on a port that browsers bar is told to move, and nothing else', async (t) => {
  const onPort = (port) => fakeBot(t, playClockwise, { port });
  const { url, port } = await onPort(10080).catch(() => onPort(6566));
  assert.deepEqual(await check(url), {
    status: 1,
    failed: ['reachable'],
    detail: `Browsers never connect to port ${port}. Use another.`,
  });
});

test('a bot that takes no connection in time, as behind a firewall, is not reachable', async (t) => {
  // It never answers the handshake, so there is never a connection.
  const url = `https://localhost:${(await rawBot(t, () => {})).port}`;
  const [checked, compared] = await Promise.all([
    palestra('bot', 'check', url, '--timeout', 200),
    palestra('compare', url, 'builtin:flood', '--timeout', 200),
  ]);
  assert.equal(checked.status, 1);
  assert.match(checked.stdout, /^FAILED +reachable .*firewall.*no connection in 200 ms/);
  assert.equal(compared.status, 2);
  assert.match(compared.stderr, /cannot be reached: no connection/);
});

const modules = join(root, 'node_modules');
const starters = {
  js: { prepare: [['ln', '-s', modules]], run: [process.execPath, 'bot.js'] },
  ts: {
    prepare: [['ln', '-s', modules], [join(modules, '.bin/tsc')]],
    run: [process.execPath, 'dist/bot.js'],
  },
  python: { prepare: [], run: ['python3', 'bot.py'] },
  cpp: {
    prepare: [
      ['cmake', '-GNinja', '-Bbuild', '-DCMAKE_BUILD_TYPE=None', '-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror'],
      ['cmake', '--build', 'build'],
    ],
    run: ['build/bot'],
  },
};

for (const [language, { prepare, run }] of Object.entries(starters)) {
  test(`a new ${language} bot passes the check, and plays clockwise`, async (t) => {
    const cwd = scratch(t).path('my snake');
    await palestraJson('bot', 'new', language, cwd);
    assert.ok(readdirSync(cwd).includes('Dockerfile'));
    const again = await palestra('bot', 'new', language, cwd);
    assert.deepEqual([again.status, /not empty/.test(again.stderr)], [2, true]);

    for (const [command, ...args] of prepare) {
      const { status, stdout, stderr } = await launch(command, args, { cwd }).ended;
      assert.equal(status, 0, stdout + stderr);
    }
    const env = { BOT_HOST: '127.0.0.1', PORT: await freePort() };
    const running = launchFor(t, run[0], run.slice(1), { cwd, env });
    const [url] = await running.printed(/http:\S+nextMove/);
    const headers = { 'Content-Type': 'application/json' };
    const crash = await fetch(url.replace('localhost', '127.0.0.1'), { method: 'POST', headers, body: '{}' });
    assert.deepEqual([crash.status, crash.headers.get('access-control-allow-origin')], [500, '*']);
    await running.printed(/TypeError|KeyError|not found/);
    // Sixteen seats, each with a connection that stays open.
    const crowd = await palestraJson('nibbles', ...Array(16).fill(url), '--seed', 1, '--timeout', 4000);
    assert.doesNotMatch(JSON.stringify(crowd.games), /timeout|unreachable|bad-answer/);
    assert.deepEqual(await check(url), { status: 0, failed: [], detail: undefined });
    const options = [
      'builtin:flood',
      '--size',
      '7x9',
      '--rules',
      'tron',
      '--games',
      6,
      '--seed',
      1,
      '--timeout',
      60000,
    ];
    assert.deepEqual(
      (await palestraJson('nibbles', url, ...options)).games,
      (await palestraJson('nibbles', 'builtin:clockwise', ...options)).games,
    );
  });
}

const small = ['--size', '9x9', '--rules', 'tron', '--seed', 1];

test('compare finds the stronger snake, stops early with --sprt, and ignores --jobs', async () => {
  const fixed = await palestraJson(
    'compare',
    'builtin:random',
    'builtin:flood',
    ...small,
    '--games',
    299,
    '--jobs',
    1,
  );
  assert.deepEqual([fixed.games, fixed.verdict], [300, 'weaker']);
  assert.ok(fixed.interval[0] < fixed.elo && fixed.elo < fixed.interval[1] && fixed.interval[1] < 0);

  const sequential = (jobs) =>
    palestraJson('compare', 'builtin:flood', 'builtin:random', ...small, '--sprt', '0,50', '--jobs', jobs);
  const { verdict, games } = await sequential(1);
  assert.ok(verdict === 'H1' && games < 300);
  assert.deepEqual(await sequential(3), await sequential(1));
});

test('a snake against itself is exactly even, since the seats are swapped', async () => {
  const { elo, pairs, verdict } = await palestraJson(
    'compare',
    'builtin:flood',
    'builtin:flood',
    ...small,
    '--sprt',
    '-5,30',
  );
  assert.deepEqual([elo, verdict, pairs.filter(Boolean).length], [0, 'H0', 1]);
});

test('compare counts the games with a fault, whether or not a fault loses', async (t) => {
  const bot = await fakeBot(t, (question, response) =>
    (question.snake.ticks === 2 ? misbehaviours.failing.play : playClockwise)(question, response),
  );
  for (const policy of ['lose', 'straight']) {
    const options = [...small, '--games', 4, '--timeout', 60000, '--on-fault', policy, '--json'];
    const { stdout, stderr } = await palestra('compare', bot.url, 'builtin:flood', ...options);
    assert.equal(JSON.parse(stdout).faults, 4);
    assert.match(stderr, /^A bot faulted: 1 .* gave a bad answer on turn 2: HTTP 500/);
  }
});

test('compare takes two DNA files', async (t) => {
  const idle = scratch(t).write('idle.txt', 'cond start 1000 .up store stop');
  const args = [
    'compare',
    join(root, 'web/bots/searcher.txt'),
    idle,
    '--games',
    8,
    '--seed',
    1,
    '--max-cycles',
    600,
    '--json',
  ];
  const { won, verdict } = JSON.parse((await launch(program('palestra', 'native'), args).ended).stdout);
  assert.deepEqual([won, verdict], [8, 'stronger']);
});

test('compare refuses what it cannot judge', async () => {
  for (const [args, message] of [
    [['builtin:flood', 'bot.txt'], /two snakes or two DNA files/],
    [['a.txt', 'b.txt'], /a.txt: cannot be read/],
    [['builtin:flood', `localhost:${await freePort()}`], /cannot be reached/],
    [['builtin:flood', 'builtin:flood', '--sprt', '50,0'], /ELO0 must be below ELO1/],
  ]) {
    const { status, stderr } = await palestra('compare', ...args);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});
