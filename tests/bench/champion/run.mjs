// The duels use the champion's lowest level, to end in minutes. PALESTRA_CHAMPION_MS=10 gives the default level.
import { execFileSync } from 'node:child_process';

import { program } from '../../support/programs.mjs';
import { reportRatio, reportValue } from '../../support/report.mjs';

const lines = (name, ...args) =>
  execFileSync(program(name, 'native'), args.map(String))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

for (const { preset, bitboards, plain, mean_ms } of lines('champion_speed')) {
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

const games = 200;
const milliseconds = process.env.PALESTRA_CHAMPION_MS ?? 1;
for (const preset of ['classic', 'lagash', 'tron']) {
  for (const [rival, atLeast] of Object.entries({ flood: 95, clockwise: 99, territory: 85 })) {
    const [{ won, drawn, lost }] = lines('champion_duels', preset, rival, games, milliseconds);
    reportValue(
      `${preset} against ${rival}, ${milliseconds} ms a move`,
      (100 * won) / games,
      `% won (${won}-${drawn}-${lost})`,
      { atLeast },
    );
  }
}
