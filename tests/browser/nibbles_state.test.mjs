// What the Nibbles screen shows is what is happening, and a bot is blamed only for what it did.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { fakeBot, isProbe, misbehaviours, playClockwise } from '../support/bots.mjs';
import { configure, openNibbles, playToEnd, savedReplay } from '../support/nibbles_page.mjs';
import { launchBrowser, Page, pageOnDisk } from '../support/page.mjs';
import { until } from '../support/programs.mjs';

const browser = await launchBrowser();
after(() => browser.close());

const builtins = (...names) => names.map((name) => ({ url: `builtin:${name}` }));
const quick = { width: 8, height: 8, preset: 'tron', pace: 1 };
const stateWhere = (page, check) => page.until(({ state }) => check(state.nibbles) && state.nibbles);
const places = ({ controls }) => Object.entries(controls).map(([id, { x, y }]) => `${id} ${x} ${y}`);

/** A bot that answers probes, and keeps each move's `release` in `held` while `holds(question)`. */
async function holdingBot(t, holds, options = undefined) {
  const held = [];
  const play = (question, response) =>
    holds(question) ? held.push(() => playClockwise(question, response)) : playClockwise(question, response);
  return Object.assign(await fakeBot(t, play, options), { held });
}

test('no control moves when a probe is answered or a game ends, and Stop ends any wait', async (t) => {
  let fail;
  const late = await fakeBot(t, (...call) => (fail = () => misbehaviours.failing.play(...call)));
  const page = await openNibbles(t, browser, [late, ...builtins('random', 'flood')]);
  await configure(page, quick);
  await page.click('tab/kit');
  await page.click('check.run');
  await page.click('check.run');
  assert.equal((await page.frame()).controls['check.run'].label, 'Check it');
  await page.click('snakes.start');
  await page.shows('Checking the bots');
  await page.click('snakes.stop');
  await page.shows('Snakes steered by your code');

  await page.click('tab/players');
  await page.type('players.new-url', late.url + '?again');
  await page.click('0/playing');
  const asked = late.asked.length;
  await page.click('tab/settings');
  await page.type('rules.width', 9);
  await page.click('tab/players');
  await until(() => late.asked.length > asked, 'the probe');
  const before = places(await page.frame());
  fail();
  await page.shows('It sent: HTTP 500');
  assert.deepEqual(places(await page.frame()), before);

  await page.click('3/playing');
  await page.click('snakes.step');
  await stateWhere(page, ({ outcome }) => outcome);
  const atStart = places(await page.frame());
  await playToEnd(page);
  const atEnd = places(await page.frame());
  assert.deepEqual(
    atStart.filter((place) => !atEnd.includes(place)),
    [],
  );
});

test('after See why the next game is in view, and the last can be had back', async (t) => {
  const page = await openNibbles(t, browser, builtins('random', 'flood'));
  await configure(page, quick);
  await playToEnd(page);
  const first = await stateWhere(page, () => true);
  await page.click(`${first.outcome.losers[0] - 1}/game.to-crash`);
  await playToEnd(page);
  const second = await stateWhere(page, () => true);
  assert.notEqual(second.hash, first.hash);
  assert.equal(second.turnInView, second.outcome.turns);
  assert.equal((await savedReplay(t, page)).verified.hash, second.hash);
  await page.click('game.previous');
  await stateWhere(page, ({ hash }) => hash === first.hash);
});

test('looking back in a series keeps the number of the game in view', async (t) => {
  let games = 0;
  const bot = await holdingBot(
    t,
    (question) => !isProbe(question) && question.snake.ticks === 2 && ++games < 3,
  );
  const page = await openNibbles(t, browser, [bot, ...builtins('flood')]);
  await configure(page, { ...quick, games: 3, seed: 7 });
  await page.click('snakes.start');
  await stateWhere(page, ({ outcome }) => outcome?.turns === 1 && bot.held.length === 1);
  await page.press(',');
  bot.held[0]();
  await stateWhere(page, ({ game }) => game === 2);
  await page.shows('Game 1 of 3 · Seed 7');
});

test('a hung game names the bot, and ends when the timeout comes back', async (t) => {
  const bot = await holdingBot(t, (question) => !isProbe(question));
  const page = await openNibbles(t, browser, [bot, ...builtins('flood')]);
  await configure(page, { timeout: 1 });
  await page.click('tab/settings');
  await page.click('settings.no-timeout');
  await page.click('snakes.start');
  await page.shows('Waiting for bot 1');
  await page.click('settings.no-timeout');
  await page.shows('bot 1 did not answer in time on turn 1');
});

