// What a league costs beside its matches. Everything runs through the optimised CLI.
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { program, root } from '../../support/programs.mjs';
import { reportRatio, reportValue } from '../../support/report.mjs';

const palestra = program('palestra', 'native');
const helper = program('league_bench', 'native');
const folder = mkdtempSync(join(tmpdir(), 'palestra-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/** Runs a program under league_bench, which gives its { wall, cpu, megabytes }. */
function measure(file, ...args) {
  const { status, stdout, stderr } = spawnSync(helper, ['measure', file, ...args.map(String)], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** The least of each figure, since other work on the machine only ever adds. The candidates take turns. */
function interleaved(runs, ...candidates) {
  const samples = Array.from({ length: runs }, () => candidates.map((candidate) => candidate()));
  return candidates.map((_, i) =>
    Object.fromEntries(
      Object.keys(samples[0][i]).map((key) => [key, Math.min(...samples.map((run) => run[i][key]))]),
    ),
  );
}

function newLeague(name, ...args) {
  const path = join(folder, name);
  execFileSync(palestra, ['league', 'new', path, '--seed', '1', '--json', ...args.map(String)]);
  return path;
}

function snakes(count, builtin) {
  const path = join(folder, 'endpoints.json');
  const endpoints = Array.from({ length: count }, (_, i) => ({
    name: `Bot ${i}`,
    url: `builtin:${builtin}`,
  }));
  writeFileSync(path, JSON.stringify({ endpoints }));
  return ['--game', 'nibbles', path];
}

/** Gives the CPU seconds of one bare match. */
function benchPlay(name, journal) {
  const { open } = JSON.parse(spawnSync(palestra, ['league', 'status', journal, '--json']).stdout);
  const withJobs = (jobs) => () => {
    copyFileSync(journal, `${journal}.copy`);
    return measure(palestra, 'league', 'run', `${journal}.copy`, '--jobs', jobs);
  };
  const [bare, one, two] = interleaved(9, () => measure(helper, 'bare', journal), withJobs(1), withJobs(2));
  reportRatio(`${name}: two jobs against one`, open / two.wall, open / one.wall, 'matches/s', {
    atLeast: 1.8,
  });
  reportRatio(`${name}: the league against bare matches`, one.cpu, bare.cpu, 'CPU s', { atMost: 1.03 });
  return bare.cpu / open;
}

const fighters = ['hunter', 'searcher'].map((name) => join(root, 'web/bots', `${name}.txt`));
const matchSeconds = {};
matchSeconds.Darwin = benchPlay(
  'Darwin',
  newLeague('darwin', '--game', 'darwin', '--meetings', 60, '--max-cycles', 1500, ...fighters),
);
matchSeconds['flood against flood'] = benchPlay('Nibbles', newLeague('flood', ...snakes(8, 'flood')));

const large = newLeague('large', ...snakes(708, 'random'), '--games', 2, '--size', '10x10');
const small = newLeague('small', ...snakes(224, 'random'), '--games', 2, '--size', '10x10');
for (const journal of [large, small]) measure(palestra, 'league', 'run', journal, '--quiet');
const standings = (journal) => () => measure(palestra, 'league', 'standings', journal, '--json');
const [parsing, opening, tenth] = interleaved(
  5,
  () => measure(helper, 'parse', large),
  standings(large),
  standings(small),
);
reportValue('Journal of 250,278 matches among 708', statSync(large).size / 2 ** 20, 'MB on disk');
reportRatio('  opened, with ratings, against parsing it', opening.cpu, parsing.cpu, 'CPU s', { atMost: 3 });
reportValue('  peak memory', opening.megabytes, 'MB', { atMost: 300 });
reportRatio('  against a tenth of the matches (224 entrants)', opening.cpu, tenth.cpu, 'CPU s', {
  atMost: 12,
});

// The league is of the quickest snakes, to be over soon. Their match is the cheapest that there is.
const swiss = newLeague('swiss', ...snakes(700, 'random'), '--format', 'swiss');
const [{ pairing, match }] = interleaved(3, () => JSON.parse(execFileSync(helper, ['swiss', swiss])));
reportValue('Slowest pairing of a Swiss of 700', pairing * 1000, 'CPU ms');
for (const [name, seconds] of Object.entries({ ...matchSeconds, 'random against random': match })) {
  const target = name in matchSeconds ? { atMost: 1 } : {};
  reportRatio(`  against one match: ${name}`, pairing * 1000, seconds * 1000, 'CPU ms', target);
}
