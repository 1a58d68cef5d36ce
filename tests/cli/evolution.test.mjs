import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { ownBot } from '../support/darwin.mjs';
import { launchFor, palestra, palestraJson, program, root, scratch, until } from '../support/programs.mjs';

const read = (path) => readFileSync(path, 'utf8');
const run = (...args) => palestraJson('darwin', 'run', ...args);

const smallWorld = {
  rules: 'classic',
  field: [3000, 3000],
  seed: 5,
  cycles: 300,
  settings: {
    mutation_multiplier: 100,
    repopulation_threshold: 2,
    repopulation_batch: 1,
    age: 10,
    walls: false,
  },
  bots: [
    { name: '=<b>"x"', file: ownBot('searcher'), count: 3 },
    { name: 'alga', file: join(root, 'web/worlds/alga.txt'), count: 3, vegetable: true },
    { name: 'saver', dna: 'start 100 .strbody store stop', energy: 350 },
  ],
};

async function assertRefused(args, pattern) {
  const { status, stdout, stderr } = await palestra('darwin', ...args);
  assert.deepEqual([status, stdout], [2, ''], stderr);
  assert.match(stderr, pattern);
}

test('a saved world goes on as an unbroken run does, and so does its CSV', async (t) => {
  const { path, write } = scratch(t);
  const scenario = write('s.json', smallWorld);
  const whole = await run(scenario, '--csv', path('whole.csv'));
  const early = await run(scenario, '--cycles', 10, '--save', path('w'), '--csv', path('parts.csv'));
  assert.deepEqual(
    early.bots.filter(({ corpse }) => corpse).map(({ species, dna_length }) => [species, dna_length]),
    [[2, 6]],
  );
  assert.equal(early.species[2].alive, 0);
  await run(path('w'), '--cycles', 140, '--save', path('w'), '--csv', path('parts.csv'));
  assert.deepEqual(await run(path('w'), '--cycles', 150, '--csv', path('parts.csv')), whole);
  assert.equal(read(path('parts.csv')), read(path('whole.csv')));
  assert.equal(read(path('whole.csv')).trim().split('\n').length, 1 + 3 * 3);
  assert.match(read(path('whole.csv')), /^100,"'=<b>""x""",/m);
});

for (const signal of ['SIGINT', 'SIGKILL']) {
  test(`after ${signal} a long run resumes from its last save`, async (t) => {
    const { path, write } = scratch(t);
    const scenario = write('s.json', smallWorld);
    const args = ['darwin', 'run', scenario, '--cycles', 1e7, '--save', path('w'), '--save-every', 0];
    const running = launchFor(t, program('palestra'), args);
    await until(() => existsSync(path('w')), 'the first save');
    const { stderr } = await running.stop(signal);
    const { cycles } = JSON.parse(read(path('w')));
    if (signal === 'SIGINT')
      assert.ok(stderr.includes(`darwin run ${path('w')} --cycles ${1e7 - cycles} --save`), stderr);
    assert.equal(
      (await run(path('w'), '--cycles', 20)).hash,
      (await run(scenario, '--cycles', cycles + 20)).hash,
    );
  });
}

test('the same command goes on with a run that was killed, and no other run is written over', async (t) => {
  const { path, write } = scratch(t);
  const scenario = write('s.json', { ...smallWorld, seed: undefined });
  const args = ['darwin', 'run', scenario, '--cycles', 1e7, '--save', path('k.world'), '--save-every', 0];
  const first = launchFor(t, program('palestra'), args);
  await until(() => existsSync(path('k.world')), 'the first save');
  await first.stop('SIGKILL');
  const killed = await run(path('k.world'), '--cycles', 0);
  const second = launchFor(t, program('palestra'), args);
  await until(() => JSON.parse(read(path('k.world'))).cycles > killed.cycles, 'a later save');
  assert.match((await second.stop('SIGINT')).stderr, RegExp(`up to cycle ${killed.cycles}\\. Going on`));
  assert.equal((await run(path('k.world'), '--cycles', 0)).seed, killed.seed);

  const long = read(path('k.world'));
  const { stderr } = await palestra('darwin', 'run', scenario, '--cycles', 5, '--save', path('k.world'));
  assert.match(stderr, /now in .*k-earlier\.world/);
  const short = read(path('k.world'));
  await run(path('k-earlier.world'), '--cycles', 1, '--save', path('k.world'));
  assert.deepEqual([read(path('k-earlier.world')), read(path('k-earlier-2.world'))], [long, short]);
  await assertRefused(['run', scenario, '--save', path('x'), '--csv', path('x')], /a file of their own/);
});

