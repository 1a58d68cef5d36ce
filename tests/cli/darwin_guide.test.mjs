// Measures each figure that "Writing a league bot" quotes, and looks for it in the text.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { communityBot, ownBot, skippedWithoutCommunity } from '../support/darwin.mjs';
import { launch, program, root, scratch } from '../support/programs.mjs';

const guide = readFileSync(join(root, 'docs/writing-a-league-bot.md'), 'utf8').replace(/\s+/g, ' ');
const assertSays = (words) => assert.ok(guide.includes(words), `the guide should say "${words}"`);

async function optimised(...args) {
  const { status, stdout, stderr } = await launch(program('palestra', 'native'), [...args, '--json']).ended;
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

const run = (t, scenario) =>
  optimised('darwin', 'run', scratch(t).write('s.json', { seed: 1, ...scenario }), '--ledger');
const match = (first, second, seed) => optimised('darwin', 'match', first, second, '--seed', seed);

test('our bots have no warnings, and the idle costs given', async () => {
  for (const name of ['searcher', 'ambusher', 'hunter', 'swarm', 'defender', 'champion']) {
    const { warnings, idle_cost } = await optimised('dna', 'lint', ownBot(name));
    assert.deepEqual(warnings, []);
    assert.equal(guide.match(`\\| \`${name}.txt\` \\|[^|]*\\| (\\S+)`)[1], idle_cost.toFixed(3));
  }
});

test('each of our bots feeds and breeds', async (t) => {
  for (const name of ['searcher', 'ambusher', 'hunter', 'swarm', 'defender', 'champion']) {
    const { species } = await run(t, { cycles: 100, algae: 15, bots: [{ file: ownBot(name), count: 5 }] });
    assert.ok(species[0].alive > 5 && species[0].ledger.income.food > 3000, name);
  }
});

test('what is charged, and what thrift saves', async (t) => {
  const cost = async (dna) => (await optimised('dna', 'exec', scratch(t).write('bot.txt', dna))).cost;
  assertSays(
    `A comparison costs ${await cost('cond 1 2 add 3 =')} and a \`store\` ${await cost('start 1 2 store')}`,
  );
  const idle = await run(t, { cycles: 100, bots: [{ dna: '' }] });
  assertSays(`living costs ${((3000 - idle.bots[0].energy) / 100).toFixed(2)} a cycle`);
  const racer = await run(t, { cycles: 5000, bots: [{ dna: 'start 40 .up store' }] });
  assertSays(`starves in cycle ${racer.bot_cycles}`);
  const [searcher] = (await run(t, { cycles: 5000, watch: ['vel'], bots: [{ file: ownBot('searcher') }] }))
    .bots;
  assert.ok(Math.abs(searcher.memory[200] - 40) < 8);
  assertSays(`still has ${Math.round(searcher.energy)} energy after 5000 cycles`);
});

test('a wider eye sees less far', async (t) => {
  assertSays('sees 1440 units. At width 105 (40°) it sees 941, and an eye that looks all round sees 151');
  for (const [width, range] of [
    [0, 1440],
    [105, 941],
    [1221, 151],
  ]) {
    for (const beyond of [-1, 1]) {
      const viewer = { dna: '', x: 1000, y: 1000, aim: 0, memory: { eye5width: width } };
      const target = { dna: '', x: 1228.56 + range + beyond, y: 1000 };
      const { bots } = await run(t, { cycles: 1, watch: ['eye5'], bots: [viewer, target] });
      assert.equal(bots[0].memory[505], beyond < 0 ? 1 : 0);
    }
  }
});

test('knowing family saves lives', async (t) => {
  const dna = readFileSync(ownBot('searcher'), 'utf8');
  const harm = async (text) =>
    (await run(t, { cycles: 300, field: [3000, 2000], bots: [{ dna: text, count: 10 }] })).species[0].ledger
      .harm_to_kin;
  assert.deepEqual(await harm(dna), { energy: 0, body: 0, kills: 0 });
  assertSays(`they kill ${(await harm(dna.replace('4217 .out1 store', ''))).kills} of their own`);
});

test('what a bite brings', async (t) => {
  const bite = async (kind, defence) => {
    const shooter = { dna: `cond *.robage 9 = start ${kind} .shoot store`, x: 1000, y: 1000, aim: 0 };
    const bots = [shooter, { dna: `start ${defence}`, x: 1250, y: 1000 }];
    const { species, bots: after } = await run(t, { cycles: 12, watch: ['poisoned'], bots });
    const poisoned = after[0].memory[838];
    const brings = `brings ${Math.round(species[0].ledger.income.food ?? 0)}`;
    return poisoned > 0 ? `${brings}, and poisons the biter for ${poisoned} cycles` : brings;
  };
  for (const kind of [-1, -6]) {
    const cells = [];
    for (const defence of ['', '100 *.shell sub .mkshell store', '510 *.poison sub .mkpoison store']) {
      cells.push(await bite(kind, defence));
    }
    assertSays(`| −${-kind} | ${cells.join(' | ')} |`);
  }
});

test('the champion beats the four bots of the manual', async (t) => {
  if (skippedWithoutCommunity(t)) return;
  for (const rival of ['minimal', 'Russia', 'Teriyaki', 'Singula_']) {
    let won = 0;
    for (let seed = 1; seed <= 10 && won < 8; seed++) {
      if ((await match(ownBot('champion'), communityBot(rival), seed)).winner === 0) won++;
    }
    assert.equal(won, 8, rival);
  }
});
