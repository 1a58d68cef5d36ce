import assert from 'node:assert/strict';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { assertShape, battlesnakeBot, firstFreeMove, jsonLines, samples } from '../support/battlesnake.mjs';
import { serveBuiltin } from '../support/bots.mjs';
import { freePort, launch, palestra, palestraJson, program, scratch, until } from '../support/programs.mjs';

const patient = ['-t', 60_000];
const play = (...args) => palestra('battlesnake', 'play', ...args);
const playJson = (...args) => palestraJson('battlesnake', 'play', ...args);
const lastLine = (text) => text.trimEnd().split('\n').at(-1);

test("the runner's command line plays a strict bot, prints its last line and writes its log", async (t) => {
  const [ana, bo] = [await battlesnakeBot(t), await battlesnakeBot(t)];
  const { path } = scratch(t);
  const { status, stderr } = await play(
    ...['-W', 9, '-H=7', '-n', 'Ana "A"', '-u', ana.url, '--name', 'Bo', '--url', `${bo.url}/`, ...patient],
    ...['-g', 'royale', '-m', 'royale', '-r', '1767000000123456789', '-s', '-c', '-d', 1, '-D', 1],
    ...['--foodSpawnChance', 50, '--minimumFood', 2, '--hazardDamagePerTurn', 20, '--shrinkEveryNTurns', 3],
    ...['-o', path('game.jsonl'), '--replay', path('game.json')],
  );
  assert.equal(status, 0, stderr);
  const [game, ...states] = jsonLines(path('game.jsonl'));
  const closing = states.pop();
  const ending = closing.isDraw ? 'It was a draw.' : `${closing.winnerName} was the winner.`;
  assert.equal(stderr, `Game completed after ${states.length - 1} turns. ${ending}\n`);
  for (const state of states) assertShape(state);
  assert.deepEqual(Object.values(game.ruleset.settings).slice(0, 3), [50, 2, 20]);
  assert.deepEqual([states[3].board.width, states[3].board.height], [9, 7]);
  assert.ok(states[3].board.hazards.length >= 7);

  const moves = Array(states.length - 1).fill('POST /snake/move');
  for (const [seat, bot] of [ana, bo].entries()) {
    const routes = bot.calls.map(({ route }) => route);
    assert.deepEqual(routes, ['GET /snake', 'POST /snake/start', ...moves, 'POST /snake/end']);
    const { state } = bot.calls.at(-1);
    assert.deepEqual([state.you.name, state.you.customizations.head], [['Ana "A"', 'Bo'][seat], 'fang']);
    assert.deepEqual(state.board, states.at(-1).board);
  }
  const again = await palestraJson('replay', 'request', path('game.json'), '--turn', 2, '--player', 2);
  assert.deepEqual(again, bo.calls[4].state);
  const fromLog = await palestraJson('replay', 'verify', path('game.jsonl'));
  const fromReplay = await palestraJson('replay', 'verify', path('game.json'));
  for (const key of ['turns', 'winner', 'out_on', 'alive', 'food'])
    assert.deepEqual(fromLog[key], fromReplay[key]);
});

test('a seed fixes the games and their ids, whatever --jobs is', async (t) => {
  const { path } = scratch(t);
  const series = (jobs) =>
    playJson(
      'builtin:flood',
      'builtin:random',
      '--games',
      6,
      '-r',
      5,
      '--jobs',
      jobs,
      '-o',
      path(`${jobs}-{}`),
    );
  const first = await series(1);
  assert.deepEqual(await series(3), first);
  assert.equal(readFileSync(path('3-6'), 'utf8'), readFileSync(path('1-6'), 'utf8'));
  assert.notEqual(jsonLines(path('1-5'))[0].id, jsonLines(path('1-6'))[0].id);
  assert.equal(first.score[0].won, first.games.filter(({ winner }) => winner === 1).length);
});

test('names go with URLs, and players keep the order in which they were given', async () => {
  const { score } = await playJson(
    'builtin:random',
    '-n',
    'x',
    '-u',
    'builtin:flood',
    'builtin:random',
    '-n',
    'y',
  );
  assert.deepEqual(
    score.map(({ name }) => name),
    ['y', 'x', 'random'],
  );
});

