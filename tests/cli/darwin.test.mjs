import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { communityBot, communityBots, ownBot, skippedWithoutCommunity } from '../support/darwin.mjs';
import { palestra, palestraJson, root, scratch } from '../support/programs.mjs';

const duel = [ownBot('hunter'), ownBot('searcher'), '--max-bots', 12, '--max-cycles', 100, '--seed', 3];
const sum = (object) => Object.values(object).reduce((total, value) => total + value, 0);

async function assertRefused(args, pattern) {
  const { status, stdout, stderr } = await palestra(...args);
  assert.deepEqual([status, stdout], [2, ''], stderr);
  assert.match(stderr, pattern);
}

test('dna lint lists slips by line, and exits 0', async (t) => {
  const file = scratch(t).write(
    'bot.txt',
    "' hello\r\ncond *.eye5 0 >\r\nstart 5 .upp store\r\n1 .nrg store stop",
  );
  const report = await palestraJson('dna', 'lint', file);
  assert.deepEqual([report.genes, report.tokens, report.idle_cost], [1, 12, 0.004]);
  assert.deepEqual(
    report.warnings.map(({ line, kind }) => `${line} ${kind}`),
    ['3 unknown-variable', '4 store-to-sense'],
  );
  assert.match((await palestra('dna', 'lint', file)).stdout, /bot\.txt:3: warning: .* did you mean \.up\?/);
});

test('dna exec runs once, on DNA saved in any way', async (t) => {
  const text = "' señal\rcond\t*.eye5 50 > start\u00a0*310 60 store stop";
  for (const bytes of [
    Buffer.from(text),
    Buffer.from(text, 'latin1'),
    Buffer.from(`\ufeff${text}`, 'utf16le'),
  ]) {
    const file = scratch(t).write('bot.txt', bytes);
    const { memory, cost } = await palestraJson('dna', 'exec', file, '--set', '.eye5=60', '--set', '310=-7');
    assert.deepEqual(memory, { 60: -7, 310: -7, 336: 10, 339: 1, 341: 1, 505: 60, 728: 1 });
    assert.equal(cost, 0.044);
  }
});

test('bad DNA and bad options are refused by name', async (t) => {
  const files = scratch(t);
  const good = ownBot('hunter');
  await assertRefused(['dna', 'lint', files.write('empty.txt', '')], /empty\.txt: it is empty/);
  await assertRefused(['dna', 'lint', files.write('huge.txt', ' '.repeat(2 ** 20 + 1))], /huge\.txt.*1 MB/);
  await assertRefused(['dna', 'exec', files.write('x.png', Buffer.from([137, 80, 0, 0, 1, 2, 3]))], /x\.png/);
  await assertRefused(['dna', 'exec', good, '--set', '1001=1'], /"1001" is not a cell/);
  await assertRefused(['darwin', 'match', good, files.write('big.txt', '\n40000')], /big\.txt: line 2/);
  await assertRefused(['darwin', 'match', good], /2 to 20 bots/);
  await assertRefused(['darwin', 'match', good, good, '--settings', '{"fonders":2}'], /use "founders"/);
});

test('the reference in the docs is the one that the engine prints', async () => {
  const { stdout } = await palestra('dna', 'reference');
  assert.equal(readFileSync(join(root, 'docs/darwin-reference.md'), 'utf8'), stdout);
});

test('darwin run follows its scenario, and its ledger explains the energy', async (t) => {
  const files = scratch(t);
  files.write('idle.txt', 'cond start stop');
  const scenario = files.write('world.json', {
    seed: 1,
    cycles: 100,
    algae: 2,
    watch: [51, 'robage', 52],
    settings: { age: 1 },
    bots: [
      { file: 'idle.txt', x: 500, y: 600, aim: 314, memory: { 51: 9 } },
      { dna: 'start 40 .up store', count: 2 },
    ],
  });
  const report = await palestraJson('darwin', 'run', scenario, '--ledger');
  assert.deepEqual(report.bots[0].memory, { 9: 100, 51: 9, 52: 0 });
  assert.deepEqual(
    [report.bots[0].x, Math.round(report.bots[0].aim), Math.round(report.bots[0].energy)],
    [500, 314, 2900],
  );
  assert.deepEqual([report.species[1].alive, report.species[2].alive >= 12], [2, true]);
  for (const { ledger, energy } of [...report.species, ...report.bots]) {
    assert.ok(Math.abs(sum(ledger.income) - sum(ledger.spending) - energy) < 0.001);
  }
  assert.equal((await palestraJson('darwin', 'run', scenario)).hash, report.hash);
  assert.notEqual((await palestraJson('darwin', 'run', scenario, '--seed', 2)).hash, report.hash);
  assert.match((await palestra('darwin', 'run', scenario, '--ledger')).stdout, /Ledger of idle[^]*upkeep/);
});

