// A contest night through its API: sign-up, practice, the final, and a server that is killed.
import assert from 'node:assert/strict';
import { appendFileSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

import { serveBuiltin } from '../support/bots.mjs';
import { followEvent, quickNibbles, startEvent } from '../support/event.mjs';
import { botNames, leagueJson, quickDarwin, spendthrift, startSnake } from '../support/league.mjs';
import { freePort, palestra, palestraJson, scratch, until } from '../support/programs.mjs';

/** Each team is stronger than the one before it. */
async function signUpSnakes(t, event, count) {
  const teams = [];
  for (const [index, name] of botNames.slice(0, count).entries()) {
    const bot = await startSnake(t, 1 + index);
    teams.push({ bot, ...(await event.signUp({ name, port: bot.port })) });
  }
  return teams;
}

const playedBy = ({ table }, team) => table.find(({ id }) => id === team.id).played;
const everyoneHasPlayed = (count) => (standings) => standings.table.every(({ played }) => played >= count);

test('practice ranks the teams, and the final is an ordinary league seeded by it', async (t) => {
  const files = scratch(t);
  const event = await startEvent(t, files.path('night'));
  const events = await followEvent(t, event);
  const teams = await signUpSnakes(t, event, 3);
  await event.until(
    ({ table }) =>
      table.every(({ played }) => played >= 6) && table[0].name === 'Cy' && table[2].name === 'Ana',
  );

  const own = await event.matches(`team=${teams[0].id}`);
  assert.ok(own.every(({ seats }) => seats.some(({ id }) => id === teams[0].id)));
  assert.ok(own[0].match > own[1].match);
  const replay = await event.ok('GET', `matches/${own[0].match}/replay?game=2`);
  assert.equal((await palestraJson('replay', 'verify', files.write('replay.json', replay))).ok, true);
  const request = await event.ok('GET', `matches/${own[0].match}/request?game=2&turn=1&player=2`);
  assert.equal(request.snake.id, 2);
  // Ana resigns on turn 2, so the film has the start and those two turns.
  const { games } = await event.ok('GET', `matches/${own[0].match}/films`);
  assert.deepEqual(games[1].film.moments, [0, 1, 2]);

  await event.host('final', { format: 'cup', show: false });
  const { table } = await event.until(({ phase }) => phase === 'finished');
  assert.deepEqual(
    table.map(({ name }) => name),
    ['Cy', 'Bo', 'Ana'],
  );
  assert.equal((await event.ask('POST', 'teams', { body: { name: 'Late', port: 1 } })).status, 409);
  assert.equal((await leagueJson('standings', files.path('night/final.jsonl'))).table[0].name, 'Cy');

  await until(() => events.some(({ data }) => data.phase === 'finished'), 'the stream to tell of the end');
  const streamed = events.filter(({ name }) => name === 'result').map(({ data }) => data.match);
  assert.deepEqual(streamed.sort(), (await event.matches()).map(({ match }) => match).sort());

  const report = readFileSync(files.path('night/report.html'), 'utf8');
  assert.match(report, /class="podium"><li><bdi> Cy/);
  const published = [
    report,
    JSON.stringify([events, replay]),
    readFileSync(files.path('night/event.jsonl'), 'utf8'),
  ];
  for (const key of [event.hostKey, ...teams.map((team) => team.key)])
    assert.ok(!published.join().includes(key));
  assert.doesNotMatch(published[0] + published[1], /127\.0\.0\.1/);
});

test('a bot that is down sits out, loses nothing, and plays again when it returns', async (t) => {
  const event = await startEvent(t, scratch(t).path('night'));
  const [ana, , best] = await signUpSnakes(t, event, 3);
  await event.until(everyoneHasPlayed(2));
  // It goes in the middle of a game.
  best.bot.before = ({ ticks, id }) => ticks === 2 && id <= 2 && best.bot.stop();
  const down = await event.until(({ table }) => table.some(({ up }) => !up));
  const later = await event.until((now) => playedBy(now, ana) > playedBy(down, ana) + 3);
  assert.equal(playedBy(later, best), playedBy(down, best));
  assert.match((await event.ok('GET', `teams/${best.id}`, best)).remedy.en, /listen on 0\.0\.0\.0/);

  best.bot.before = () => {};
  await best.bot.start();
  const back = await event.until((now) => playedBy(now, best) > playedBy(down, best));
  assert.equal(back.table.find(({ id }) => id === best.id).lost, 0);
});

test('after kill -9 the same command resumes, with every key, act and result', async (t) => {
  const files = scratch(t);
  let event = await startEvent(t, files.path('night'));
  const restart = async () => {
    await event.running.stop('SIGKILL');
    const { hostKey } = event;
    event = await startEvent(t, files.path('night'));
    assert.equal(event.hostKey, hostKey);
  };
  const teams = await signUpSnakes(t, event, 4);
  await event.until(everyoneHasPlayed(2));
  await event.host('rename', { team: teams[0].id, name: 'Añá' });
  await event.host('remove', { team: teams[1].id });
  await event.host('void', { match: 1 });
  const before = await event.matches();
  await restart();
  await event.running.stop('SIGKILL');
  appendFileSync(files.path('night/event.jsonl'), '{"type":"mat');
  await restart();
  assert.deepEqual((await event.matches()).slice(-before.length), before);
  assert.equal(before.at(-1).void, true);
  assert.equal((await event.ok('GET', `teams/${teams[0].id}`, teams[0])).name, 'Añá');
  assert.equal((await event.ask('GET', `teams/${teams[1].id}`, teams[1])).status, 404);

  await event.host('final', { format: 'round-robin', show: true });
  const { current } = await event.until((now) => now.on_screen);
  await event.host('pause', { paused: true });
  const held = await event.ask('POST', 'host/shown', { key: event.hostKey, body: { match: current.match } });
  assert.match(held.body.error, /paused/);
  await event.host('pause', { paused: false });
  await event.host('shown', { match: current.match });
  await restart();
  const resumed = await event.until((now) => now.on_screen);
  assert.deepEqual(
    resumed.bracket.filter(({ open }) => !open).map(({ match }) => match),
    [current.match],
  );
  await event.host('shown', { all: true });
  await event.until(({ phase }) => phase === 'finished');

  const second = await palestra('event', files.path('night'), '--host', '127.0.0.1', '--port', 0);
  assert.equal(second.status, 2);
  await event.running.stop();
  const other = await palestra(
    'event',
    files.path('night'),
    '--game',
    'darwin',
    '--host',
    '127.0.0.1',
    '--port',
    0,
  );
  assert.match(other.stderr, /holds an event of nibbles/);
});

test('nobody learns a result of the final before the projector has shown it', async (t) => {
  const event = await startEvent(t, scratch(t).path('night'));
  const teams = await signUpSnakes(t, event, 2);
  await event.until(everyoneHasPlayed(1));
  const events = await followEvent(t, event);
  await event.host('final', { format: 'cup', show: true });
  const { current, phase, table } = await event.until((now) => now.on_screen);
  assert.deepEqual([phase, current.open, table.map(({ won }) => won)], ['final', true, [0, 0]]);
  assert.ok((await event.matches()).every(({ stage }) => stage === 'practice'));
  for (const part of ['replay', 'films', 'request'])
    assert.equal((await event.ask('GET', `matches/${current.match}/${part}`, teams[0])).status, 404);
  assert.equal((await fetch(`${event.url}/report.html`)).status, 404);
  assert.ok(events.every(({ name, data }) => name !== 'result' || data.stage === 'practice'));

  assert.equal(
    (await event.ok('GET', `matches/${current.match}/films`, { key: event.hostKey })).games.length,
    2,
  );
  await event.host('shown', { match: current.match });
  await until(
    () => events.some(({ name, data }) => name === 'result' && data.match === current.match),
    'the result',
  );
  await event.host('shown', { all: true });
  await event.until((now) => now.phase === 'finished');
});

test("during the final, names and places are the host's, at once and everywhere", async (t) => {
  const files = scratch(t);
  const event = await startEvent(t, files.path('night'));
  const [, , cy] = await signUpSnakes(t, event, 3);
  await event.until(everyoneHasPlayed(1));
  await event.host('final', { format: 'round-robin', show: true });
  const { current } = await event.until((now) => now.on_screen);
  const refusal = await event.ask('POST', 'host/void', {
    key: event.hostKey,
    body: { match: current.match },
  });
  assert.match(refusal.body.error, RegExp(`match ${current.match} has no result`));

  const { id } = current.seats.find((seat) => seat.id !== cy.id);
  await event.host('rename', { team: id, name: 'Polite' });
  const renamed = await event.until(({ table }) => table.some(({ name }) => name === 'Polite'));
  assert.equal(renamed.current.seats.find((seat) => seat.id === id).name, 'Polite');
  const { players } = await event.ok('GET', `matches/${current.match}/films`, { key: event.hostKey });
  assert.ok(players.includes('Polite'));

  await event.host('shown', { all: true });
  await event.until(({ phase }) => phase === 'finished');
  for (const body of [{ name: 'Rude' }, { emoji: '💩' }])
    assert.equal((await event.ask('PUT', `teams/${cy.id}`, { ...cy, body })).status, 409);
  await event.ok('PUT', `teams/${cy.id}`, { ...cy, body: { name: 'Cy', port: cy.bot.port } });

  await event.host('remove', { team: cy.id });
  const podium = () => readFileSync(files.path('night/report.html'), 'utf8').match(/"podium">(.*?)<\/ol>/)[1];
  await until(() => !podium().includes('Cy'), 'the new report');
  const { table } = await event.standings();
  assert.equal(podium(), table.map(({ name }) => `<li><bdi> ${name}</bdi></li>`).join(''));
});

test('a team may check its bot and challenge, and the host may pause and set a deadline', async (t) => {
  const event = await startEvent(t, scratch(t).path('night'), quickNibbles, { rest: 60_000 });
  const { url } = await serveBuiltin(t, 'builtin:flood');
  const team = await event.signUp({ name: 'Ana', emoji: '🦎', port: Number(new URL(url).port) });
  const { checks } = await event.ok('POST', `teams/${team.id}/check`, team);
  assert.deepEqual(
    checks.filter(({ ok, advice }) => !ok && !advice),
    [],
  );
  assert.ok(checks.length > 3);

  await event.until(({ table }) => table[0].up);
  await event.ok('POST', `teams/${team.id}/challenge`, { ...team, body: { builtin: 'clockwise' } });
  const isChallenge = ({ rated, seats }) => !rated && seats.some(({ name }) => name === 'clockwise');
  await until(async () => (await event.matches()).some(isChallenge), 'the challenge');

  await event.host('pause', { paused: true });
  assert.match((await event.ask('POST', `teams/${team.id}/challenge`, team)).body.error, /paused/);
  assert.match((await event.ask('POST', 'host/final', { key: event.hostKey })).body.error, /needs two teams/);
  const late = { body: { name: 'Bo', port: await freePort() } };
  await event.host('deadline', { seconds: 0 });
  assert.match((await event.ask('POST', 'teams', late)).body.error, /deadline/);
  await event.host('deadline');
  assert.equal((await event.ask('POST', 'teams', late)).status, 201);
});

test('a Darwin team uploads DNA, sees its lint, and keeps it from its rivals', async (t) => {
  const files = scratch(t);
  const event = await startEvent(t, files.path('night'), ['--game', 'darwin', '--settings', quickDarwin]);
  const ana = await event.signUp({
    name: 'Ana',
    dna: `' A secret.\n${spendthrift(10)}cond start 1 .nosuch store stop\n`,
  });
  const bo = await event.signUp({ name: 'Bo', dna: spendthrift(40) });
  assert.match(ana.lint[0].message.en, /nosuch/);
  await event.until(everyoneHasPlayed(1));
  const { match } = (await event.matches()).find(({ rated }) => rated);
  assert.equal((await event.ask('GET', `matches/${match}/replay`, bo)).status, 403);
  const films = await event.ok('GET', `matches/${match}/films`);
  assert.doesNotMatch(JSON.stringify(films), /secret/);
  const [{ names, film }] = films.games;
  assert.deepEqual([...new Set(film.rounds.map(({ winner }) => names[winner]))], ['Ana']);
  assert.equal(film.rounds.at(-1).last_frame, film.frames.length - 1);
  const replay = await event.ok('GET', `matches/${match}/replay`, { key: event.hostKey });
  assert.equal((await palestraJson('replay', 'verify', files.write('replay.json', replay))).ok, true);

  assert.equal(
    (await event.ok('PUT', `teams/${bo.id}`, { ...bo, body: { dna: spendthrift(2) } })).version,
    2,
  );
  await event.host('final', { format: 'cup', show: false });
  assert.equal((await event.until(({ phase }) => phase === 'finished')).table[0].name, 'Bo');
  assert.doesNotMatch(readFileSync(files.path('night/report.html'), 'utf8'), /secret|\.up store/);
});

test('Battlesnake practises four at a table', async (t) => {
  const event = await startEvent(t, scratch(t).path('night'), [
    '--game',
    'battlesnake',
    '--size',
    '7x7',
    '--seats',
    4,
    '--games',
    1,
    '--timeout',
    20_000,
  ]);
  for (const name of botNames.slice(0, 4)) {
    const { url } = await serveBuiltin(t, 'builtin:random', ['--game', 'battlesnake']);
    await event.signUp({ name, port: Number(new URL(url).port) });
  }
  await until(async () => (await event.matches()).some(({ seats }) => seats.length === 4), 'a match of four');
  await event.host('final', { format: 'round-robin', show: false });
  assert.equal((await event.until(({ phase }) => phase === 'finished')).bracket[0].seats.length, 4);
});
