// What mutation costs in a world of 2,000 bots, natively, in WebAssembly and in the page; and memory over a long run.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { evolveState, openEvolve, runTo } from '../../support/evolve_page.mjs';
import { launchBrowser } from '../../support/page.mjs';
import { program, root } from '../../support/programs.mjs';
import { median, reportRatio, reportValue } from '../../support/report.mjs';

const repeats = Number(process.env.PALESTRA_REPEATS ?? 3);
const unit = 'ns a bot-cycle';
const native = [program('evolution_bench', 'native')];
const wasm = [process.execPath, program('evolution_bench.js', 'wasm')];

const textOf = (file) => readFileSync(join(root, 'web/worlds', file), 'utf8');

function readyWorld(name, changes, settings) {
  const world = JSON.parse(textOf(`${name}.json`));
  const bots = world.bots.map(({ file, count, ...rest }) => ({
    ...rest,
    dna: textOf(file),
    count: count * (changes.times ?? 1),
  }));
  return {
    ...world,
    field: changes.field ?? world.field,
    cycles: changes.cycles,
    seed: 1,
    bots,
    settings: { ...world.settings, ...settings },
  };
}

function run([file, ...args], world, untimed) {
  const report = JSON.parse(
    execFileSync(file, [...args, JSON.stringify(world), String(untimed)], { encoding: 'utf8' }),
  );
  const botCycles = report.after.bot_cycles - report.before.bot_cycles;
  return {
    ...report,
    botCycles,
    nanoseconds: (1e9 * (report.after.seconds - report.before.seconds)) / botCycles,
  };
}

/** The meadow on the largest field. The first cycles, which are not timed, fill it and make the genomes differ. */
const [untimed, cycles] = [2000, 3000];
const crowd = (settings) =>
  readyWorld(
    'meadow',
    { field: [32000, 32000], times: 30, cycles },
    { repopulation_threshold: 140, repopulation_batch: 120, algae_ceiling: 400, ...settings },
  );
const [still, usual, fastest] = [
  { mutations: false },
  { mutation_multiplier: 1 },
  { mutation_multiplier: 32 },
].map(crowd);

async function timeInPage(browser, world) {
  const page = await openEvolve({ after() {} }, browser);
  await page.upload('evolve.open', { 'crowd.json': JSON.stringify({ ...world, cycles: 0 }) });
  await evolveState(page, ({ id }) => id);
  const before = await runTo(page, untimed, 600_000);
  await page.type('evolve.stop-at', cycles);
  const start = performance.now();
  await page.click('evolve.play');
  const after = await evolveState(page, ({ cycle }) => cycle === cycles, 600_000);
  const nanoseconds = (1e6 * (performance.now() - start)) / (after.botCycles - before.botCycles);
  await page.raw.context().close();
  return { nanoseconds, hash: after.hash };
}

const browser = await launchBrowser();
const rounds = [];
try {
  while (rounds.length < repeats) {
    const natives = [still, usual, fastest].map((world) => run(native, world, untimed));
    rounds.push([...natives, run(wasm, fastest, untimed), await timeInPage(browser, fastest)]);
  }
} finally {
  await browser.close();
}
const [without, atUsual, atFastest, inNode, inPage] = rounds[0].map((_, index) =>
  median(
    rounds.map((round) => round[index]),
    (each) => each.nanoseconds,
  ),
);
if (inNode.hash !== atFastest.hash || inPage.hash !== atFastest.hash) throw new Error('the hashes differ');

reportValue('Bots without mutation', without.botCycles / (cycles - untimed), 'on average');
for (const [rate, result] of [
  [1, atUsual],
  [32, atFastest],
]) {
  const name = `Mutation x${rate} (${result.genomes} genomes in ${result.bots} bots)`;
  reportRatio(name, result.nanoseconds, without.nanoseconds, unit, { atMost: 1.3 });
}
reportRatio('Mutation x32, WebAssembly against native', inNode.nanoseconds, atFastest.nanoseconds, unit, {
  atMost: 1.5,
});
reportRatio(
  'Mutation x32, the page by the clock against native',
  inPage.nanoseconds,
  atFastest.nanoseconds,
  unit,
  { atMost: 1.5 },
);

const { before, after } = run(native, readyWorld('feud', { cycles: 1e6 }, {}), 2e5);
reportRatio(
  'Peak memory after 1,000,000 cycles against 200,000',
  after.peak_megabytes,
  before.peak_megabytes,
  'MB',
  { atMost: 1.1 },
);
reportValue('Bots in those later cycles', (after.bot_cycles - before.bot_cycles) / 8e5, 'on average');