test('a bad answer repeats the last move, and is counted and shown', async (t) => {
  const bot = await battlesnakeBot(t, (state, response) =>
    state.turn === 0
      ? response.end('{"move":"left","shout":"\\u001b[2Jhi"}')
      : response.writeHead(500).end('oops'),
  );
  const { stdout, stderr } = await play(bot.url, '-g', 'solo', '-v', '--json', '-r', 1, ...patient);
  const { games, score } = JSON.parse(stdout);
  assert.deepEqual([games[0].winner, games[0].causes], [null, { 1: 'wall-collision' }]);
  assert.equal(bot.calls.at(-1).state.you.head.x, -1);
  assert.equal(score[0].faults, games[0].turns - 1);
  assert.match(stderr, /faulted in game 1: bad-answer: HTTP 500: oops/);
  assert.match(stderr, /^Turn 1\n[^]*shouts ".*hi"/m);
  assert.ok(!stderr.includes('\x1b'));
  assert.equal(lastLine(stderr), `Game completed after ${games[0].turns} turns.`);
});

test('a late answer repeats the last move', async (t) => {
  const silent = await battlesnakeBot(t, () => {});
  const { games, score } = await playJson(silent.url, '-W', 5, '-H', 5, '-t', 20);
  assert.deepEqual([games[0].causes[1], score[0].faults], ['wall-collision', games[0].turns]);
});

test('every bot that is down is named before play, with a remedy', async (t) => {
  const bot = await battlesnakeBot(t);
  const { path } = scratch(t);
  const gone = `localhost:${await freePort()}`;
  const { status, stdout, stderr } = await play(
    ...[
      '-n',
      'gone',
      '-u',
      gone,
      '-n',
      'astray',
      '-u',
      `${bot.url}/move`,
      bot.url,
      '-o',
      path('log'),
      '--json',
    ],
  );
  assert.deepEqual([status, stdout, existsSync(path('log'))], [2, '', false]);
  assert.match(stderr, /gone is down, at .*refused\nastray is down, at .*HTTP 404\nStart the bot/);
  assert.deepEqual(bot.calls, [{ route: 'GET /snake' }]);
});

test('bad flags are refused by name', async (t) => {
  const notes = scratch(t).write('notes.txt', 'my notes');
  const one = 'builtin:flood';
  const cases = [
    [[one, '-m', 'arcade_maze'], /--map.*arcade_maze.*standard, empty or royale/],
    [[one, '-g', 'squad'], /--gametype.*squad/],
    [[one, '-W', 4], /--width.*5 to 100/],
    [[one, one, '-g', 'solo'], /solo is for one snake/],
    [[], /1 to 16 snakes/],
    [[...Array(13).fill(one), '-W', 5, '-H', 5], /12 snakes at most/],
    [['-n', 'a', '-n', 'b', '-u', one], /--name "b" has no player/],
    [['builtin:clockwise'], /random, flood, champion or champion-1/],
    [[one, '-o', notes], /notes\.txt.*not a Battlesnake log/],
  ];
  for (const [args, message] of cases) {
    const { status, stderr } = await play(...args);
    assert.equal(status, 2, args.join(' '));
    assert.match(stderr, message);
  }
});

test("the runner's logs verify, also as Windows saves them, and say what they do not settle", async (t) => {
  const { write } = scratch(t);
  const text = readFileSync(join(samples, 'logs/standard.jsonl'), 'utf8');
  const report = await palestraJson(
    'replay',
    'verify',
    write('crlf', `\ufeff${text.replaceAll('\n', '\r\n')}`),
  );
  assert.deepEqual([report.turns, report.winner, report.out_on], [27, 1, { 2: 27, 3: 7, 4: 7 }]);
  assert.deepEqual(report.causes, { 2: null, 3: 'head-collision', 4: 'head-collision' });
  assert.match((await palestra('replay', 'show', write('log', text))).stdout, /s2 .* does not settle how/);

  const forged = await palestra(
    'replay',
    'verify',
    write('forged', text.replaceAll('"health":97', '"health":96')),
  );
  assert.equal(forged.status, 1);
  assert.match(forged.stderr, /line 5: no move takes s2/);
  const torn = await palestra('replay', 'verify', write('torn', text.slice(0, 3000)));
  assert.equal(torn.status, 2);
  assert.match(torn.stderr, /torn: line 3/);
});

