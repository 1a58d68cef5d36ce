// compare, gauntlet and tune.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { fakeBot } from '../support/bots.mjs';
import { leagueJson, linesOf, quickDarwin, spendthrift } from '../support/league.mjs';
import { launchFor, palestra, palestraJson, program, root, scratch, until } from '../support/programs.mjs';

const rules = ['--size', '8x8', '--rules', 'tron', '--seed', 4];
const pair = ['builtin:random', 'builtin:flood', ...rules, '--games', 20];

test('a saved comparison is a league: it resumes, shards, and keeps each game', async (t) => {
  const files = scratch(t);
  const [journal, part, replay] = ['c.jsonl', 'part.jsonl', 'game-{}.json'].map(files.path);
  const whole = await palestraJson('compare', ...pair);
  await palestraJson('compare', ...pair, '--save', journal, '--no-play');
  await leagueJson('run', journal, '--shard', '2/3', '--out', part);
  await leagueJson('merge', journal, part);
  assert.deepEqual(await palestraJson('compare', ...pair, '--save', journal), whole);
  assert.deepEqual((await leagueJson('standings', journal)).comparison, whole);

  const count = (causes) => Object.values(causes).reduce((sum, games) => sum + games, 0);
  assert.deepEqual(
    ['won', 'drawn', 'lost'].map((way) => count(whole.endings[way])),
    [whole.won, whole.drawn, whole.lost],
  );
  const [{ match, game, cause, length }] = whole.losses;
  await leagueJson('replay', journal, match, '--out', replay);
  const verdict = await palestraJson('replay', 'verify', replay.replace('{}', game));
  assert.deepEqual([verdict.turns, verdict.causes], [length, { [game]: cause }]);

  const before = readFileSync(journal);
  const other = await palestra('compare', 'builtin:clockwise', ...pair.slice(1), '--save', journal);
  assert.match(other.stderr, /holds a comparison of other bots/);
  assert.deepEqual(readFileSync(journal), before);
});

test('a gauntlet gives each rival the games that compare would', async () => {
  const { rivals, games } = await palestraJson(
    'gauntlet',
    'builtin:random',
    'builtin:clockwise',
    ...pair.slice(1),
  );
  const { won, drawn, lost, elo, interval } = await palestraJson('compare', ...pair);
  assert.deepEqual([games, rivals[1]], [40, { name: 'flood', won, drawn, lost, elo, interval }]);
});

test('two versions meet one field on the same seeds, with any number of jobs', async () => {
  const field = ['--against', 'builtin:random', 'builtin:clockwise', ...rules];
  const same = await palestraJson('compare', 'builtin:flood', 'builtin:flood', ...field, '--games', 10);
  assert.deepEqual([same.elo, same.games, same.verdict], [0, 40, 'inconclusive']);
  const sequential = (jobs) =>
    palestraJson('compare', 'builtin:flood', 'builtin:random', ...field, '--sprt', '0,100', '--jobs', jobs);
  const result = await sequential(1);
  assert.equal(result.verdict, 'H1');
  assert.deepEqual(await sequential(3), result);
});

for (const command of ['compare', 'nibbles']) {
  test(`Ctrl-C in ${command} gives the result so far, as one document`, async (t) => {
    const bot = await fakeBot(t);
    const args = [
      command,
      bot.url,
      'builtin:flood',
      ...rules,
      '--timeout',
      60000,
      '--games',
      20000,
      '--json',
    ];
    const running = launchFor(t, program('palestra'), args);
    await until(() => bot.asked.filter(({ snake }) => snake.ticks === 1).length > 8, 'some games');
    const { status, stdout } = await running.stop('SIGINT');
    const { games } = JSON.parse(stdout);
    assert.equal(status, 130);
    assert.ok((games.length ?? games) >= 4 && (games.length ?? games) < 20000);
  });
}

test('compare says when two DNA bots hardly harm each other, and not when they fight', async (t) => {
  const [hunter, defender, ambusher] = ['hunter', 'defender', 'ambusher'].map((name) =>
    join(root, 'web/bots', `${name}.txt`),
  );
  const child = scratch(t).write('child.txt', `${readFileSync(hunter)}\n' A new version.`);
  const quick = ['--games', 2, '--seed', 1, '--max-cycles', 400];
  assert.match(
    (await palestraJson('compare', child, hunter, ...quick)).warning,
    /means little.*\n.*compare .* --against/,
  );
  assert.equal((await palestraJson('compare', defender, ambusher, ...quick)).warning, undefined);
});

