// What the benchmarks of the two snake games share.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

import { launch, program, scratch, sleep } from '../support/programs.mjs';
import { median, reportRatio, reportValue } from '../support/report.mjs';

process.env.PALESTRA_PRESET = 'native';

export const output = (name, ...args) =>
  execFileSync(program(name), args.map(String), { maxBuffer: 1 << 28, stdio: 'pipe' }).toString();

/** No weights were fitted or chosen on seeds from here to a million. */
export const heldOutSeed = 500_000;

const describe = ({ won, drawn, lost, ms, rival_ms }) =>
  `${won}-${drawn}-${lost}; ${ms.toFixed(2)} ms a move${rival_ms > 0 ? ` against ${rival_ms.toFixed(2)}` : ''}`;

export function reportWins(name, score, target) {
  const games = score.won + score.drawn + score.lost;
  reportValue(name, (100 * score.won) / games, `% won (${describe(score)})`, target);
}

/** Half a game is added to each side, so that a clean sweep has a rating. */
export function reportElo(name, score, target) {
  const odds = (score.won + score.drawn / 2 + 0.5) / (score.lost + score.drawn / 2 + 0.5);
  reportValue(name, 400 * Math.log10(odds), `Elo (${describe(score)})`, target);
}

/** Runs `benchmark` with something like a test's `t`, and cleans up after it. */
export async function withCleanup(benchmark) {
  const cleanups = [];
  try {
    await benchmark({ after: (cleanup) => cleanups.unshift(cleanup) });
  } finally {
    for (const cleanup of cleanups) await cleanup();
  }
}

/** Runs the two measures in turn, several times, and gives the pair whose ratio is the median. */
export async function medianPair(rounds, measure, baseline) {
  const pairs = [];
  for (let round = 0; round < rounds; round++) pairs.push([await measure(), await baseline()]);
  return median(pairs, ([a, b]) => a / b);
}

/** Times a series of the CLI against a bare loop that sends the same requests. Gives its first replay's path. */
export async function benchCli(t, { command, bareLoop, urls, games, atLeast }) {
  const files = scratch(t);
  const series = [...command, ...urls, '--games', games, '--seed', 1, '--json'];
  const turns = JSON.parse(output('palestra', ...series, '--replay', files.path('{}.json'))).games.reduce(
    (sum, game) => sum + game.turns,
    0,
  );
  const replays = Array.from({ length: games }, (_, i) => files.path(`${i + 1}.json`));
  const cli = () => {
    const started = performance.now();
    output('palestra', ...series);
    return (turns * 1000) / (performance.now() - started);
  };
  const bare = () => turns / Number(output(bareLoop, ...urls.map((url) => new URL(url).port), ...replays));
  reportRatio('CLI against a bare socket loop', ...(await medianPair(5, cli, bare)), 'turns/s', { atLeast });
  return replays[0];
}

/** The most megabytes that the CLI holds while it runs. */
export async function peakMemory(...args) {
  const running = launch(program('palestra'), args);
  let peak = 0;
  while (running.child.exitCode === null) {
    const status = readFileSync(`/proc/${running.child.pid}/status`, 'utf8');
    peak = Number(status.match(/VmHWM:\s*(\d+)/)?.[1] ?? peak);
    await sleep(20);
  }
  return peak / 1024;
}
