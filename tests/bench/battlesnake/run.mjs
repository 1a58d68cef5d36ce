import { serveBuiltin } from '../../support/bots.mjs';
import { median, reportRatio, reportValue } from '../../support/report.mjs';
import { benchCli, output, peakMemory, withCleanup } from '../snakes.mjs';

for (const snakes of [2, 4]) {
  const runs = Array.from({ length: 3 }, () => JSON.parse(output('battlesnake_rules_bench', snakes)));
  const { ours, plain } = median(runs, (run) => run.ours / run.plain);
  reportRatio(`rules, ${snakes} snakes, against a plain engine`, ours, plain, 'turns/CPU s');
  if (snakes === 2) reportValue('rules, 2 snakes', ours / 1e6, 'million turns/CPU s', { atLeast: 7.6 });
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
