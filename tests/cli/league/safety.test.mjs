// No result or file is lost, no input is passed over, and no broken bot goes unnoticed.
import assert from 'node:assert/strict';
import {
  chmodSync,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { test } from 'node:test';

import { fakeBot, isProbe, playClockwise } from '../../support/bots.mjs';
import {
  builtins,
  league,
  leagueFails,
  leagueJson,
  linesOf,
  newSnakeLeague,
  resultsIn,
  spendthrift,
  startSnake,
} from '../../support/league.mjs';
import {
  launch,
  launchFor,
  palestra,
  palestraJson,
  program,
  scratch,
  until,
} from '../../support/programs.mjs';

const inShell = (script, ...args) => launch('sh', ['-c', script, 'sh', program('palestra'), ...args]).ended;
const namesIn = (journal) => linesOf(journal).flatMap(({ name }) => name ?? []);

test('faults show in every table, list, report and document', async (t) => {
  const journal = scratch(t).path('league.jsonl');
  const bot = await fakeBot(
    t,
    (question, response) => isProbe(question) && playClockwise(question, response),
  );
  await newSnakeLeague(journal, 'round-robin', '--timeout', 100, 'builtin:flood', bot.url);
  for (const command of ['run', 'standings', 'matches', 'report']) {
    assert.match(await league(command, journal), /localhost:\d+ timed out in 2 games/, command);
  }
  assert.deepEqual(
    (await leagueJson('standings', journal)).table.map(({ faults }) => faults),
    [undefined, { timeout: 2 }],
  );
  assert.deepEqual((await leagueJson('matches', journal)).matches[0].seats[1].faults, { timeout: 2 });
  assert.match(
    await league('standings', journal, '--csv'),
    /,timeout,unreachable,bad_answer\r\n.*\r\n.*,2,0,0\r\n/,
  );
});

test('a URL that answers 404 is down and not rated; a slow or wrong bot is named before play', async (t) => {
  const files = scratch(t);
  const start = async (name, play) => {
    await newSnakeLeague(
      files.path(name),
      'round-robin',
      '--timeout',
      100,
      'builtin:flood',
      (await fakeBot(t, play)).url,
    );
    return palestra('league', 'run', files.path(name));
  };
  const missing = await start('missing', (question, response) => response.writeHead(404).end());
  assert.deepEqual([missing.status, resultsIn(files.path('missing'))], [1, []]);
  assert.match(missing.stderr, /is down at .*HTTP 404/);
  const slow = await start('slow', (...call) => setTimeout(() => playClockwise(...call), 1500));
  assert.match(slow.stderr, /will lose games as it is: it took \d+ ms, and the limit is 100 ms/);
  const wrong = await start('wrong', (question, response) => response.end('{"move":"up"}'));
  assert.match(wrong.stderr, /will lose games as it is: its answer has no "direction"/);
});

test('a bot that dies on the same turn each time, and restarts, loses those games after a few tries', async (t) => {
  const journal = scratch(t).path('league.jsonl');
  let [crashes, restarting] = [0, false];
  const bot = await fakeBot(t, (question, response) => {
    if (!restarting && question.snake.ticks !== 2) return playClockwise(question, response);
    restarting = !restarting;
    crashes += restarting ? 1 : 0;
    response.destroy();
  });
  bot.url = bot.url.replace('localhost', '127.0.0.1');
  await newSnakeLeague(journal, 'round-robin', 'builtin:flood', bot.url);
  const { table } = await leagueJson('run', journal, '--on-down', 'wait');
  assert.deepEqual(table[1].faults, { unreachable: 2 });
  assert.ok(crashes <= 6, String(crashes));
});

test('bot check names a wrong key and a crash, and takes a large board as advice', async (t) => {
  const failures = async (play, ...options) => {
    const { stdout } = await palestra(
      'bot',
      'check',
      (await fakeBot(t, play)).url,
      '--timeout',
      60000,
      '--json',
      ...options,
    );
    return JSON.parse(stdout)
      .checks.filter(({ ok, advice }) => !ok && !advice)
      .map(({ name, detail }) => `${name}: ${detail}`)
      .join('\n');
  };
  assert.match(
    await failures((question, response) => response.end('{"move":"up"}')),
    /^valid-answer: .*no "direction".*$/,
  );
  const crash = (question, response) => {
    response.removeHeader('Access-Control-Allow-Origin');
    response.writeHead(500).end('TypeError');
  };
  assert.match(await failures(crash), /^first-turn: It crashed.*TypeError\)$/);
  const small = (question, response) =>
    (question.space.topX > 100 ? crash : playClockwise)(question, response);
  assert.equal(await failures(small), '');
  assert.match(await failures(small, '--size', '200x200'), /^first-turn/);
});