test('a bot that is slower than the timeout is not ready, and one at a wrong path is no bot', async (t) => {
  const slow = await fakeBot(t, (...call) => setTimeout(() => playClockwise(...call), 300));
  const absent = await fakeBot(t, (question, response) => response.writeHead(404).end());
  const throwing = await fakeBot(t, (question, response) => response.destroy());
  const page = await openNibbles(t, browser, [slow, absent, throwing]);
  await configure(page, { timeout: 20 });
  await page.click('snakes.start');
  for (const text of ['Not ready: bot 1, bot 2, bot 3.', 'Too slow', 'No bot there', 'Failed on the request'])
    await page.shows(text);
});

for (const [where, url] of [
  ['served', undefined],
  ['opened from disk', pageOnDisk],
]) {
  test(`bots are not charged for the wait behind six connections, with the page ${where}`, async (t) => {
    // The test's own clock decides nothing: the first six are held, and the seventh's time must not run meanwhile.
    const server = await holdingBot(
      t,
      (question) => !isProbe(question) && question.snake.ticks === 1 && holding,
    );
    let holding = true;
    const page = await openNibbles(
      t,
      browser,
      Array.from({ length: 8 }, (_, i) => ({ url: `${server.url}?${i}` })),
      url,
      { relay: false },
    );
    await configure(page, { pace: 1, seed: 3 });
    await page.click('snakes.step');
    await stateWhere(page, ({ outcome }) => outcome);
    await page.click('snakes.step');
    const awaited = await page.shows(/^Waiting for (bot \d, ){5}/);
    assert.deepEqual([server.held.length, awaited.match(/bot/g).length], [6, 6]);
    holding = false;
    for (const release of server.held) release();
    await stateWhere(page, ({ outcome }) => outcome.turns === 1);
    const latencies = (await savedReplay(t, page)).replay.turns[0].latency_ms.sort((a, b) => a - b);
    assert.ok(latencies[2] > 1000 && latencies[1] < latencies[2], String(latencies));
  });
}

test("the bridge's relay needs no CORS headers, and asks eight bots of one server at once", async (t) => {
  const server = await holdingBot(t, (question) => !isProbe(question), { cors: false });
  const page = await openNibbles(
    t,
    browser,
    Array.from({ length: 8 }, (_, i) => ({ url: `${server.url}?${i}` })),
  );
  await configure(page, { seed: 3 });
  await page.click('snakes.step');
  await stateWhere(page, ({ outcome }) => outcome);
  await page.click('snakes.step');
  await until(() => server.held.length === 8, 'eight questions');
  for (const release of server.held) release();
  const { outcome } = await stateWhere(page, (state) => state.outcome.turns === 1);
  assert.deepEqual(outcome.causes, {});
});

test("a bot is not charged for the page's own freeze", async (t) => {
  const bot = await holdingBot(t, (question) => !isProbe(question));
  // The relay would time the bot at the bridge, which is not frozen.
  const page = await openNibbles(t, browser, [bot, ...builtins('flood')], undefined, { relay: false });
  await configure(page, { timeout: 4000 });
  await page.click('snakes.step');
  await stateWhere(page, ({ outcome }) => outcome);
  const named = await Promise.all(
    page.raw.workers().map(async (worker) => [await worker.evaluate('name'), worker]),
  );
  await page.click('snakes.step');
  await until(() => bot.held.length === 1, 'the question');
  await new Map(named).get('series').evaluate('for (const end = Date.now() + 4100; Date.now() < end; );');
  bot.held[0]();
  const { outcome } = await stateWhere(page, ({ outcome }) => outcome.turns === 1);
  assert.deepEqual(outcome.causes, {});
});

test('choices, the score and Ask again follow a player through edits of the list', async (t) => {
  const [example, mine, rival, moved] = await Promise.all([1, 2, 3, 4].map(() => fakeBot(t)));
  const page = await openNibbles(t, browser, [example, mine, rival]);
  await configure(page, quick);
  for (const id of ['0/playing', '2/playing', 'tab/kit', 'kit.tool/compare']) await page.click(id);
  const chosen = async () => {
    const { controls } = await page.frame();
    return ['kit.bot', 'kit.rival'].map((id) => controls[id].value.slice(0, 5));
  };
  await page.choose('kit.rival', '2');
  assert.deepEqual(await chosen(), ['bot 2', 'bot 3']);
  for (const id of ['tab/players', '0/players.remove', '1/playing', 'tab/kit']) await page.click(id);
  assert.deepEqual(await chosen(), ['bot 2', 'bot 3']);

  await playToEnd(page);
  await page.click('tab/players');
  await page.click('0/players.edit');
  await page.type('0/players.description', 'mine');
  await playToEnd(page);
  const score = await page.shows(/^\d – \d – \d$/);
  assert.equal(
    score.split(' – ').reduce((sum, count) => sum + Number(count), 0),
    2,
  );

  await page.click('tab/players');
  await page.click('0/players.edit');
  await page.type('0/players.url', moved.url);
  await page.click('tab/why');
  await page.choose('why.snake', '0');
  await page.press(',');
  await page.click('why.ask');
  await page.shows('It now answers');
  assert.equal(moved.asked.filter((question) => !isProbe(question)).length, 1);
});

