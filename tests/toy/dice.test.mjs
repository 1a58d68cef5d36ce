// A game that only the tests know joins by one line in the list, and every general command takes it.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';

import { launch, program, scratch } from '../support/programs.mjs';

const run = (...args) => launch(program('palestra-with-dice'), args).ended;
async function json(...args) {
  const { status, stdout, stderr } = await run(...args, '--json');
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}
const players = ['builtin:loaded', 'builtin:fair'];

test('it plays in a league, whose games replay and verify', async (t) => {
  const files = scratch(t);
  const [journal, replay] = [files.path('dice.jsonl'), files.path('game.json')];
  const made = await json(
    'league',
    'new',
    journal,
    '--game',
    'dice',
    '--faces',
    20,
    '--meetings',
    60,
    '--seed',
    1,
    ...players,
  );
  assert.deepEqual(made.rules, { faces: 20 });
  const { table, matches } = await json('league', 'run', journal);
  assert.deepEqual([matches, table[0].name], [60, 'loaded']);

  await json('league', 'replay', journal, 1, '--out', replay);
  const saved = JSON.parse(readFileSync(replay));
  assert.deepEqual(await json('replay', 'verify', replay), {
    lead: saved.throws[0] - saved.throws[1],
    ok: true,
  });
  writeFileSync(replay, JSON.stringify({ ...saved, lead: 99 }));
  assert.equal((await run('replay', 'verify', replay)).status, 1);
});

test('it is compared, and takes only its own flags', async () => {
  const result = await json('compare', '--game', 'dice', ...players, '--games', 400, '--seed', 1);
  assert.equal(result.verdict, 'stronger');
  assert.deepEqual(result.endings.lost, { lower: result.lost });
  assert.match(
    (await run('compare', '--game', 'dice', ...players, '--max-bots', 9)).stderr,
    /only for Darwin/,
  );
  assert.match(
    (await run('compare', 'builtin:flood', 'builtin:random', '--faces', 9)).stderr,
    /only for Dice/,
  );
});