test('a species that is dropped in is told apart from those of its name', async (t) => {
  const bots = [{ file: ownBot('searcher'), count: 1 }];
  const changes = [1, 2].map((cycle) => ({ cycle, bots }));
  const { species } = await run(scratch(t).write('s.json', { cycles: 3, bots, changes }));
  assert.deepEqual(
    species.map(({ name }) => name),
    ['searcher', 'searcher-2', 'searcher-3'],
  );
});

test('breeding says when its rivals are too strong, and never writes over one', async (t) => {
  const { path, write } = scratch(t);
  const breed = (rival) => [
    ...['breed', write('p.txt', 'start 30000 .mkslime store stop'), '--against', rival],
    ...['--matches', 20, '--seed', 1, '--out', path('bred.txt')],
  ];
  assert.match((await palestra('darwin', ...breed(ownBot('champion')))).stdout, /Neither .* weaker rivals/);
  await assertRefused(breed(path('bred.txt')), /bred\.txt: this is one of the rivals/);
});

test('a damaged world is refused by name, and no other file is overwritten', async (t) => {
  const { path, write } = scratch(t);
  const scenario = write('s.json', smallWorld);
  const saved = read(join(root, 'tests/stored/darwin-world-v1.json'));
  for (const damaged of [
    saved.slice(0, 900),
    saved.slice(0, 900) + saved.slice(904),
    saved.replace(':500,', ':501,'),
  ]) {
    await assertRefused(['run', write('bad.world', damaged)], /bad\.world: this saved world is damaged/);
    await assertRefused(
      ['export', path('bad.world'), '--out', path('out')],
      /bad\.world: this saved world is damaged/,
    );
  }
  for (const flag of ['--save', '--csv', '--html'])
    await assertRefused(['run', scenario, flag, scenario], /s\.json/);
  assert.deepEqual(JSON.parse(read(scenario)), smallWorld);
  await assertRefused(['export', scenario, '--out', path('out')], /a scenario, not a saved world/);
  await assertRefused(['run', write('w', saved), '--seed', 1], /Leave out --seed/);
});

test('export writes the best bots, which load with their generation', async (t) => {
  const { path, write } = scratch(t);
  const world = await run(write('s.json', smallWorld), '--cycles', 600, '--save', path('w'));
  const { bots } = await palestraJson('darwin', 'export', path('w'), '--best', 2, '--out', path('best'));
  assert.equal(readdirSync(path('best')).length, 2);
  const animals = world.bots.filter(({ species, corpse }) => species === 0 && !corpse);
  assert.equal(bots[0].children, Math.max(...animals.map(({ children }) => children)));
  const again = await run(write('again.json', { cycles: 0, bots: bots.map(({ file }) => ({ file })) }));
  const facts = ({ generation, dna_length }) => [generation, dna_length];
  assert.deepEqual(again.bots.map(facts), bots.map(facts));
});

test('export writes each genome once', async (t) => {
  const { path, write } = scratch(t);
  const clones = write('s.json', { cycles: 1, bots: [{ file: ownBot('searcher'), count: 3 }] });
  await run(clones, '--save', path('w'));
  await palestraJson('darwin', 'export', path('w'), '--best', 3, '--out', path('best'));
  assert.equal(readdirSync(path('best')).length, 1);
});