test('a comparison says when its figures are old, and charts the Elo that it states', async (t) => {
  const page = await openNibbles(t, browser, []);
  await configure(page, { width: 10, height: 10, seed: 3 });
  for (const id of ['tab/kit', 'kit.tool/compare', 'compare.sequential']) await page.click(id);
  await page.choose('kit.bot', 'builtin:champion-easy');
  await page.choose('kit.rival', 'builtin:random');
  await page.type('compare.games', 20);
  await page.click('compare.run');
  const { compare, chartedElo } = await page.until(({ state }) => state.compare?.running === false && state);
  assert.ok(
    compare.elo > 600 && Math.abs(chartedElo - compare.elo) < 1 && !compare.stale,
    `${compare.elo} ${chartedElo}`,
  );
  await page.choose('kit.rival', 'builtin:clockwise');
  await page.shows('These figures are from before');
});

test('steering after a crash moves no focus and no slider, and keys do nothing behind their help', async (t) => {
  const page = await openNibbles(t, browser, [{ url: 'person:arrows' }, ...builtins('flood')]);
  await configure(page, { ...quick, seed: 7 });
  await page.press('?');
  await page.press('p');
  await page.press('?');
  assert.equal((await page.frame()).state.nibbles.run, 0);
  await playToEnd(page);
  const sliders = ({ controls }) =>
    ['snakes.scrubber', 'settings.pace'].map((id) => [controls[id].value, controls[id].focused]);
  const before = sliders(await page.frame());
  for (const key of [...Array(6).fill('ArrowRight'), 'ArrowLeft']) await page.press(key);
  assert.deepEqual(sliders(await page.frame()), before);

  await page.raw.evaluate(() => (location.hash = '#league'));
  await page.until(({ state }) => state.screen === 'league');
});

test('an edited entry keeps its place, an export comes back as it was, and nothing typed or removed is lost', async (t) => {
  const names = ['a', 'b', 'c', 'd', 'e'];
  const page = await openNibbles(
    t,
    browser,
    names.map((name) => ({ name, url: 'builtin:flood' })),
  );
  const listed = async (tab = page) =>
    Object.entries((await tab.frame()).controls)
      .flatMap(([id, { label, value }]) =>
        id.endsWith('/playing') ? [label + (value === 'on' ? '' : '-')] : [],
      )
      .join(' ');
  const lists = (wanted, tab = page) =>
    until(async () => (await listed(tab)) === wanted, `the list ${wanted}`);

  await page.click('0/players.edit');
  await page.type('0/players.description', 'first', 'Tab');
  await page.click('1/players.edit');
  await page.click('1/control.cancel');
  await page.click('0/control.save');
  await page.click('1/playing');
  await page.reload();
  await lists('a b- c d e');
  assert.equal((await page.frame()).controls['players.restore'], undefined);

  const { bytes } = await page.download('players.export');
  await page.raw.evaluate(() => localStorage.clear());
  await page.reload();
  await lists('a b c d e');
  await page.upload('players.import', { 'mine.json': bytes });
  await lists('a b- c d e');
  assert.deepEqual((await page.download('players.export')).bytes, bytes);

  const bin = await page.control('0/players.remove');
  await page.raw.mouse.move(bin.x + 5, bin.y + 5);
  for (const clickCount of [1, 2]) {
    await page.raw.mouse.down({ clickCount });
    await page.raw.mouse.up({ clickCount });
    await page.frame();
  }
  assert.equal(await listed(), 'b- c d e');
  for (let i = 0; i < 3; i++) await page.click('0/players.remove');
  for (let i = 0; i < 3; i++) await page.click('app.undo');
  await page.press('Control+z');
  await lists('a b- c d e');

  const second = new Page(await page.raw.context().newPage());
  await second.goto(page.raw.url());
  await second.choose('players.add-other', 'builtin:random');
  await page.raw.bringToFront();
  await page.choose('players.add-other', 'builtin:clockwise');
  await second.raw.bringToFront();
  await lists('a b- c d e random clockwise', second);
});

test('players whose names begin alike have different badges, and Spanish has its own names', async (t) => {
  // Browsers never connect to these ports.
  const barred = [6000, 6666].map((port) => ({ url: `http://localhost:${port}/nextMove`, name: '' }));
  const page = await openNibbles(t, browser, [...barred, ...builtins('flood')], undefined, { relay: false });
  const { texts } = await page.frame();
  assert.deepEqual(
    texts.filter((text) => /^l.$/.test(text)),
    ['l0', 'l6'],
  );
  await page.click('language/es');
  await page.shows(/^inundador$/);
});
