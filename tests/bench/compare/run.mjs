// A comparison of two bots that have one thread each, and that the host starts.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { program } from '../../support/programs.mjs';
import { median, reportRatio } from '../../support/report.mjs';

const palestra = program('palestra', 'native');
const logs = mkdtempSync(join(tmpdir(), 'palestra-'));
process.on('exit', () => rmSync(logs, { recursive: true }));

// Only one of the two thinks, so that one job leaves a core idle, as it does when bots take turns at being slow.
const served = (name) => `run:'${palestra}' bot serve builtin:${name} --seed 1 --port $PORT`;
const games = 60;

function compare(jobs) {
  const args = [
    'compare',
    served('champion-easy'),
    served('flood'),
    '--size',
    '15x15',
    '--games',
    games,
    '--seed',
    1,
  ];
  const started = performance.now();
  const output = execFileSync(palestra, [...args, '--logs', logs, '--jobs', jobs, '--json'].map(String), {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  return { rate: games / ((performance.now() - started) / 1000), result: JSON.parse(output) };
}

const runs = Array.from({ length: 5 }, () => ({ one: compare(1), two: compare(2) }));
const withoutLogs = ({ result }) => ({ ...result, logs: undefined });
for (const { one, two } of runs) assert.deepEqual(withoutLogs(two), withoutLogs(one));
const { one, two } = median(runs, (run) => run.two.rate / run.one.rate);
reportRatio('Two run: bots: two jobs against one', two.rate, one.rate, 'games/s', { atLeast: 1.8 });
