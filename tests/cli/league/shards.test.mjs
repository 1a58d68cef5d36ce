// A league spread over several processes.
import assert from 'node:assert/strict';
import { chmodSync, copyFileSync, existsSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import {
  builtins,
  league,
  leagueFails,
  leagueJson,
  newSnakeLeague,
  resultsIn,
  startSnakes,
} from '../../support/league.mjs';
import { launch, program, root, scratch, sleep } from '../../support/programs.mjs';

test('shards resume, and their parts merge once and only into their own league', async (t) => {
  const { path, write } = scratch(t);
  const journal = path('l.jsonl');
  await newSnakeLeague(journal, 'round-robin', ...builtins(5));
  copyFileSync(journal, path('whole.jsonl'));
  const shard = (index) =>
    leagueJson('run', journal, '--shard', `${index}/3`, '--out', path(`${index}.part`));
  assert.deepEqual(
    (await Promise.all([1, 2, 3].map(shard))).map(({ played }) => played),
    [4, 3, 3],
  );
  assert.equal(resultsIn(journal).length, 0);
  truncateSync(path('2.part'), statSync(path('2.part')).size - 9);
  assert.equal((await shard(2)).played, 1);

  await newSnakeLeague(path('other.jsonl'), 'round-robin', ...builtins(6));
  await league('run', path('other.jsonl'), '--shard', '1/9', '--out', path('other.part'));
  assert.match(
    await leagueFails(2, 'merge', journal, path('1.part'), path('other.part')),
    /other\.part: .*another league/,
  );
  assert.equal(resultsIn(journal).length, 0);
  for (const out of [write('notes', 'one line'), journal]) {
    const before = readFileSync(out);
    await leagueFails(2, 'run', journal, '--shard', '1/3', '--out', out);
    assert.deepEqual(readFileSync(out), before);
  }

  const parts = [3, 1, 2, 1].map((index) => path(`${index}.part`));
  assert.equal((await leagueJson('merge', journal, ...parts)).merged, 10);
  const merged = readFileSync(journal);
  assert.equal((await leagueJson('merge', journal, ...parts)).merged, 0);
  assert.deepEqual(readFileSync(journal), merged);
  assert.deepEqual(
    (await leagueJson('standings', journal)).table,
    (await leagueJson('run', path('whole.jsonl'))).table,
  );
});

test('shards take turns at bots that are not stateless', async (t) => {
  const { path, write } = scratch(t);
  const { bots, endpoints } = await startSnakes(t, 3);
  for (const bot of bots) bot.before = () => sleep(2);
  await newSnakeLeague(path('l.jsonl'), 'round-robin', write('endpoints.json', endpoints));
  await Promise.all(
    [1, 2, 3].map((i) => league('run', path('l.jsonl'), '--shard', `${i}/3`, '--out', path(`${i}`))),
  );
  for (const { requests } of bots) {
    requests.forEach(({ ticks }, i) => assert.ok(ticks === 1 || ticks === requests[i - 1].ticks + 1));
  }
});

for (const format of ['swiss', 'cup']) {
  test(`the GNU parallel recipe plays a ${format} to the table of one run`, async (t) => {
    const { folder, path } = scratch(t);
    const journal = path('a season.jsonl');
    await newSnakeLeague(journal, format, ...builtins(5));
    copyFileSync(journal, path('whole.jsonl'));
    const env = { PALESTRA: program('palestra'), PARALLEL_HOME: folder };
    const { status, stderr } = await launch(join(root, 'scripts/league/parallel.sh'), [journal, 2], { env })
      .ended;
    assert.equal(status, 0, stderr);
    const standings = await leagueJson('standings', journal);
    assert.equal(standings.finished, true);
    assert.deepEqual(standings.table, (await leagueJson('run', path('whole.jsonl'))).table);
    assert.equal(existsSync(`${journal}.parts`), false);
  });
}

/** Runs a job at once, once for each task of its array. */
const sbatchStandIn = `#!/usr/bin/env bash
set -e
tasks=1
while [[ $1 != *slurm.sh ]]; do
  [[ $1 != --array ]] || tasks=\${2#1-}
  shift
done
for task in $(seq "$tasks"); do SLURM_ARRAY_TASK_ID=$task "$@" >&2; done
echo 1
`;

test('the Slurm recipe plays a cup to the table of one run', async (t) => {
  const { folder, path, write } = scratch(t);
  const journal = path('a season.jsonl');
  await newSnakeLeague(journal, 'cup', ...builtins(4));
  copyFileSync(journal, path('whole.jsonl'));
  chmodSync(write('sbatch', sbatchStandIn), 0o755);
  const env = { PALESTRA: program('palestra'), PATH: `${folder}:${process.env.PATH}` };
  const args = [journal, 2, '--cpus-per-task', 4, '--time', '2:00:00'];
  const { status, stderr } = await launch(join(root, 'scripts/league/slurm.sh'), args, { env }).ended;
  assert.equal(status, 0, stderr);
  assert.deepEqual(
    (await leagueJson('standings', journal)).table,
    (await leagueJson('run', path('whole.jsonl'))).table,
  );
});
