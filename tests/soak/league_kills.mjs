// 200 kills of a running league, at random moments, in every format and both games.
import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { builtins, formats, leagueJson, resultsIn } from '../support/league.mjs';
import { launchFor, program, root, scratch, sleep, until } from '../support/programs.mjs';

const wantedKills = 200;
const fighters = readdirSync(join(root, 'web/bots')).map((name) => join(root, 'web/bots', name));
const games = {
  nibbles: ['--size', '16x16', '--games', 4, ...builtins(24)],
  darwin: ['--max-bots', 20, '--max-cycles', 300, ...fighters],
};

const wholeLines = (path) => readFileSync(path, 'utf8').replace(/[^\n]*$/, '');
const sortedLines = (path) => readFileSync(path, 'utf8').split('\n').sort();

/** Starts a run and kills it: mostly after it has written something, sometimes while it starts. */
async function runAndKill(t, journal) {
  const [before, size] = [wholeLines(journal), statSync(journal).size];
  const jobs = 1 + Math.floor(4 * Math.random());
  const running = launchFor(t, program('palestra'), ['league', 'run', journal, '--jobs', jobs]);
  if (Math.random() < 0.9) {
    await until(() => statSync(journal).size > size || running.child.exitCode !== null, 'a result');
    await sleep(150 * Math.random());
  } else {
    await sleep(10 * Math.random());
  }
  const { status, signal, stdout, stderr } = await running.stop('SIGKILL');
  assert.ok(signal === 'SIGKILL' || status === 0, stderr);
  assert.ok(wholeLines(journal).startsWith(before), 'a line that was written has changed');
  const saved = new Set(resultsIn(journal).map(({ match }) => match));
  const shown = [...stdout.split('\n\n')[0].matchAll(/^ *(\d+) {2}[A-Z]/gm)].map((line) => Number(line[1]));
  for (const match of shown) assert.ok(saved.has(match), `match ${match} was shown, and is not saved`);
  return { killed: signal === 'SIGKILL', shown: shown.length };
}

test('a league that is killed again and again ends with the lines of an unbroken run', async (t) => {
  const { path } = scratch(t);
  const totals = { kills: 0, leagues: 0, matches: 0, shown: 0 };
  for (; totals.kills < wantedKills; totals.leagues++) {
    const seed = totals.leagues;
    const [format, game] = [formats[(seed >> 1) % formats.length], seed % 2 ? 'darwin' : 'nibbles'];
    const [journal, unbroken] = [path(`${seed}.jsonl`), path(`${seed}-unbroken.jsonl`)];
    const seats = format === 'single' ? ['--seats', 2] : [];
    await leagueJson(
      'new',
      journal,
      '--game',
      game,
      '--format',
      format,
      '--seed',
      seed,
      ...seats,
      ...games[game],
    );
    copyFileSync(journal, unbroken);
    for (let killed = true; killed;) {
      const run = await runAndKill(t, journal);
      killed = run.killed;
      totals.kills += Number(killed);
      totals.shown += run.shown;
    }
    totals.matches += (await leagueJson('run', unbroken, '--jobs', 1)).matches;
    assert.deepEqual(sortedLines(journal), sortedLines(unbroken), `${game}, ${format}, seed ${seed}`);
  }
  assert.ok(totals.shown > 0);
  t.diagnostic(`${totals.kills} kills in ${totals.leagues} leagues of ${totals.matches} matches in all`);
});
