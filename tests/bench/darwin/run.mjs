// Darwin's speed: the shipped engine against the plain one, WebAssembly against native, and two jobs against one.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';

import { communityBot, communityBots, ownBot } from '../../support/darwin.mjs';
import { program } from '../../support/programs.mjs';
import { median, reportRatio, reportValue } from '../../support/report.mjs';

const repeats = Number(process.env.PALESTRA_REPEATS ?? 3);
const unit = 'bot-cycles a CPU second';

const runJson = ([file, ...args]) =>
  JSON.parse(execFileSync(file, args, { encoding: 'utf8', maxBuffer: 1 << 26 }));

const native = program('darwin_bench', 'native');
const engines = {
  tuned: [native, 'tuned'],
  portable: [native, 'portable'],
  plain: [native, 'plain'],
  ledger: [native, 'ledger'],
  wasm: [process.execPath, program('darwin_bench.js', 'wasm'), 'tuned'],
};

/** Runs the engines in turn, several times, and gives each one's median speed. All must end with the same hash. */
function measure(workload) {
  const rounds = Array.from({ length: repeats }, () =>
    Object.values(engines).map((command) => runJson([...command, ...workload])),
  );
  if (new Set(rounds.flat().map((run) => run.hash)).size > 1) throw new Error(`hashes differ on ${workload}`);
  const [tuned, portable, plain, ledger, wasm] = Object.keys(engines).map((_, index) =>
    median(rounds.map((runs) => runs[index].bot_cycles / runs[index].seconds)),
  );
  return { tuned, portable, plain, ledger, wasm, megabytes: rounds[0][0].peak_megabytes };
}

const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

function benchLeague(matches) {
  const results = matches.map(([name, files]) => {
    const result = measure(files);
    reportRatio(name, result.tuned, result.plain, unit);
    return result;
  });
  const mean = (engine) => geometricMean(results.map((result) => result[engine]));
  reportRatio('League, tuned against plain', mean('tuned'), mean('plain'), unit, { atLeast: 14 });
  reportRatio('League, tuned against portable', mean('tuned'), mean('portable'), unit);
  reportRatio('League, native against WebAssembly', mean('tuned'), mean('wasm'), unit, { atMost: 1.4 });
  reportRatio('League, portable against WebAssembly', mean('portable'), mean('wasm'), unit);
  reportRatio('League, without the ledger against with it', mean('tuned'), mean('ledger'), unit, {
    atMost: 1.25,
  });
  reportValue('League, peak memory', Math.max(...results.map((result) => result.megabytes)), 'MB', {
    atMost: 100,
  });
}

function benchPopulations(file) {
  const bench = (name, count, field, cycles, target) => {
    const result = measure([JSON.stringify({ field, cycles, bots: [{ file, count }] })]);
    reportRatio(`${name}, tuned against plain`, result.tuned, result.plain, unit, target);
    reportRatio(`${name}, native against WebAssembly`, result.tuned, result.wasm, unit, { atMost: 1.4 });
    return result.tuned;
  };
  const small = bench('Small', 200, [9237, 6928], 2000);
  const wide = bench('Wide', 2000, [29210, 21908], 200);
  bench('Crowd', 2000, [9237, 6928], 200, { atLeast: 35 });
  reportRatio('200 bots against 2000 at the same density', small, wide, unit, { atMost: 1.5 });
}

function reportTwoJobs(name, speed, speedUnit, atLeast) {
  const pairs = Array.from({ length: repeats }, () => [speed(2), speed(1)]);
  const [two, one] = [0, 1].map((index) => median(pairs.map((pair) => pair[index])));
  reportRatio(name, two, one, speedUnit, { atLeast });
}

/** Rounds are what runs in parallel, so the match is a long one. */
function benchJobs(files) {
  const settings = JSON.stringify({ wins: 0, min_rounds: 24, max_rounds: 24 });
  const speed = (jobs) => {
    const start = performance.now();
    const options = ['--seed', '1', '--json', '--jobs', String(jobs), '--settings', settings];
    const { rounds } = runJson([program('palestra', 'native'), 'darwin', 'match', ...files, ...options]);
    return rounds.length / ((performance.now() - start) / 1000);
  };
  reportTwoJobs('Two jobs against one', speed, 'rounds a second', 1.85);
}

/** By the wall clock, as the command line runs it. */
function benchThreads(file) {
  const folder = mkdtempSync(join(tmpdir(), 'palestra-'));
  const scenario = join(folder, 'wide.json');
  writeFileSync(
    scenario,
    JSON.stringify({ field: [29210, 21908], cycles: 2000, bots: [{ file, count: 2000 }] }),
  );
  const speed = (jobs) => {
    const start = performance.now();
    const options = ['--seed', '1', '--json', '--jobs', String(jobs)];
    const { cycles } = runJson([program('palestra', 'native'), 'darwin', 'run', scenario, ...options]);
    return cycles / ((performance.now() - start) / 1000);
  };
  reportTwoJobs('One world, two threads against one', speed, 'cycles a second', 1.5);
  rmSync(folder, { recursive: true });
}

/** A Swiss of the community's bots other than the algae, with one job. */
function benchSwiss() {
  const folder = mkdtempSync(join(tmpdir(), 'palestra-'));
  const league = (command, ...args) =>
    execFileSync(program('palestra', 'native'), ['league', command, join(folder, 'swiss.jsonl'), ...args]);
  try {
    const bots = communityBots.filter((file) => !basename(file).startsWith('Alga'));
    league('new', '--game', 'darwin', '--format', 'swiss', '--seed', '1', ...bots);
    const start = performance.now();
    league('run', '--jobs', '1', '--quiet');
    reportValue(`A Swiss of ${bots.length}`, (performance.now() - start) / 1000, 's', { atMost: 100 });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Our DNA against each of the community's bots, in ten matches. */
function benchChampion() {
  const wins = communityBots.map((rival) => {
    const command = [program('palestra', 'native'), 'darwin', 'match', ownBot('champion'), rival, '--json'];
    const seeds = Array.from({ length: 10 }, (_, i) => String(1001 + i));
    return seeds.filter((seed) => runJson([...command, '--seed', seed]).winner === 0).length;
  });
  reportValue('champion.txt, against its hardest rival', Math.min(...wins), 'matches of 10', { atLeast: 8 });
}

if (communityBots.length > 0) {
  // Each bot plays once, against one from the other half of the list.
  const half = communityBots.length >> 1;
  const pairs = communityBots
    .slice(0, half)
    .map((bot, i) => [bot, communityBots[half + ((7 * i + 3) % half)]]);
  benchLeague(pairs.map((pair) => [pair.map((file) => basename(file).slice(0, 20)).join(', '), pair]));
  benchPopulations(communityBot('minimal'));
  benchThreads(communityBot('minimal'));
  benchJobs(['Russia', 'Teriyaki'].map(communityBot));
  benchSwiss();
  benchChampion();
} else {
  console.log("skipped: the community's bots are absent, so ours stand in");
  const files = ['hunter', 'searcher'].map(ownBot);
  benchLeague([['hunter, searcher', files]]);
  benchPopulations(ownBot('searcher'));
  benchThreads(ownBot('searcher'));
  benchJobs(files);
}
