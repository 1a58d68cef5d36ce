import { serveBuiltin } from '../../support/bots.mjs';
import { median, reportRatio, reportValue } from '../../support/report.mjs';
import { benchCli, heldOutSeed, output, peakMemory, reportElo, reportWins, withCleanup } from '../snakes.mjs';

for (const snakes of [2, 4]) {
  const runs = Array.from({ length: 3 }, () => JSON.parse(output('battlesnake_rules_bench', snakes)));
  const { ours, plain } = median(runs, (run) => run.ours / run.plain);
  reportRatio(`rules, ${snakes} snakes, against a plain engine`, ours, plain, 'turns/CPU s');
  if (snakes === 2) reportValue('rules, 2 snakes', ours / 1e6, 'million turns/CPU s', { atLeast: 7.6 });
}

// PALESTRA_CHAMPION_MS=10 gives the built-in's own budget, and takes ten times as long.
const milliseconds = Number(process.env.PALESTRA_CHAMPION_MS ?? 1);
const duel = (modes, snakes, games, ms, rival, rivalMs = ms) =>
  JSON.parse(output('battlesnake_duels', modes, snakes, games, heldOutSeed, ms, rival, rivalMs));

for (const mode of ['standard', 'royale', 'wrapped', 'constrictor', 'wrapped_constrictor']) {
  reportWins(`${mode}, against flood`, duel(mode, 2, 100, milliseconds, 'flood'), { atLeast: 95 });
}
const usualModes = 'standard,royale,wrapped';
reportWins('against three of flood', duel(`${usualModes},constrictor`, 4, 48, milliseconds, 'flood'));
// The first champion's work takes less time, so it gets more of it.
reportElo('against champion-1', duel(usualModes, 2, 60, milliseconds, 'champion-1', 1.5 * milliseconds));
reportWins(
  'against three of champion-1',
  duel(usualModes, 4, 24, milliseconds, 'champion-1', 1.5 * milliseconds),
);
for (const ms of [milliseconds, 10 * milliseconds]) {
  reportElo(`${ms} ms against ${ms / 10} ms`, duel(usualModes, 2, 30, ms, 'champion', ms / 10), {
    atLeast: 100,
  });
}

await withCleanup(async (t) => {
  const serve = async (name) => (await serveBuiltin(t, name, ['--game', 'battlesnake'])).url;
  const command = ['battlesnake', 'play'];
  const urls = [await serve('builtin:flood'), await serve('builtin:flood')];
  await benchCli(t, { command, bareLoop: 'battlesnake_bare_loop', urls, games: 100, atLeast: 0.85 });

  const quick = [await serve('builtin:random'), await serve('builtin:random')];
  const peak = (games) =>
    peakMemory(...command, ...quick, '-W', 7, '-H', 7, '--games', games, '-r', 1, '--json');
  reportRatio('peak memory: 10,000 HTTP games against 500', await peak(10_000), await peak(500), 'MB', {
    atMost: 1.1,
  });
});
