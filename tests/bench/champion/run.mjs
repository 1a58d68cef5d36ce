// The duels use the champion's lowest level, to end in minutes. PALESTRA_CHAMPION_MS=10 gives the default level.
import { execFileSync } from 'node:child_process';

import { program } from '../../support/programs.mjs';
import { median, reportRatio, reportValue } from '../../support/report.mjs';
import { heldOutSeed, reportElo, reportWins } from '../snakes.mjs';

const presets = ['classic', 'lagash', 'tron'];

const lines = (name, ...args) =>
  execFileSync(program(name, 'native'), args.map(String))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

// One run takes seconds, and on shared cores its ratio can be out by a tenth.
const runs = Array.from({ length: 9 }, () => lines('champion_speed')).flat();
for (const preset of presets) {
  const ofPreset = runs.filter((run) => run.preset === preset);
  const { bitboards, plain, mean_ms } = median(ofPreset, (run) => run.bitboards / run.plain);
  reportRatio(`${preset}: bitboards against plain arrays`, bitboards, plain, 'positions/CPU s', {
    atLeast: 5,
  });
  reportValue(`${preset}: a move at the default level`, mean_ms, 'ms');
}
reportValue(
  'the slowest move on 200 x 200',
  Math.max(...lines('champion_speed', 200).map((line) => line.slowest_ms)),
  'ms',
);

const milliseconds = process.env.PALESTRA_CHAMPION_MS ?? 1;
const duel = (preset, side, games, rival) =>
  lines('champion_duels', preset, side, games, heldOutSeed, milliseconds, rival, milliseconds)[0];
for (const preset of presets) {
  for (const side of [15, 30]) {
    const score = duel(preset, side, 6000 / side, 'champion-1');
    reportElo(`${preset} on ${side} x ${side} against champion-1`, score, { atLeast: 150 });
  }
  for (const [rival, atLeast] of Object.entries({ flood: 95, clockwise: 99, territory: 85 })) {
    reportWins(`${preset} against ${rival}`, duel(preset, 30, 100, rival), { atLeast });
  }
}