test('tune moves a def, resumes to the same result, and says when the gain is noise', async (t) => {
  const files = scratch(t);
  const dna = "def thrust 80 ' a comment\ndef unused 5\ncond start .thrust .up store stop\n";
  const rivals = [30, 60].map((thrust) => files.write(`${thrust}.txt`, spendthrift(thrust)));
  const tune = [
    'tune',
    files.write('bot.txt', dna),
    '--against',
    ...rivals,
    '--settings',
    quickDarwin,
    '--seed',
    1,
    '--check-games',
    24,
  ];
  const search = [...tune, '--param', 'thrust=10:100', '--games', 100];
  const saved = files.path('search.jsonl');
  const whole = await palestraJson(...search, '--save', saved, '--out', files.path('tuned.txt'), '--jobs', 1);
  assert.ok(
    whole.start.thrust === 80 && whole.best.thrust < 30 && whole.check.interval[0] > 0,
    JSON.stringify(whole),
  );
  assert.equal(readFileSync(files.path('tuned.txt'), 'utf8'), dna.replace('80', whole.best.thrust));

  const cut = files.path('cut.jsonl');
  writeFileSync(cut, readFileSync(saved, 'utf8').split('\n').slice(0, 22).join('\n'));
  assert.deepEqual(await palestraJson(...search, '--save', cut, '--jobs', 3), whole);
  assert.deepEqual(linesOf(cut), linesOf(saved));

  assert.match((await palestra(...tune, '--param', 'unused=0:10', '--games', 8)).stdout, /within the noise/);
  assert.match(
    (await palestra(...tune, '--param', 'thrust=1:99', '--save', saved)).stderr,
    /other parameters/,
  );
  assert.match((await palestra(...tune, '--param', 'speed=1:9')).stderr, /no "def speed"/);
});

test('replay show draws a turn, and names the one on which the loser was shut in', async (t) => {
  const replay = scratch(t).path('game.json');
  const played = await palestra(
    'nibbles',
    'builtin:clockwise',
    'builtin:flood',
    ...rules,
    '--replay',
    replay,
    '-v',
  );
  const { stdout } = await palestra('replay', 'show', replay, '--turn', 3);
  const board = stdout.split('\n').slice(0, 9).join('\n');
  assert.ok(played.stdout.includes(board));
  assert.deepEqual([board.match(/^After turn 3/)?.length, board.match(/[aA](?=[ ^>v<]|$)/gm).length], [1, 4]);
  assert.match(stdout, /It was shut in on turn \d+\./);
  assert.match((await palestra('replay', 'show', replay, '--turn', 999)).stderr, /has no turn 999/);
});

test('the ledger of a league match splits damage by weapon', async (t) => {
  const journal = scratch(t).path('league.jsonl');
  const bots = ['hunter', 'searcher'].map((name) => join(root, 'web/bots', `${name}.txt`));
  await leagueJson(
    'new',
    journal,
    '--game',
    'darwin',
    ...bots,
    '--max-cycles',
    200,
    '--settings',
    '{"wins":1}',
    '--seed',
    1,
  );
  await leagueJson('run', journal);
  const [ledger] = (await leagueJson('replay', journal, 1, '--ledger')).ledgers;
  assert.ok(ledger.some(({ spending }) => spending.damage > 0));
  for (const { damage_by_weapon: weapons, spending } of ledger) {
    const energy = Object.values(weapons).reduce(
      (sum, { rivals, kin }) => sum + rivals.energy + kin.energy,
      0,
    );
    assert.ok(
      Math.abs(energy - (spending.damage ?? 0)) <= energy / 1000,
      `${energy} against ${spending.damage}`,
    );
  }
});

test('the lint says what F2 and F3 forbid, and a match of two offenders says so once', async (t) => {
  const dna =
    'cond start -1 .shoot store\n10 .mkshell store\n0 .tie store\n.tieloc dec\n1 .mkvirus store stop\n';
  const bot = scratch(t).write('bot.txt', dna);
  const lint = async (preset) =>
    (await palestraJson('dna', 'lint', bot, '--rules', preset)).warnings.map(
      ({ line, offence }) => `${line} ${offence}`,
    );
  assert.deepEqual(await lint('f1'), []);
  assert.deepEqual(await lint('f2'), ['4 tie_feeding', '5 virus']);
  assert.deepEqual(await lint('f3'), ['2 defences', '5 virus']);
  const { stdout, stderr } = await palestra('darwin', 'match', bot, bot, '--rules', 'f3', '--seed', 1);
  assert.match(stderr, /line 2: .*f3 forbids making shell[^]*Every bot here can be disqualified/);
  assert.match(stdout, /^Round 1: .*\nAll were disqualified in 99 later rounds too.\nThe match is a draw/);
});
