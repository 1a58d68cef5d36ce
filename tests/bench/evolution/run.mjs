// What mutation costs in a world of 2,000 bots, natively, in WebAssembly and in the page; and memory over a long run.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { evolveState, openEvolve, runTo } from '../../support/evolve_page.mjs';
import { launchBrowser } from '../../support/page.mjs';
import { program, root, sleep } from '../../support/programs.mjs';
import { median, reportRatio, reportValue } from '../../support/report.mjs';

const repeats = Number(process.env.PALESTRA_REPEATS ?? 3);
const unit = 'ns a bot-cycle';
const native = [program('evolution_bench', 'native')];
const wasm = [process.execPath, program('evolution_bench.js', 'wasm')];

const textOf = (file) => readFileSync(join(root, 'web/worlds', file), 'utf8');

/** With its DNA written out. */
function readyWorld(name) {
  const world = JSON.parse(textOf(`${name}.json`));
  return { ...world, seed: 1, bots: world.bots.map(({ file, ...rest }) => ({ ...rest, dna: textOf(file) })) };
}

function run([file, ...args], world, untimed) {
  const options = { input: JSON.stringify(world), encoding: 'utf8' };
  const report = JSON.parse(execFileSync(file, [...args, String(untimed)], options));
  const botCycles = report.after.bot_cycles - report.before.bot_cycles;
  return {
    ...report,
    botCycles,
    nanoseconds: (1e9 * (report.after.seconds - report.before.seconds)) / botCycles,
  };
}

const [untimed, cycles] = [500, 1500];
const meadow = readyWorld('meadow');
const [searcher, alga] = meadow.bots;

/** The meadow on the largest field, with just enough food to keep about 2,000 bots. */
const crowd = (settings, animals = [{ ...searcher, count: 1800 }]) => ({
  ...meadow,
  field: [32000, 32000],
  cycles,
  settings: { ...meadow.settings, repopulation_threshold: 200, repopulation_batch: 4, ...settings },
  bots: [...animals, { ...alga, count: 100 }],
});
// Each of these has DNA of its own that does the same, so the world is as busy as the one without mutation.
const allDifferent = Array.from({ length: 1800 }, (_, index) => ({ dna: `${searcher.dna} ${index}` }));
const worlds = {
  'No mutation': crowd({ mutations: false }),
  'Mutation x1': crowd({ mutation_multiplier: 1 }),
  'x1, all founders differ': crowd({ mutation_multiplier: 1 }, allDifferent),
  'Mutation x32': crowd({ mutation_multiplier: 32 }),
};
const fastest = worlds['Mutation x32'];

/** The CPU time of the page's process, with its Worker and its drawing, but without the GPU's. */
async function pageSeconds(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum, { type, cpuTime }) => sum + (type === 'renderer' ? cpuTime : 0), 0);
}

async function timeInPage(browser, world) {
  const page = await openEvolve({ after() {} }, browser);
  await page.upload('evolve.open', { 'crowd.json': JSON.stringify({ ...world, cycles: 0 }) });
  await evolveState(page, ({ id }) => id);
  const before = await runTo(page, untimed, 600_000);
  await page.type('evolve.stop-at', cycles);
  const start = await pageSeconds(browser);
  await page.raw.keyboard.press('p');
  // Each look at the page draws a frame, so there are few of them.
  let after = before;
  for (; after.cycle < cycles; after = (await page.frame()).state.evolve) await sleep(2000);
  const nanoseconds = (1e9 * ((await pageSeconds(browser)) - start)) / (after.botCycles - before.botCycles);
  await page.raw.context().close();
  return { nanoseconds, hash: after.hash };
}

const browser = await launchBrowser();
const rounds = [];
try {
  while (rounds.length < repeats) {
    const natives = Object.values(worlds).map((world) => run(native, world, untimed));
    rounds.push([...natives, run(wasm, fastest, untimed), await timeInPage(browser, fastest)]);
  }
} finally {
  await browser.close();
}
const results = rounds[0].map((_, index) =>
  median(
    rounds.map((round) => round[index]),
    (each) => each.nanoseconds,
  ),
);
const [without, , , atFastest, inNode, inPage] = results;
if (inNode.hash !== atFastest.hash || inPage.hash !== atFastest.hash) throw new Error('the hashes differ');

for (const [index, name] of Object.keys(worlds).entries()) {
  const { genomes, bots, nanoseconds } = results[index];
  reportRatio(`${name} (${genomes} genomes, ${bots} bots)`, nanoseconds, without.nanoseconds, unit, {
    atMost: 1.3,
  });
}
reportRatio('Mutation x32, WebAssembly against native', inNode.nanoseconds, atFastest.nanoseconds, unit, {
  atMost: 1.5,
});
reportRatio('Mutation x32, the page against native', inPage.nanoseconds, atFastest.nanoseconds, unit, {
  atMost: 1.5,
});

const feud = readyWorld('feud');
const small = { ...feud.settings, repopulation_threshold: 4, repopulation_batch: 1, cost_target: 40 };
const { before, after, genomes } = run(
  native,
  { ...feud, field: [6000, 4500], settings: small, cycles: 1e6 },
  2e5,
);
reportRatio(
  'Peak memory after 1,000,000 cycles against 200,000',
  after.peak_megabytes,
  before.peak_megabytes,
  'MB',
  { atMost: 1.1 },
);
reportValue(
  `Bots in those later cycles (${genomes} genomes at the end)`,
  (after.bot_cycles - before.bot_cycles) / 8e5,
  'on average',
);