test('--browser starts the browser on a page that holds the game', async (t) => {
  const { folder, path, write } = scratch(t);
  chmodSync(
    write('browser', `#!/bin/sh\necho "$1" > ${path('part')} && mv ${path('part')} ${path('url')}\n`),
    0o755,
  );
  const env = { BROWSER: path('browser'), TMPDIR: folder, PALESTRA_SITE: folder };
  write('index.html', '<body>the page</body>');
  const args = ['battlesnake', 'play', '-n', '</script>', '-u', 'builtin:random', '--browser'];
  const { status, stderr } = await launch(program('palestra'), args, { env }).ended;
  assert.equal(status, 0, stderr);
  assert.match(lastLine(stderr), /^Game completed/);
  await until(() => existsSync(path('url')), 'the browser');
  const page = readFileSync(new URL(readFileSync(path('url'), 'utf8').trim()), 'utf8');
  assert.equal(JSON.parse(page.match(/<script[^>]*>(.*?)<\/script>/s)[1]).players[0].name, '</script>');
});

test('a league seats four, gives each game its own id, and tells its games again', async (t) => {
  const bot = await battlesnakeBot(t);
  const { path } = scratch(t);
  const file = path('league.jsonl');
  const field = [bot.url, 'builtin:flood', 'builtin:random', 'builtin:random'];
  const rules = ['--game', 'battlesnake', '--size', '7x7', '--gametype', 'wrapped', '--timeout', 60_000];
  await palestraJson(
    'league',
    'new',
    file,
    '--format',
    'round-robin',
    '--seats',
    4,
    ...rules,
    '--seed',
    1,
    ...field,
  );
  await palestraJson('league', 'run', file);
  const { finished, table } = await palestraJson('league', 'standings', file);
  assert.deepEqual([finished, table.length, table[0].name], [true, 4, 'flood']);
  const starts = bot.calls.filter(({ route }) => route.endsWith('start')).map(({ state }) => state);
  assert.ok(starts.length >= 4 && starts.every(({ board }) => board.snakes.length === 4));
  assert.equal(new Set(starts.map(({ game }) => game.id)).size, starts.length);

  await palestraJson('league', 'replay', file, 1, '--out', path('{}.json'));
  assert.equal((await palestraJson('replay', 'verify', path('1.json'))).ok, true);
  const { game } = await palestraJson('replay', 'request', path('1.json'), '--turn', 0, '--player', 1);
  assert.deepEqual(game, starts[0].game);
});

test('a served built-in passes bot check, and beats a simple bot in a comparison', async (t) => {
  const game = ['--game', 'battlesnake'];
  const { url } = await serveBuiltin(t, 'builtin:flood', game);
  const { checks } = await palestraJson('bot', 'check', url, ...game, '--timeout', 60_000);
  assert.deepEqual(
    checks.filter(({ ok }) => !ok),
    [],
  );
  const bot = await battlesnakeBot(t);
  const { elo } = await palestraJson(
    'compare',
    url,
    bot.url,
    ...game,
    '--games',
    6,
    '--seed',
    1,
    '--timeout',
    60_000,
  );
  assert.ok(elo > 0);
});

test('bot check names the mode in which a bot fails', async (t) => {
  const bot = await battlesnakeBot(t, (state, response) =>
    state.board.food.length === 0
      ? response.writeHead(500).end('no food')
      : response.end(JSON.stringify({ move: firstFreeMove(state) })),
  );
  const { status, stdout } = await palestra(
    'bot',
    'check',
    bot.url,
    '--game',
    'battlesnake',
    '--timeout',
    60_000,
  );
  assert.equal(status, 1);
  assert.match(stdout, /modes.*constrictor: HTTP 500: no food/);
});

test('the two starters play alike, pass bot check, and answer 500 when they fail', async (t) => {
  const hashes = [];
  for (const [language, runtime, file] of [
    ['js', process.execPath, 'bot.mjs'],
    ['python', 'python3', 'bot.py'],
  ]) {
    const { folder, path } = scratch(t);
    const { files } = await palestraJson('bot', 'new', language, folder, '--game', 'battlesnake');
    assert.ok(files.includes('Dockerfile'));
    const running = launch(runtime, [path(file)], { env: { BOT_HOST: '127.0.0.1', PORT: await freePort() } });
    t.after(() => running.stop());
    const [url] = await running.printed(/http:\S+/);
    const broken = await fetch(`${url.replace('localhost', '127.0.0.1')}/move`, {
      method: 'POST',
      body: '{}',
    });
    assert.equal(broken.status, 500);
    const { checks } = await palestraJson('bot', 'check', url, '--game', 'battlesnake', '--timeout', 60_000);
    assert.ok(checks.every(({ ok }) => ok));
    hashes.push((await playJson(url, 'builtin:flood', '-g', 'wrapped', '-r', 1, ...patient)).games[0].hash);
  }
  assert.equal(hashes[0], hashes[1]);
});
