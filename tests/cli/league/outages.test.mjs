// Bots that are down, slow or stateful.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import {
  league,
  leagueFails,
  leagueJson,
  linesOf,
  newSnakeLeague,
  resultsIn,
  startSnake,
  startSnakes,
} from '../../support/league.mjs';
import { launchFor, program, scratch, sleep, until } from '../../support/programs.mjs';

async function roundRobinOfBots(t, count, ...more) {
  const { path, write } = scratch(t);
  const { bots, endpoints } = await startSnakes(t, count);
  await newSnakeLeague(path('l.jsonl'), 'round-robin', write('endpoints.json', endpoints), ...more);
  return { journal: path('l.jsonl'), bots };
}

const rowOf = ({ table }, wanted) => table.find(({ name }) => name === wanted);

test('a bot that is down is reported before play, and can forfeit', async (t) => {
  const { journal, bots } = await roundRobinOfBots(t, 3);
  bots[2].stop();
  assert.match(await leagueFails(1, 'run', journal), /Cy is down at http[^]*--on-down forfeit/);
  assert.equal(resultsIn(journal).length, 0);
  const cy = rowOf(await leagueJson('run', journal, '--on-down', 'forfeit'), 'Cy');
  assert.deepEqual([cy.lost, cy.running_elo, cy.retired], [2, 1500, false]);
  assert.equal(resultsIn(journal).filter(({ forfeits }) => forfeits?.[0] === 3).length, 2);
});

test('a bot that is down can be dropped', async (t) => {
  const { journal, bots } = await roundRobinOfBots(t, 3);
  bots[0].stop();
  const standings = await leagueJson('run', journal, '--on-down', 'drop');
  assert.deepEqual([standings.finished, standings.matches, rowOf(standings, 'Ana').retired], [true, 1, true]);
  assert.match(await league('acts', journal), /Ana retired: down/);
});

test('in a terminal the host is asked, and may type a new URL', async (t) => {
  const { journal, bots } = await roundRobinOfBots(t, 3);
  const spare = await startSnake(t);
  bots[1].stop();
  const running = launchFor(t, 'script', ['-qec', '"$PROGRAM" league run "$JOURNAL"', '/dev/null'], {
    stdio: 'pipe',
    env: { PROGRAM: program('palestra'), JOURNAL: journal, SHELL: '/bin/sh' },
  });
  await running.printed(/Bo: wait, drop, forfeit, or a new URL\?/);
  running.child.stdin.write(`${spare.url}\n`);
  await running.printed(/Finished after 3 matches/);
  assert.equal(linesOf(journal)[4].url, spare.url);
});

test('the matches of a bot that dies midway wait while the others play, until it has a new URL', async (t) => {
  const { journal, bots } = await roundRobinOfBots(t, 4);
  bots[3].before = ({ ticks }) => ticks === 2 && bots[3].stop();
  assert.match(await leagueFails(1, 'run', journal), /Di is down/);
  assert.deepEqual(
    resultsIn(journal).map(({ entrants }) => entrants.includes(4)),
    [false, false, false],
  );

  await league('url', journal, 'Di', (await startSnake(t, 3)).url);
  const standings = await leagueJson('run', journal);
  assert.deepEqual([standings.finished, standings.played], [true, 3]);
  assert.doesNotMatch(readFileSync(journal, 'utf8'), /unreachable/);

  for (const bot of bots) bot.stop();
  assert.equal((await leagueJson('replay', journal, 1)).replays.length, 2);
});

test('when every bot is unreachable the league pauses, records nothing, and goes on by itself', async (t) => {
  const { journal, bots } = await roundRobinOfBots(t, 4);
  const cut = () => resultsIn(journal).length === 2 && bots.forEach((bot) => bot.stop());
  for (const bot of bots) bot.before = cut;
  const running = launchFor(t, program('palestra'), [
    'league',
    'run',
    journal,
    '--on-down',
    'wait',
    '--jobs',
    1,
  ]);
  await running.printed(/Every bot is unreachable/);
  assert.equal(linesOf(journal).length, 7);
  for (const bot of bots) bot.before = () => {};
  await Promise.all(bots.map((bot) => bot.start()));
  assert.equal((await running.ended).status, 0);
  assert.equal(resultsIn(journal).length, 6);
  assert.doesNotMatch(readFileSync(journal, 'utf8'), /unreachable|forfeits/);
});

test('nobody forfeits to a dead network', async (t) => {
  const { journal, bots } = await roundRobinOfBots(t, 2, 'builtin:flood', 'builtin:random');
  for (const bot of bots) bot.stop();
  const running = launchFor(t, program('palestra'), ['league', 'run', journal, '--on-down', 'forfeit']);
  await running.printed(/Every bot is unreachable/);
  await running.stop();
  assert.equal(resultsIn(journal).length, 0);
});

test('a bot that is up but too slow loses its games, with the cause', async (t) => {
  const { path } = scratch(t);
  const bot = await startSnake(t);
  bot.before = ({ ticks }) => ticks === 2 && new Promise(() => {});
  await newSnakeLeague(path('l.jsonl'), 'single', '--timeout', 200, bot.url, 'builtin:flood');
  assert.equal(rowOf(await leagueJson('run', path('l.jsonl')), 'flood').won, 1);
  assert.match(await league('replay', path('l.jsonl'), 1), /Game 2: .* timed out/);
});

test('a URL is never in two games at once, unless it is stateless', async (t) => {
  const { journal, bots } = await roundRobinOfBots(t, 5);
  for (const bot of bots) bot.before = () => sleep(1);
  await league('run', journal, '--jobs', 4);
  for (const { requests } of bots) {
    requests.forEach(({ ticks }, i) => assert.ok(ticks === 1 || ticks === requests[i - 1].ticks + 1));
  }

  const {
    journal: stateless,
    bots: [held],
  } = await roundRobinOfBots(t, 3, '--stateless', '--timeout', 600_000);
  held.before = ({ ticks }) => ticks === 2 && new Promise(() => {});
  launchFor(t, program('palestra'), ['league', 'run', stateless, '--jobs', 3]);
  await until(
    () => held.requests.filter(({ ticks }) => ticks === 2).length === 2,
    'one bot to be in two games',
  );
});
