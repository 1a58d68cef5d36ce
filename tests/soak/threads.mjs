// Everything that has threads, in the build with ThreadSanitizer. Any report fails, whichever process makes it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { serveBuiltin } from '../support/bots.mjs';
import { builtins, leagueJson, newSnakeLeague } from '../support/league.mjs';
import { launch, palestraJson, program, root, scratch } from '../support/programs.mjs';

const jobs = ['--jobs', 4];
const fighters = ['hunter', 'swarm', 'defender'].map((name) => join(root, 'web/bots', `${name}.txt`));
const shortRounds = ['--max-bots', 10, '--max-cycles', 200, '--seed', 1];

function raceTest(name, body) {
  test(name, async (t) => {
    assert.ok(readFileSync(program('palestra')).includes('__tsan_init'), 'Use ./run soak threads.');
    const reports = scratch(t);
    process.env.TSAN_OPTIONS = `log_path=${reports.path('report')}`;
    try {
      await body(t, scratch(t));
    } finally {
      const texts = readdirSync(reports.folder).map((file) => readFileSync(reports.path(file), 'utf8'));
      assert.ok(texts.length === 0, texts.join('\n'));
    }
  });
}

raceTest('a series, a comparison and a league against bot serve', async (t, { path, write }) => {
  const served = [
    await serveBuiltin(t, 'builtin:flood'),
    await serveBuiltin(t, 'builtin:champion-easy', ['--think', 1]),
  ];
  const list = write(
    'endpoints.json',
    served.map(({ url }) => ({ url, stateless: true })),
  );
  const game = ['--size', '8x8', '--rules', 'tron', '--timeout', 60_000, '--games', 40, ...jobs];
  await palestraJson('nibbles', '--endpoints', list, 'builtin:random', ...game);
  await palestraJson('compare', 'builtin:flood', 'builtin:champion-easy', ...game);
  await palestraJson('compare', served[0].url, 'builtin:random', ...game);
  await newSnakeLeague(path('l.jsonl'), 'swiss', list, ...builtins(10));
  await leagueJson('run', path('l.jsonl'), ...jobs);
  for (const { running } of served) assert.equal((await running.stop()).status, 0);
});

raceTest("Darwin's match, replay, trials, comparison and league", async (t, { path }) => {
  await palestraJson(
    'darwin',
    'match',
    ...fighters,
    ...shortRounds,
    ...jobs,
    '--ledger',
    '--replay',
    path('r.json'),
  );
  await palestraJson('replay', 'verify', path('r.json'));
  await palestraJson('dna', 'try', fighters[0], '--against', fighters[1], ...shortRounds, ...jobs);
  await palestraJson('compare', fighters[0], fighters[1], '--games', 12, ...shortRounds, ...jobs);
  await leagueJson('new', path('l.jsonl'), '--game', 'darwin', '--meetings', 2, ...fighters, ...shortRounds);
  await leagueJson('run', path('l.jsonl'), ...jobs);
});

raceTest('one large world', async (t, { write }) => {
  const bots = fighters.map((file) => ({ file, count: 300 }));
  const settings = { mutation_multiplier: 32, day_half_period: 9 };
  const world = write('w.json', { rules: 'classic', field: [20_000, 15_000], cycles: 300, settings, bots });
  const hashOn = async (count) =>
    (await palestraJson('darwin', 'run', world, '--seed', 1, '--jobs', count)).hash;
  assert.equal(await hashOn(4), await hashOn(1));
});

for (const file of [
  'cli/league/outages',
  'cli/league/crashes',
  'bridge/music',
  'bridge/socket',
  'hardware/serial',
]) {
  raceTest(`the tests of ${file}`, async () => {
    const { status, stdout } = await launch(process.execPath, [join(root, `tests/${file}.test.mjs`)]).ended;
    assert.equal(status, 0, stdout);
  });
}
