// Darwin's speed: the shipped engine against the plain one, WebAssembly against native, and two jobs against one.
import { execFileSync } from 'node:child_process';

import { communityBot, communityBots, ownBot } from '../../support/darwin.mjs';
import { program } from '../../support/programs.mjs';
import { median, reportRatio, reportValue } from '../../support/report.mjs';

const repeats = Number(process.env.PALESTRA_REPEATS ?? 3);
const unit = 'bot-cycles a CPU second';

const runJson = ([file, ...args]) => JSON.parse(execFileSync(file, args, { encoding: 'utf8' }));

const native = program('darwin_bench', 'native');
const engines = {
  tuned: [native, 'tuned'],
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
  const [tuned, plain, ledger, wasm] = Object.keys(engines).map((_, index) =>
    median(rounds.map((runs) => runs[index].bot_cycles / runs[index].seconds)),
  );
  return { tuned, plain, ledger, wasm, megabytes: rounds[0][0].peak_megabytes };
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
  reportRatio('League, tuned against plain', mean('tuned'), mean('plain'), unit, { atLeast: 5 });
  reportRatio('League, native against WebAssembly', mean('tuned'), mean('wasm'), unit, { atMost: 1.5 });
  reportRatio('League, without the ledger against with it', mean('tuned'), mean('ledger'), unit);
  reportValue('League, peak memory', Math.max(...results.map((result) => result.megabytes)), 'MB', {
    atMost: 100,
  });
}

function benchPopulations(file) {
  const bench = (name, count, field, cycles, target) => {
    const result = measure([JSON.stringify({ field, cycles, bots: [{ file, count }] })]);
    reportRatio(`${name}, tuned against plain`, result.tuned, result.plain, unit, target);
    reportRatio(`${name}, native against WebAssembly`, result.tuned, result.wasm, unit, { atMost: 1.5 });
    return result.tuned;
  };
  const small = bench('Small', 200, [9237, 6928], 2000);
  const wide = bench('Wide', 2000, [29210, 21908], 200);
  bench('Crowd', 2000, [9237, 6928], 200, { atLeast: 15 });
  reportRatio('200 bots against 2000 at the same density', small, wide, unit, { atMost: 1.5 });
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
  const pairs = Array.from({ length: repeats }, () => [speed(2), speed(1)]);
  const [two, one] = [0, 1].map((index) => median(pairs.map((pair) => pair[index])));
  reportRatio('Two jobs against one', two, one, 'rounds a second', { atLeast: 1.7 });
}

if (communityBots.length > 0) {
  const pairs = [
    ['Russia', 'Teriyaki'],
    ['Reaper', 'Callidus'],
    ['Seasnake', 'Catapiller'],
    ['Republican Wasp', 'Multiply4'],
    ['Locust', 'Quickdraw'],
    ['Etch', 'Fruit_Flies'],
    ['Spinner', 'Saber'],
  ];
  benchLeague(pairs.map((pair) => [pair.join(', '), pair.map(communityBot)]));
  benchPopulations(communityBot('minimal'));
  benchJobs(pairs[0].map(communityBot));
} else {
  console.log("skipped: the community's bots are absent, so ours stand in");
  const files = ['hunter', 'searcher'].map(ownBot);
  benchLeague([['hunter, searcher', files]]);
  benchPopulations(ownBot('searcher'));
  benchJobs(files);
}