test('a scenario is refused with the place of its fault', async (t) => {
  const refused = (scenario, pattern) =>
    assertRefused(['darwin', 'run', scratch(t).write('s.json', scenario)], pattern);
  await refused(
    {
      bots: [
        { dna: '', count: 15000 },
        { dna: '', count: 15000 },
      ],
    },
    /bots\[1\].*20000 bots/,
  );
  await refused({ field: [1e6, 1000], bots: [] }, /field\[0\].*32000/);
  await refused({ cycles: 1e12, bots: [] }, /cycles/);
  await refused({ bots: [{ file: 'missing.txt' }] }, /missing\.txt/);
  await refused({ bots: [{ dna: 'start', memory: { 0: 1 } }] }, /memory.*not a cell/);
  await refused({ bots: [{ dna: 'start', enrgy: 1 }] }, /energy/);
});

test('a match is the same at any number of jobs, and with the ledger', async () => {
  const result = await palestraJson('darwin', 'match', ...duel, '--jobs', 1);
  assert.equal(result.wins[result.winner], 3);
  assert.deepEqual([result.rounds[0].cycles, result.rounds[0].by], [110, 'cap']);
  const { ledger, ...again } = await palestraJson('darwin', 'match', ...duel, '--jobs', 3, '--ledger');
  assert.deepEqual(again, result);
  assert.ok(ledger[0].genes.some((gene) => gene.fired > 0 && gene.cost > 0));
});

test('the trials are the same at any number of jobs', async (t) => {
  const bot = scratch(t).write('spinner.DNA', 'cond start 30 .aimdx store -1 .shoot store stop');
  const args = ['dna', 'try', bot, '--against', bot, '--settings', '{"energy":60,"algae":0}', '--seed', 1];
  const report = await palestraJson(...args, '--jobs', 1);
  assert.deepEqual([report.name, report.rival.runs.length], ['spinner', 10]);
  assert.deepEqual(await palestraJson(...args, '--jobs', 3), report);
});

test('every --settings counts, and the later wins', async () => {
  const { rounds } = await palestraJson(
    'darwin',
    'match',
    ...duel,
    '--settings',
    '{"wins":1,"max_cycles":50}',
    '--settings',
    '{"max_cycles":20}',
  );
  assert.deepEqual(
    rounds.map(({ cycles }) => cycles),
    [30],
  );
});

test('a broken ban is reported', async () => {
  const { stdout } = await palestra(
    'darwin',
    'match',
    ownBot('defender'),
    ownBot('searcher'),
    '--rules',
    'f3',
  );
  assert.match(stdout, /defender was disqualified \(defences\)[^]*searcher wins the match, 3-0/);
});

test('replay verify accepts a saved match, and names the cycle at which a changed one differs', async (t) => {
  const files = scratch(t);
  await palestraJson('darwin', 'match', ...duel, '--replay', files.path('match.json'));
  assert.equal((await palestraJson('replay', 'verify', files.path('match.json'))).ok, true);

  const replay = JSON.parse(readFileSync(files.path('match.json'), 'utf8'));
  const verify = (changes) =>
    palestra('replay', 'verify', files.write('changed.json', { ...replay, ...changes }));
  const pricier = await verify({ settings: { ...replay.settings, age: 1 } });
  assert.equal(pricier.status, 1);
  assert.match(pricier.stderr, /round 1, cycle 2: the world differs/);
  assert.equal((await verify({ winner: 1 - replay.winner })).status, 1);
  assert.equal((await verify({ version: 2 })).status, 2);
});

test('a replay from the first release still verifies', async () => {
  assert.equal(
    (await palestraJson('replay', 'verify', join(root, 'tests/stored/darwin-replay-v1.json'))).ok,
    true,
  );
});

test("the community's fighters play whole matches", async (t) => {
  if (skippedWithoutCommunity(t)) return;
  const fighters = communityBots.filter((path) => !path.includes('Alga_'));
  const settings = JSON.stringify({ wins: 1, max_bots: 20, max_cycles: 300, max_rounds: 1, min_rounds: 1 });
  const matches = fighters
    .slice(0, fighters.length / 2)
    .map((path, index) => [path, fighters.at(-1 - index), '--settings', settings]);
  matches.push([communityBot('Republican'), communityBot('Multiply4')]);
  for (const match of matches) {
    const { winner } = await palestraJson('darwin', 'match', ...match, '--seed', 1, '--jobs', 1);
    assert.ok(winner === 0 || winner === 1);
  }
});
