import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { battlesnakeBot, firstFreeMove, samples } from '../support/battlesnake.mjs';
import { startBridge } from '../support/bridge.mjs';
import { configure, savedReplay } from '../support/nibbles_page.mjs';
import { launchBrowser, openPage, Page, pageOnDisk, site } from '../support/page.mjs';
import { launch, palestraJson, program, scratch } from '../support/programs.mjs';

const browser = await launchBrowser();
after(() => browser.close());

async function openThroughBridge(t, screen = 'battlesnake') {
  const bridge = await startBridge(t, ['--endpoints', scratch(t).write('endpoints.json', { endpoints: [] })]);
  return Object.assign(await openPage(t, browser, `${bridge.url}/#${screen}`, { refuse: null }), { bridge });
}

async function playToEnd(page) {
  const { run } = (await page.frame()).state.battlesnake;
  await page.click('snakes.start');
  return page.until(
    ({ state: { battlesnake: game } }) => game.run !== run && !game.running && game.over && game,
  );
}

test('with no server, built-ins play at the first click, and a seed gives the game that the CLI plays', async (t) => {
  const page = await openPage(t, browser, `${pageOnDisk}#battlesnake`);
  await configure(page, { width: 7, height: 7, shrink_every: 4, seed: 3, pace: 1 });
  await page.click('tab/settings');
  await page.choose('rules.mode', 'royale');
  const { hash } = await playToEnd(page);
  const { path } = scratch(t);
  const flags = [
    '-W',
    7,
    '-H',
    7,
    '-g',
    'royale',
    '--shrinkEveryNTurns',
    4,
    '-r',
    3,
    '--replay',
    path('cli.json'),
  ];
  const { games } = await palestraJson('battlesnake', 'play', 'builtin:champion', 'builtin:flood', ...flags);
  assert.equal(hash, games[0].hash);
  const { replay, verified } = await savedReplay(t, page);
  assert.deepEqual([verified.ok, replay.game_id], [true, JSON.parse(readFileSync(path('cli.json'))).game_id]);
  await page.shows(/^Health \d+ · Length \d+/);
  await page.shows(new RegExp(`on turn ${games[0].turns}$`));
});

test('a bot with no CORS headers plays through the bridge, shouts, and is asked again', async (t) => {
  const shout = '<b>%s</b> ##hi';
  let last;
  let failed = false;
  let broken = false;
  // It fails once, on a turn when going straight on is what it would have done.
  const bot = await battlesnakeBot(t, (state, response) => {
    const move = firstFreeMove(state);
    const fails = broken || (!failed && state.turn > 2 && move === last);
    [last, failed] = [move, failed || fails];
    return fails ? response.writeHead(500).end('oops') : response.end(JSON.stringify({ move, shout }));
  });
  const page = await openThroughBridge(t);
  await page.type('players.new-url', bot.url);
  await page.shows('Ready');
  await page.shows('The bridge calls the bots');
  await configure(page, { width: 7, height: 7, seed: 1, pace: 1 });
  const { outcome } = await playToEnd(page);
  assert.equal(outcome.faults[1], 1);
  await page.shows('HTTP 500: oops');
  assert.deepEqual(
    bot.calls.slice(-outcome.turns - 3).map(({ route }) => route.replace('/snake', '')),
    ['GET ', 'POST /start', ...Array(outcome.turns).fill('POST /move'), 'POST /end'],
  );
  assert.equal((await savedReplay(t, page)).replay.players[0].color, '#3366cc');

  await page.click('snakes.scrubber', 0);
  await page.press('.');
  await page.shows(shout);
  await page.press('.');
  await page.click('tab/why');
  await page.choose('why.snake', '0');
  const sent = bot.calls.find(({ route, state }) => route.endsWith('move') && state.turn === 2);
  await page.click('why.ask');
  await page.shows(/^It now answers: (up|down|left|right)/);
  assert.deepEqual(bot.calls.at(-1), sent);

  broken = true;
  await page.click('tab/kit');
  await page.click('check.run');
  await page.shows('Answer each POST /move in time');
});

test('with no bridge the page says how to start one, and a second page can take the relay', async (t) => {
  const bot = await battlesnakeBot(t);
  const alone = await openPage(t, browser, `${pageOnDisk}#battlesnake`);
  await alone.type('players.new-url', bot.url);
  await alone.shows('No CORS headers');
  await alone.shows('start a bridge with ./run');

  const first = await openThroughBridge(t);
  await first.type('players.new-url', bot.url);
  await first.shows('Ready');
  const second = new Page(await first.raw.context().newPage());
  await second.goto(`${first.bridge.url}/#battlesnake`);
  await second.shows('No CORS headers');
  await second.click('relay.take');
  await second.shows('Ready');
  await first.shows('calling bots for another page');
});

test("the runner's log opens, says what it does not settle, and plays on from any turn", async (t) => {
  const page = await openPage(t, browser, `${pageOnDisk}#nibbles`);
  await page.drop(join(samples, 'logs/standard.jsonl'));
  await page.shows('s1 wins');
  await page.shows(/^s3 met s\d head-on/);
  await page.shows('s2 went out on turn 27. The log does not settle how');
  await page.click('snakes.scrubber', 0.8);
  await page.shows(/^Turn 2\d of 27/);
  await page.click('snakes.start');
  await page.shows('s1 wins');

  const forged = readFileSync(join(samples, 'logs/solo.jsonl'), 'utf8').replaceAll(
    '"health":97',
    '"health":96',
  );
  await page.drop(scratch(t).write('forged.jsonl', forged));
  await page.shows(/not opened.*no move takes s1/);
});

test('--browser opens a game that plays by itself', async (t) => {
  const env = { BROWSER: 'true', TMPDIR: scratch(t).folder, PALESTRA_SITE: site };
  const args = [
    'battlesnake',
    'play',
    '-n',
    'Ana',
    '-u',
    'builtin:flood',
    '-g',
    'constrictor',
    '-W',
    5,
    '-H',
    5,
  ];
  const { stderr } = await launch(program('palestra'), [...args, '--browser'], { env }).ended;
  const page = await openPage(t, browser, stderr.match(/file:\S+/)[0]);
  await page.shows(`Ana lasted ${stderr.match(/after (\d+) turns/)[1]} turns`);
});

test('a league of four-snake games plays through the bridge, and its games can be watched', async (t) => {
  const bot = await battlesnakeBot(t);
  const file = scratch(t).path('league.jsonl');
  const rules = ['--game', 'battlesnake', '--size', '7x7', '--timeout', 60_000, '--seats', 4, '--seed', 1];
  const field = [bot.url, 'builtin:flood', 'builtin:random', 'builtin:random'];
  await palestraJson('league', 'new', file, '--format', 'round-robin', ...rules, ...field);
  const page = await openThroughBridge(t, 'league');
  await page.click('lobby/saved');
  await page.upload('league.import', { 'league.jsonl': readFileSync(file) });
  await page.click('league.show');
  await page.shows(/· Turn [1-9]/);
  assert.equal(bot.calls.filter(({ route }) => route.endsWith('end')).length, 4);
});
