// A host plays a match.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { fakeBot, isProbe, misbehaviours, playClockwise, startStarter } from '../support/bots.mjs';
import { launchBrowser, pageOnDisk, site } from '../support/page.mjs';
import { configure, openNibbles, playToEnd, savedReplay } from '../support/nibbles_page.mjs';
import { palestraJson, until } from '../support/programs.mjs';

const browser = await launchBrowser();
after(() => browser.close());

const smallGame = { width: 10, height: 8, preset: 'lagash', seed: 7, pace: 1 };
const smallGameOptions = ['--size', '10x8', '--rules', 'lagash', '--seed', 7];

async function assertIsTheStartersGame(t, page) {
  await configure(page, smallGame);
  const outcome = await playToEnd(page);
  const { verified, replay } = await savedReplay(t, page);
  const { games } = await palestraJson(
    'nibbles',
    'builtin:clockwise',
    'builtin:clockwise',
    ...smallGameOptions,
  );
  assert.deepEqual([verified.hash, outcome.losses], [games[0].hash, games[0].losses]);
  assert.ok(replay.turns.every((turn) => turn.latency_ms.every((ms) => ms > 0)));
  assert.match(await page.spoken(), new RegExp(`on turn ${outcome.turns}`));
}

const startBothStarters = (t) => Promise.all(['js', 'ts'].map((language) => startStarter(t, language)));

test('the Express bots play through the bridge, and the CLI verifies the replay', async (t) => {
  const page = await openNibbles(t, browser, await startBothStarters(t));
  await assertIsTheStartersGame(t, page);
  await page.shows(/Length \d+ · [\d.]+ ms/);
});

test('they play with the page opened from disk', async (t) => {
  const page = await openNibbles(t, browser, await startBothStarters(t), pageOnDisk);
  await page.shows('Opened from disk');
  await assertIsTheStartersGame(t, page);
});

test('a bot that is killed mid-game loses as unreachable', async (t) => {
  const bots = await startBothStarters(t);
  const page = await openNibbles(t, browser, bots);
  await configure(page, { seed: 7 });
  await page.click('snakes.step');
  await page.until(({ state }) => state.nibbles.paused);
  for (const turn of [1, 2, 3]) {
    await page.click('snakes.step');
    await page.until(({ state }) => state.nibbles.outcome?.turns === turn);
  }
  await bots[1].running.stop('SIGKILL');
  await playToEnd(page);
  await page.shows('bot 2 could not be reached on turn 4');
  const { verified } = await savedReplay(t, page);
  assert.deepEqual([verified.turns, verified.causes], [4, { 2: 'unreachable' }]);
});

test('on a static host, under a sub-path, with no bot, one click plays built-ins and nothing else is fetched', async (t) => {
  const requested = [];
  const server = createServer((request, response) => {
    requested.push(request.url);
    if (request.url !== '/contest/2026/') return response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(readFileSync(join(site, 'index.html')));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => {
    server.close();
    server.closeAllConnections();
  });
  const page = await openNibbles(t, browser, [], `http://127.0.0.1:${server.address().port}/contest/2026/`);
  await page.click('snakes.start');
  await page.until(({ state }) => state.nibbles.outcome?.turns > 0);
  await page.shows('flood');
  assert.deepEqual([...new Set(requested)], ['/contest/2026/', '/contest/2026/endpoints.json']);

  await page.press('p');
  await page.until(({ state }) => state.nibbles.paused || state.nibbles.over);
  // This leaves a refresh of the mirror pending, which the inspections below must not put off for ever.
  await page.raw.mouse.move(300, 300);
  // A page that asked for another frame would draw it before these have passed.
  const idle = () =>
    page.raw.evaluate(async () => {
      for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);
    });
  await page.until(
    async ({ frames }) => (await idle(), (await page.frame()).frames === frames + 1),
    'the page to rest',
  );
});