test('a journal that is replaced during a run stops it, and every result is kept', async (t) => {
  const files = scratch(t);
  const journal = files.path('league.jsonl');
  const bot = await startSnake(t);
  await newSnakeLeague(journal, 'round-robin', 'builtin:flood', bot.url);
  bot.before = () => {
    copyFileSync(journal, files.path('copy'));
    renameSync(files.path('copy'), journal);
    bot.before = () => {};
  };
  const [rescued] = (await leagueFails(2, 'run', journal)).match(/\S+rescued/);
  assert.equal((await leagueJson('standings', rescued)).finished, true);
});

test('with stdout and stderr closed, nothing is written over the journal', async (t) => {
  const journal = scratch(t).path('league.jsonl');
  await newSnakeLeague(journal, 'round-robin', ...builtins(3));
  assert.equal((await inShell('exec "$@" <&- >&- 2>&-', 'league', 'run', journal)).status, 0);
  assert.equal((await leagueJson('standings', journal)).matches, 3);
});

test('a run whose stdout is blocked still ends on SIGTERM', async (t) => {
  const journal = scratch(t).path('league.jsonl');
  await newSnakeLeague(
    journal,
    'round-robin',
    '--size',
    '5x5',
    '--meetings',
    1000,
    ...Array(5).fill('builtin:clockwise'),
  );
  const { child, output } = launchFor(t, program('palestra'), ['league', 'run', journal]);
  child.stdout.pause();
  await until(() => statSync(journal).size > 3e6, 'more results than a pipe holds');
  child.kill('SIGTERM');
  await until(() => child.exitCode !== null, 'the run to end');
  child.stdout.resume();
  assert.equal(child.exitCode, 143);
  assert.doesNotMatch(output.stderr, /disk/);
});

test('no output replaces a file of another kind, or leaves a draft behind', async (t) => {
  const files = scratch(t);
  const [a, b] = [10, 20].map((thrust) => files.write(`${thrust}.txt`, spendthrift(thrust)));
  const [journal, replay] = [files.path('league.jsonl'), files.path('game.json')];
  await newSnakeLeague(journal, 'round-robin', ...builtins(2));
  await league('run', journal);
  const writers = [
    ['darwin', 'match', a, b, '--max-cycles', 10, '--replay'],
    ['nibbles', ...builtins(2), '--replay'],
    ['league', 'replay', journal, 1, '--out'],
    ['league', 'report', journal, '--out'],
    ['league', 'standings', journal, '--out'],
  ];
  for (const writer of writers)
    assert.match((await palestra(...writer, a)).stderr, /exists already, and is not a/);
  assert.equal(readFileSync(a, 'utf8'), spendthrift(10));
  for (const writer of writers.slice(0, 3)) await palestraJson(...writer, replay);
  assert.equal((await palestra(...writers[3], replay)).status, 2);
  assert.equal((await inShell('ulimit -f 1; exec "$@"', ...writers[3], files.path('report.html'))).status, 2);
  assert.deepEqual(readdirSync(files.folder).sort(), ['10.txt', '20.txt', 'game.json', 'league.jsonl']);
  assert.match(await leagueFails(2, 'run', journal, '--shard', '1/1', '--out', '/dev/stdout'), /need a file/);
  await league('standings', journal, '--out', files.path('table.csv'));
  assert.equal(
    readFileSync(files.path('table.csv'), 'utf8'),
    `\ufeff${await league('standings', journal, '--csv')}`,
  );
});

