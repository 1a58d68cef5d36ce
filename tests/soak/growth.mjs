// Each job at some size and at ten times that: CPU time and memory must grow no faster than the job.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { formats } from '../support/league.mjs';
import { program, root, scratch, sleep } from '../support/programs.mjs';

/** Room for a logarithm, the caches and noise. What is quadratic comes out at 10. */
const allowance = 2;

const quiet = { stdio: ['ignore', 'pipe', 'ignore'], maxBuffer: 1e9 };
const cli = (...args) =>
  JSON.parse(execFileSync(program('palestra'), [...args, '--json'].map(String), quiet));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const hunter = join(root, 'web/bots/hunter.txt');

/** The least { cpu, megabytes } of three runs, each after `reset`. */
function measure({ args, reset }) {
  const runs = times(3, () => {
    reset?.();
    const command = ['measure', program('palestra'), ...args].map(String);
    return JSON.parse(execFileSync(program('league_bench'), command, quiet));
  });
  const least = (key) => Math.min(...runs.map((run) => run[key]));
  return { cpu: least('cpu'), megabytes: least('megabytes') };
}

/** Two snakes that sweep their halves of a board, column by column. */
function longGame(turns) {
  const sweep = (turn) => (turn % 200 === 199 ? 'Right' : Math.floor(turn / 200) % 2 ? 'Up' : 'Down');
  return {
    format: 'palestra-nibbles-replay',
    version: 1,
    rules: { preset: 'tron', width: 200, height: 200 },
    players: [0, 100].map((x, seat) => ({ id: seat + 1, start: { x, y: 0, direction: 'Down' } })),
    turns: times(turns, (turn) => ({ order: [1, 2], moves: [sweep(turn), sweep(turn)] })),
    result: { turns, losers: [] },
  };
}

const snakes = (files, count, name = (index) => `Bot ${index}`) =>
  files.write(
    'endpoints.json',
    times(count, (index) => ({
      name: name(index),
      url: `builtin:${['random', 'flood', 'clockwise'][index % 3]}`,
    })),
  );

const quickGames = ['--game', 'nibbles', '--size', '5x5', '--rules', 'tron', '--games', 2, '--seed', 1];

function founding(files, ...args) {
  const journal = files.path('new.jsonl');
  const reset = () => rmSync(journal, { force: true });
  return { args: ['league', 'new', journal, '--format', 'swiss', '--rounds', 1, ...args], reset };
}

/** A league before and after its matches, whose number is the size of the job. */
function playedLeague(files, format, scale) {
  const [fresh, played] = [files.path('fresh.jsonl'), files.path('played.jsonl')];
  const entrants = format === 'round-robin' ? Math.round(64 * Math.sqrt(scale)) : 200 * scale;
  const seats = format === 'single' ? ['--seats', 2] : [];
  cli('league', 'new', fresh, ...quickGames, '--format', format, ...seats, snakes(files, entrants));
  const reset = () => copyFileSync(fresh, played);
  reset();
  return { played, reset, size: cli('league', 'run', played).matches };
}

const running = (files, scenario) => ({
  args: ['darwin', 'run', files.write('scenario.json', { seed: 1, ...scenario }), '--json'],
});

/** Each makes a job at scale 1 or 10. Its `size` is the scale, unless it says otherwise. */
const jobs = {
  'games in a series': (files, scale) => ({
    args: ['nibbles', 'builtin:random', 'builtin:random', '--games', 500 * scale, '--jobs', 1, '--json'],
  }),
  'turns in a replay': (files, scale) => ({
    args: ['replay', 'verify', files.write('game.json', longGame(1990 * scale))],
  }),
  'words of DNA, linted': (files, scale) => ({
    args: [
      'dna',
      'lint',
      files.write('bot.txt', 'cond *.eye5 0 > start 10 .up store stop\n'.repeat(350 * scale)),
    ],
  }),
  'cycles of a world': (files, scale) =>
    running(files, {
      rules: 'no-costs',
      cycles: 2000 * scale,
      bots: [{ dna: 'start 9 .up store stop', count: 20 }],
    }),
  'bots in a world, at one density': (files, scale) =>
    running(files, {
      field: Array(2).fill(Math.round(10_000 * Math.sqrt(scale))),
      cycles: 20,
      bots: [{ file: hunter, count: 500 * scale }],
    }),
  'species in a scenario': (files, scale) =>
    running(files, { cycles: 0, bots: times(500 * scale, () => ({ file: hunter })) }),
  'watched cells': (files, scale) =>
    running(files, {
      cycles: 0,
      watch: times(100 * scale, (cell) => cell + 1),
      bots: [{ dna: '', count: 500 }],
    }),
  'entrants of one name': (files, scale) =>
    founding(
      files,
      ...quickGames,
      snakes(files, 200 * scale, () => 'Bot'),
    ),
  'names in a seeding list': (files, scale) => {
    const list = files.write(
      'seeds.txt',
      times(200 * scale, (index) => `Bot ${index}`)
        .reverse()
        .join('\n'),
    );
    return founding(files, ...quickGames, snakes(files, 200 * scale), '--seeding', list);
  },
  'DNA files in a folder': (files, scale) => {
    mkdirSync(files.path('bots'));
    times(200 * scale, (index) =>
      files.write(`bots/${index}.txt`, `${readFileSync(hunter)}' ${1000 + index}`),
    );
    return founding(files, '--game', 'darwin', files.path('bots'));
  },
  'matches in a part, merged': (files, scale) => {
    const { played, reset, size } = playedLeague(files, 'round-robin', scale);
    reset();
    cli('league', 'run', played, '--shard', '1/1', '--out', files.path('part.jsonl'));
    return { args: ['league', 'merge', played, files.path('part.jsonl')], reset, size };
  },
};
for (const format of formats) {
  jobs[`matches of a ${format}, played`] = (files, scale) => {
    const { played, ...job } = playedLeague(files, format, scale);
    return { args: ['league', 'run', played, '--jobs', 1], ...job };
  };
  jobs[`matches of a ${format}, reported`] = (files, scale) => {
    const { played, size } = playedLeague(files, format, scale);
    return { args: ['league', 'report', played], size };
  };
}

for (const [name, make] of Object.entries(jobs)) {
  const todo = name.includes('swiss') && 'its exact intervals take the cube of the entrants';
  test(name, { todo }, async (t) => {
    // Lets the last result be printed.
    await sleep(0);
    const [small, large] = [1, 10].map((scale) => {
      const job = make(scratch(t), scale);
      return { size: job.size ?? scale, ...measure(job) };
    });
    const growth = (key) => large[key] / small[key];
    const figures = ['size', 'cpu', 'megabytes'].map((key) => `${key} x${growth(key).toFixed(1)}`);
    t.diagnostic(`${figures.join(', ')}, to ${large.cpu.toFixed(2)} s and ${large.megabytes.toFixed(0)} MB`);
    assert.ok(Math.max(growth('cpu'), growth('megabytes')) <= allowance * growth('size'));
  });
}