test('a series gives the score that the CLI gives, and goes on over a restart', async (t) => {
  const players = ['builtin:flood', 'builtin:random', 'builtin:clockwise'];
  const page = await openNibbles(
    t,
    browser,
    players.map((url) => ({ url })),
  );
  await configure(page, { ...smallGame, end: 'last-standing', games: 40 });
  const { score } = await palestraJson(
    'nibbles',
    ...players,
    ...smallGameOptions,
    '--end',
    'last-standing',
    '--games',
    40,
  );
  for (const runs of [1, 2]) {
    await page.click('snakes.restart');
    for (const { won, drawn, lost } of score)
      await page.shows(`${won * runs} – ${drawn * runs} – ${lost * runs}`);
  }
});

test('each kind of broken bot loses by its cause', async (t) => {
  const kinds = Object.values(misbehaviours);
  const bots = await Promise.all(
    kinds.map(({ play }) => fakeBot(t, (...call) => (isProbe(call[0]) ? playClockwise : play)(...call))),
  );
  const page = await openNibbles(t, browser, [...bots, { url: 'builtin:flood' }]);
  await configure(page, { timeout: 4000 });
  const { turns, causes } = await playToEnd(page);
  assert.deepEqual([turns, Object.values(causes)], [1, kinds.map(({ cause }) => cause)]);
  await page.shows('gave a bad answer on turn 1: HTTP 500: <b>%s oops');
});

test('after 50 quick restarts no late answer is used, and no probe reaches a bot in a game', async (t) => {
  // Until the last restart every game's answers are held back; they are faults, and all come at once.
  const held = [];
  let holding = true;
  const bot = await fakeBot(t, (question, response) => {
    if (holding && !isProbe(question)) return held.push(response);
    if (!isProbe(question)) for (const late of held.splice(0)) late.end('late');
    playClockwise(question, response);
  });
  const page = await openNibbles(t, browser, [bot, { url: 'builtin:clockwise' }]);
  await configure(page, smallGame);
  for (let restart = 1; restart <= 50; restart++) {
    await page.raw.keyboard.press('r');
    if (restart % 2 === 0) await until(() => held.length >= restart / 2, 'the bot to be asked');
  }
  await page.until(({ state }) => state.nibbles.running);
  await page.click('tab/players');
  await page.shows('In a game');
  const probes = () => bot.asked.filter(isProbe).length;
  const probesBefore = probes();
  await page.click('players.check');
  // Probes go out in order, so by the time that a later one is answered, this bot's would have come.
  await page.type('players.new-url', (await fakeBot(t)).url);
  await page.shows('Ready');
  assert.equal(probes(), probesBefore);

  await page.click('2/playing');
  await page.click('snakes.stop');
  holding = false;
  await playToEnd(page);
  const { verified } = await savedReplay(t, page);
  const { games } = await palestraJson(
    'nibbles',
    'builtin:clockwise',
    'builtin:clockwise',
    ...smallGameOptions,
  );
  assert.equal(verified.hash, games[0].hash);
});

test('people steer with the arrow keys, WASD and the pads', async (t) => {
  const page = await openNibbles(
    t,
    browser,
    ['arrows', 'wasd', 'pads'].map((keys) => ({ url: `person:${keys}` })),
  );
  await configure(page, { seed: 1, width: 60, height: 60 });
  await page.press('.');
  await page.until(({ state }) => state.nibbles.outcome?.turns === 0);
  const ways = ['Up', 'Right', 'Down', 'Left'];
  const { replay: opening } = await savedReplay(t, page);
  const turned = opening.players.map(({ start }) => (ways.indexOf(start.direction) + 1) % 4);
  for (const key of [`Arrow${ways[turned[0]]}`, 'wdsa'[turned[1]], 'E', '.']) await page.press(key);
  await page.until(({ state }) => state.nibbles.outcome.turns === 1);
  assert.deepEqual(
    (await savedReplay(t, page)).replay.turns[0].moves,
    turned.map((way) => ways[way]),
  );
});