test('replicates give the mean of single runs, on any number of jobs, and one plain report', async (t) => {
  const { path, write } = scratch(t);
  const scenario = write('s.json', smallWorld);
  const report = await run(scenario, '--replicates', 3, '--jobs', 2, '--html', path('r.html'));
  assert.deepEqual(await run(scenario, '--replicates', 3, '--jobs', 1), report);
  const last = await run(scenario, '--seed', report.replicates[2].seed);
  assert.equal(last.hash, report.replicates[2].hash);
  const { mean, interval } = report.species[1].alive;
  assert.equal(mean, report.replicates.reduce((sum, { alive }) => sum + alive[1], 0) / 3);
  assert.ok(interval[0] <= mean && mean <= interval[1]);
  assert.doesNotMatch(JSON.stringify(report), /"interval":\[-/);
  const html = read(path('r.html'));
  assert.equal(html.match(/<svg/g).length, 6);
  assert.doesNotMatch(html, /<b>|<script|https?:|nan/);
});

test('one large world has the same hash on any number of jobs', async (t) => {
  const bots = smallWorld.bots.map((species) => ({ ...species, count: 220 }));
  const scenario = scratch(t).write('s.json', { ...smallWorld, field: [16_000, 12_000], cycles: 60, bots });
  const alone = await run(scenario, '--jobs', 1);
  for (const jobs of [2, 5]) assert.deepEqual(await run(scenario, '--jobs', jobs), alone);
});

test('Ctrl-C gives the replicates that have ended', async (t) => {
  const { path, write } = scratch(t);
  const args = [
    'darwin',
    'run',
    write('s.json', smallWorld),
    '--replicates',
    1000,
    '--csv',
    path('c'),
    '--json',
  ];
  const running = launchFor(t, program('palestra'), args);
  await until(() => existsSync(path('c')) && read(path('c')).includes('\n300,'), 'the first run');
  const { status, stdout, stderr } = await running.stop('SIGINT');
  assert.equal(status, 130);
  assert.match(stderr, new RegExp(`Stopped after ${JSON.parse(stdout).replicates.length} of 1000 runs`));
});

test('every ready world runs', async () => {
  const names = readdirSync(join(root, 'web/worlds')).filter((name) => name.endsWith('.json'));
  assert.equal(names.length, 4);
  for (const name of names) {
    const { species } = await run(join(root, 'web/worlds', name), '--cycles', 200, '--seed', 1);
    assert.ok(
      species.some(({ born }) => born > 0),
      name,
    );
  }
});

/** It starves itself at a rate that breeding can lower, and its rival starves a little more slowly. */
const wasteful = (amount) => `' It wastes.\nstart\n  ${amount} .mkslime store\nstop\n`;

function breeding(t) {
  const files = scratch(t);
  const rules = ['--settings', JSON.stringify({ founders: 1, algae: 0, energy: 1000, max_cycles: 400 })];
  const bots = [
    files.write('parent.txt', wasteful(100)),
    '--against',
    files.write('rival.txt', wasteful(70)),
  ];
  return { ...files, args: ['darwin', 'breed', ...bots, ...rules, '--matches', 110, '--seed', 2] };
}

test('breeding finds a better bot, marks its changes, and gives the same on any number of jobs', async (t) => {
  const { args, path } = breeding(t);
  const { matches, check } = await palestraJson(...args, '--out', path('a.txt'), '--jobs', 1);
  assert.ok(matches <= 110 && check.interval[0] > 0, JSON.stringify(check));
  assert.match(read(path('a.txt')), /' It wastes\.[^]*' bred: /);
  assert.deepEqual((await palestraJson('dna', 'lint', path('a.txt'))).warnings, []);
  assert.ok(!existsSync(path('a.txt.breeding')));
  await palestraJson(...args, '--out', path('b.txt'), '--jobs', 2);
  assert.equal(read(path('b.txt')), read(path('a.txt')));
  await assertRefused([...args.slice(1), '--out', path('parent.txt')], /this is the parent/);
  await assertRefused([...args.slice(1), '--out', path('rival.txt')], /rival\.txt/);
});

test('a breeding that is cut short resumes, and its heats can be played in shards', async (t) => {
  const { args, path, write } = breeding(t);
  await palestraJson(...args, '--out', path('whole.txt'));
  // It plays two heats in two shards each, and then fails.
  const shards = write(
    'shards.sh',
    `set -e
    [ "$(ls ${path('bred.txt.breeding')} | grep -c heat)" -le 2 ]
    for i in 1 2; do ${program('palestra')} league run "$1" --shard $i/2 --out ${path('part$i')}; done
    ${program('palestra')} league merge "$1" ${path('part1')} ${path('part2')}
    rm ${path('part1')} ${path('part2')}`,
  );
  await assertRefused(
    [...args.slice(1), '--out', path('bred.txt'), '--play-with', `sh ${shards} {}`],
    /run this again/,
  );
  assert.equal(readdirSync(path('bred.txt.breeding')).length, 4);
  await assertRefused([...args.slice(1, -1), 3, '--out', path('bred.txt')], /other rivals, rules or seed/);
  await palestraJson(...args.slice(0, -2), '--out', path('bred.txt'));
  assert.equal(read(path('bred.txt')), read(path('whole.txt')));
});
