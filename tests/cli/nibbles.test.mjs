import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { fakeBot, playClockwise, serveBuiltin } from '../support/bots.mjs';
import { palestra, palestraJson, scratch } from '../support/programs.mjs';

const builtins = ['builtin:flood', 'builtin:random', 'builtin:clockwise'];

test('a seed fixes a series at any --jobs, and each game can be played again alone', async () => {
  const series = (jobs) =>
    palestraJson('nibbles', ...builtins, '--size', '9x9', '--games', 30, '--seed', 5, '--jobs', jobs);
  const one = await series(1);
  assert.deepEqual(await series(3), one);
  assert.equal(new Set(one.games.map((game) => game.hash)).size, 30);
  for (const { won, drawn, lost } of one.score) assert.equal(won + drawn + lost, 30);
  const alone = await palestraJson('nibbles', ...builtins, '--size', '9x9', '--seed', one.games[17].seed);
  assert.deepEqual(alone.games, [one.games[17]]);
});

test('many games end in a score table, with names as typed', async (t) => {
  const file = scratch(t).write('e.json', { endpoints: [{ name: '<b>%s##x{}', url: 'builtin:flood' }] });
  const { status, stdout } = await palestra(
    'nibbles',
    'builtin:random',
    '--endpoints',
    file,
    '--size',
    '6x6',
    '--games',
    40,
  );
  assert.equal(status, 0);
  assert.match(stdout, /^Seed \d+\n/);
  assert.match(stdout, /won +drawn +lost/);
  assert.match(stdout, / 2 {2}<b>%s##x\{\} +\d+/);
});

test('a saved game verifies, and gives back the very requests that were sent', async (t) => {
  const bot = await fakeBot(t);
  const file = scratch(t).path('game.json');
  const options = [
    '--size',
    '8x12',
    '--rules',
    'LAGASH',
    '--end',
    'last-standing',
    '--seed',
    3,
    '--timeout',
    60000,
  ];
  const { games } = await palestraJson('nibbles', ...builtins, bot.url, ...options, '--replay', file);
  const verified = await palestraJson('replay', 'verify', file);
  assert.deepEqual(
    [verified.turns, verified.losers, verified.hash],
    [games[0].turns, games[0].losers, games[0].hash],
  );
  for (const turn of [1, 2, bot.asked.length]) {
    const { stdout } = await palestra('replay', 'request', file, '--turn', turn, '--player', 4);
    assert.deepEqual(JSON.parse(stdout), bot.asked[turn - 1]);
  }
  const beyond = await palestra('replay', 'request', file, '--turn', 9999, '--player', 4);
  assert.equal(beyond.status, 2);
  assert.match(
    beyond.stderr,
    new RegExp(`game.json: it has no turn 9999. Give --turn from 1 to ${verified.turns}`),
  );
});

test('a result that does not follow is exit 1, and a broken replay exit 2', async (t) => {
  const files = scratch(t);
  await palestra(
    'nibbles',
    ...builtins,
    '--size',
    '6x6',
    '--games',
    2,
    '--replay',
    files.path('game-{}.json'),
  );
  const text = readFileSync(files.path('game-1.json'), 'utf8');
  const replay = JSON.parse(text);
  const forged = files.write('forged.json', { ...replay, result: { ...replay.result, losers: [] } });
  const wrong = await palestra('replay', 'verify', forged, '--json');
  assert.equal(wrong.status, 1);
  assert.deepEqual(JSON.parse(wrong.stdout).losers, replay.result.losers);

  const cut = await palestra('replay', 'verify', files.write('cut.json', text.slice(0, 100)));
  assert.equal(cut.status, 2);
  assert.match(cut.stderr, /cut.json: line 1, column \d+: the JSON ends too soon/);
  const notepad = files.write('notepad.json', Buffer.from(`\ufeff${text}`, 'utf16le'));
  assert.equal((await palestra('replay', 'verify', notepad)).status, 0);
});

test('bad options are refused with the remedy, before any output', async () => {
  const two = builtins.slice(0, 2);
  const cases = [
    [[...two, '--size', '4x30'], /--size: expected a whole number from 5 to 200, found "4"/],
    [[...two, '--size', '30'], /--size: expected WIDTHxHEIGHT/],
    [[...two, '--rules', 'snake'], /--rules: "snake" is not known. Use classic, lagash or tron/],
    [[...two, '--seed', '-1'], /--seed/],
    [[...two, '--replay', '/no/such/folder/x.json'], /x.json: cannot be written/],
    [[...two, '--endpoints', 'absent.json'], /absent.json: cannot be read/],
    [['builtin:flood'], /needs from 2 to 16 players, and has 1/],
    [['builtin:flood', 'builtin:smart'], /"smart" is not known/],
    [['builtin:flood', 'person:arrows'], /can play only in the page/],
    [[...Array(10).fill('builtin:flood'), '--size', '5x5'], /at most 9, not 10/],
  ];
  for (const [args, message] of cases) {
    const { status, stdout, stderr } = await palestra('nibbles', ...args, '--json');
    assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
    assert.match(stderr, message);
  }
});

test('a bot that keeps state is never in two games at once', async (t) => {
  const bot = await fakeBot(t, (question, response) => setTimeout(playClockwise, 1, question, response));
  const options = ['--size', '6x6', '--rules', 'tron', '--games', 6, '--jobs', 4, '--timeout', 60000];
  const { games } = await palestraJson('nibbles', bot.url, 'builtin:flood', ...options);
  const expected = games.flatMap(({ turns }) => Array.from({ length: turns }, (_, i) => i + 1));
  assert.deepEqual(
    bot.asked.map(({ snake }) => snake.ticks),
    expected,
  );
});

test('a served built-in plays as it does inside, and explains a bad request', async (t) => {
  const { url, running } = await serveBuiltin(t, 'builtin:clockwise');
  const game = async (player) =>
    (
      await palestraJson(
        'nibbles',
        player,
        player,
        'builtin:random',
        '--size',
        '12x9',
        '--seed',
        8,
        '--timeout',
        60000,
      )
    ).games;
  assert.deepEqual(await game(url), await game('builtin:clockwise'));

  const address = url.replace('localhost', '127.0.0.1');
  const bad = await fetch(address, { method: 'POST', body: '{"snake":1}' });
  assert.equal(bad.status, 400);
  assert.match((await bad.json()).error, /"space" is missing/);
  const preflight = await fetch(address, { method: 'OPTIONS' });
  assert.equal(preflight.headers.get('access-control-allow-origin'), '*');

  const { port } = new URL(url);
  const second = await palestra('bot', 'serve', 'builtin:flood', '--port', port);
  assert.equal(second.status, 2);
  assert.match(second.stderr, new RegExp(`port ${port}.*--port`));
  assert.equal((await running.stop()).status, 0);
});

test('--think makes a served bot slow', async (t) => {
  const { url } = await serveBuiltin(t, 'builtin:flood', ['--think', 30000]);
  const { games } = await palestraJson('nibbles', url, 'builtin:flood', '--timeout', 200);
  assert.deepEqual(games[0].causes, { 1: 'timeout' });
});