test('a reused part cannot credit a newcomer of another copy, and parts may be joined', async (t) => {
  const files = scratch(t);
  const [one, other, part, second] = ['one', 'other', 'part', 'second'].map(files.path);
  await newSnakeLeague(one, 'round-robin', ...builtins(2));
  copyFileSync(one, other);
  await league('run', one, '--shard', '1/1', '--out', part);
  await league('add', one, 'builtin:flood', '--name', 'Ana');
  await league('add', other, 'builtin:clockwise', '--name', 'Bo');
  await league('run', one, '--shard', '1/2', '--out', part);
  assert.match(await leagueFails(2, 'merge', other, part), /another league/);
  await league('run', one, '--shard', '2/2', '--out', second);
  const joined = files.write('joined', readFileSync(part, 'utf8') + readFileSync(second, 'utf8'));
  assert.equal((await leagueJson('merge', one, joined)).finished, true);
});

const reformattings = {
  'CR line ends': (text) => text.replaceAll('\n', '\r'),
  'spaces between its members': (text) => text.replaceAll(',"', ', "'),
  indentation: (text) => text.replace(/.+/g, (line) => JSON.stringify(JSON.parse(line), null, 2)),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
};
for (const [name, reformat] of Object.entries(reformattings)) {
  test(`a journal with ${name} plays on, behind its link and with its mode`, async (t) => {
    const files = scratch(t);
    const [clean, link] = [files.path('clean.jsonl'), files.path('link.jsonl')];
    await newSnakeLeague(clean, 'round-robin', '--title', 'Año', ...builtins(3));
    await league('run', clean, '--max-matches', 1);
    const changed = files.write('changed.jsonl', reformat(readFileSync(clean, 'utf8')));
    chmodSync(changed, 0o600);
    symlinkSync(changed, link);
    assert.equal(await league('replay', link, 1), await league('replay', clean, 1));
    for (const journal of [clean, link]) await league('run', journal, '--jobs', 1);
    assert.deepEqual(readFileSync(changed), readFileSync(clean));
    assert.deepEqual([lstatSync(link).isSymbolicLink(), statSync(changed).mode & 0o777], [true, 0o600]);
  });
}

test('a folder is entered as people count, through its links, and without its own path', async (t) => {
  const files = scratch(t);
  for (const folder of ['bots', 'elsewhere']) mkdirSync(files.path(folder));
  for (const rung of [1, 2, 10]) files.write(`bots/${rung}-bot.txt`, spendthrift(rung));
  files.write('elsewhere/guest.txt', spendthrift(99));
  symlinkSync(files.path('elsewhere'), files.path('bots/linked'));
  symlinkSync(files.path('bots'), files.path('bots/loop'));
  const journal = files.path('league.jsonl');
  await league('new', journal, '--game', 'darwin', files.path('bots'));
  assert.deepEqual(namesIn(journal), ['1-bot', '2-bot', '10-bot', 'guest']);
  assert.ok(!readFileSync(journal, 'utf8').includes(files.folder));
  const rounds = ['--settings', '{"max_rounds":3}'];
  assert.match(
    await leagueFails(2, 'new', files.path('x'), '--game', 'darwin', files.path('bots'), ...rounds),
    /below min_rounds/,
  );
});

test('a roster is entered once, a revision may keep its name, and a next season keeps the rules', async (t) => {
  const files = scratch(t);
  const [journal, next] = [files.path('league.jsonl'), files.path('next.jsonl')];
  const roster = ['Ana', 'Bo', 'Cy'].map((name) => ({ name, url: 'builtin:flood' }));
  const list = files.write('endpoints.json', roster.slice(0, 2));
  await newSnakeLeague(journal, 'round-robin', list, list);
  writeFileSync(list, JSON.stringify(roster));
  await league('add', journal, list);
  await league('add', journal, 'builtin:random', '--replaces', 'Bo', '--name', 'Bo');
  assert.deepEqual(namesIn(journal), ['Ana', 'Bo', 'Cy', 'Bo']);
  await league('retire', journal, 'Bo');
  assert.equal(linesOf(journal).at(-1).entrant, 4);
  assert.match(
    await league('new', next, '--game', 'nibbles', '--seeding', journal, '--rules', 'tron'),
    /Rules: preset tron, width 8, height 8,/,
  );
});

test('the command that is printed for a journal whose name starts with a dash runs', async (t) => {
  const run = (...args) => launch(program('palestra'), args, { cwd: folder }).ended;
  const { folder } = scratch(t);
  const { stderr } = await run('league', 'new', '--game', 'nibbles', '--', '-j.jsonl', ...builtins(2));
  assert.equal((await run(...stderr.match(/To play: palestra (.*)/)[1].split(' '))).status, 0);
});
