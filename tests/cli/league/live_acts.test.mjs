// A host's acts reach a league while it runs, and a drawn knockout match is decided by more games.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';

import {
  league,
  leagueFails,
  leagueJson,
  newSnakeLeague,
  resultsIn,
  spendthrift,
  startSnake,
  startSnakes,
} from '../../support/league.mjs';
import { launchFor, palestraJson, program, scratch, until } from '../../support/programs.mjs';

test('add, url, rename, retire and void all reach a running league', async (t) => {
  const files = scratch(t);
  const journal = files.path('night.jsonl');
  const { bots, endpoints } = await startSnakes(t, 4);
  await newSnakeLeague(journal, 'round-robin', files.write('endpoints.json', endpoints));
  // The run cannot end while Di's first game is held up.
  let release;
  const held = new Promise((resolve) => (release = resolve));
  bots[3].before = ({ ticks }) => ticks === 2 && held;
  const run = launchFor(t, program('palestra'), ['league', 'run', journal, '--jobs', 2, '--json']);
  const first = await until(() => resultsIn(journal)[0], 'a result');

  const [newcomer, elsewhere] = [await startSnake(t, 6), await startSnake(t, 2)];
  await Promise.all([
    league('void', journal, first.match),
    league('rename', journal, 'Cy', 'Çy'),
    league('url', journal, 'Ana', elsewhere.url),
  ]);
  await league('add', journal, files.write('more.json', { endpoints: [{ name: 'Ed', url: newcomer.url }] }));
  await league('retire', journal, 'Bo');
  assert.match(await leagueFails(2, 'rename', journal, 'Ed', 'ANA'), /another entrant is called "Ana"/);
  assert.equal(run.child.exitCode, null);
  release();

  const { status, stdout, stderr } = await run.ended;
  assert.equal(status, 0, stderr);
  const { finished, table } = JSON.parse(stdout);
  assert.deepEqual([finished, table.map(({ name }) => name)], [true, ['Ed', 'Di', 'Çy', 'Ana', 'Bo']]);
  assert.ok(elsewhere.requests.length > 0);
  assert.match(await league('acts', journal), /Cy is now called Çy/);
  assert.deepEqual(readdirSync(files.folder).sort(), ['endpoints.json', 'more.json', 'night.jsonl']);
});

test('a level knockout match gets five more pairs of games, and only then goes to the better seed', async (t) => {
  const journal = scratch(t).path('cup.jsonl');
  const twins = [await startSnake(t, 2), await startSnake(t, 2)];
  await newSnakeLeague(journal, 'cup', ...twins.map(({ url }) => url));
  await league('run', journal);
  const { record, scores } = resultsIn(journal).at(-1);
  assert.deepEqual([record.games.length, scores], [12, [6, 6]]);
  assert.match(await league('matches', journal), /still level after the deciding games/);
});

test('the first pair that is not level ends the match', async (t) => {
  const journal = scratch(t).path('cup.jsonl');
  const [ana, bo] = [await startSnake(t, 2), await startSnake(t, 2)];
  await newSnakeLeague(journal, 'cup', ana.url, bo.url);
  // Ana fails in the fourth game of the final, which is in its first deciding pair.
  let games = 0;
  const groupGames = 2 * ((await leagueJson('standings', journal)).expected_matches - 1);
  ana.before = (snake) => {
    if (snake.ticks === 2 && ++games === groupGames + 4) snake.ticks = 99;
  };
  await league('run', journal);
  const { record, entrants, places } = resultsIn(journal).at(-1);
  assert.equal(record.games.length, 4);
  assert.equal(entrants[places.indexOf(1)], 2);
});

test("a drawn Darwin knockout's deciding games can be replayed", async (t) => {
  const files = scratch(t);
  const journal = files.path('cup.jsonl');
  const twins = ['a', 'b'].map((name) =>
    files.write(
      `${name}.txt`,
      `' ${name}\n${spendthrift(0)}cond start ${name === 'a' ? 1 : 2} 900 store stop\n`,
    ),
  );
  const settings = JSON.stringify({
    founders: 1,
    algae: 0,
    max_cycles: 20,
    min_rounds: 1,
    max_rounds: 2,
  });
  await leagueJson(
    'new',
    journal,
    '--game',
    'darwin',
    '--format',
    'cup',
    '--seed',
    1,
    '--settings',
    settings,
    ...twins,
  );
  await league('run', journal);
  const { record, match } = resultsIn(journal).at(-1);
  assert.ok(record.deciders.games.length >= 2);
  const { replays } = await leagueJson('replay', journal, match, '--out', files.path('game-{}.json'));
  assert.equal(replays.length, 1 + record.deciders.games.length);
  assert.equal((await palestraJson('replay', 'verify', files.write('last.json', replays.at(-1)))).ok, true);
});
