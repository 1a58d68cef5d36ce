// The path of docs/writing-a-snake.md, with the code that it shows.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { fakeBot, isProbe, playClockwise } from '../support/bots.mjs';
import { configure, openNibbles, playToEnd, savedReplay } from '../support/nibbles_page.mjs';
import { launchBrowser, pageOnDisk } from '../support/page.mjs';
import { freePort, launchFor, palestra, palestraJson, root, scratch, until } from '../support/programs.mjs';

const browser = await launchBrowser();
after(() => browser.close());

const guide = readFileSync(join(root, 'docs/writing-a-snake.md'), 'utf8');
const [, mendedMove] = guide.match(/```js\n(.*?)```/s);
const seed = Number(guide.match(/the seed to (\d+)/)[1]);

test('a contestant makes a bot, loses, finds the turn, mends it, and shows that it improved', async (t) => {
  const cwd = scratch(t).path('my-snake');
  await palestraJson('bot', 'new', 'js', cwd);
  symlinkSync(join(root, 'node_modules'), join(cwd, 'node_modules'));
  const env = { BOT_HOST: '127.0.0.1', PORT: await freePort() };
  const start = () => launchFor(t, process.execPath, ['bot.js'], { cwd, env });
  const first = start();
  const [url] = await first.printed(/http:\S+nextMove/);

  const page = await openNibbles(t, browser, [], undefined, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.type('players.new-url', url);
  await page.choose('players.add-other', 'builtin:champion');
  await configure(page, { width: 12, height: 12, preset: 'tron', seed, pace: 1 });
  await page.click('tab/kit');
  await page.click('check.run');
  await page.shows('It can play from a browser.');
  await page.shows('Finds the only safe move');

  assert.deepEqual((await playToEnd(page)).losers, [1]);
  const { file } = await savedReplay(t, page);
  await page.click('0/game.to-crash');
  let turn = Number((await page.shows(/It was shut in on turn/)).match(/\d+/)[0]);
  await page.click('why.to-shut-in');
  const moveIn = async (line) => (await page.shows(new RegExp(`${line}: \\w`))).match(/: (\w+)/)[1];
  let played, advised;
  for (; ; turn--) {
    await page.shows(`What it was asked on turn ${turn}`);
    [played, advised] = [await moveIn('It answered'), await moveIn('The champion would play')];
    if (played !== advised) break;
    await page.press(',');
  }

  const copied = async (button) => {
    await page.raw.evaluate(() => navigator.clipboard.writeText(''));
    await page.click(button);
    return until(() => page.raw.evaluate(() => navigator.clipboard.readText()), 'the clipboard');
  };
  const request = await palestra('replay', 'request', file, '--turn', turn, '--player', 1);
  assert.equal(await copied('why.copy-json'), request.stdout.trim());
  assert.equal(JSON.parse(execFileSync('sh', ['-c', await copied('why.copy-curl')])).direction, played);

  await first.stop();
  const source = readFileSync(join(cwd, 'bot.js'), 'utf8');
  writeFileSync(
    join(cwd, 'bot.js'),
    source.replace(/function nextMove.*?\n}\n/s, () => mendedMove),
  );
  await start().printed(/nextMove/);
  await page.click('why.ask');
  assert.equal(await moveIn('It now answers'), advised);

  await page.click('tab/kit');
  await page.click('kit.tool/compare');
  await page.choose('kit.rival', 'builtin:clockwise');
  await page.type('compare.elo1', 100);
  await page.click('compare.run');
  await page.shows(/is better than clockwise/, 240_000);
  const inCli = await palestraJson(
    'compare',
    url,
    'builtin:clockwise',
    '--size',
    '12x12',
    '--rules',
    'tron',
    '--seed',
    seed,
    '--sprt',
    '0,100',
    '--timeout',
    60000,
  );
  const { games, elo } = (await page.frame()).state.compare;
  assert.deepEqual([games, elo, 'H1'], [inCli.games, inCli.elo, inCli.verdict]);
});

test('with the timeout off a bot may wait, and looking back disturbs no game', async (t) => {
  let release;
  const bot = await fakeBot(t, (question, response) => {
    if (isProbe(question) || question.snake.ticks !== 6) return playClockwise(question, response);
    release = () => playClockwise(question, response);
  });
  const page = await openNibbles(t, browser, [bot, { url: 'builtin:clockwise' }]);
  await configure(page, { width: 10, height: 8, preset: 'lagash', seed: 7, pace: 1, timeout: 1 });
  await page.click('tab/settings');
  await page.click('settings.no-timeout');
  await page.click('snakes.start');
  await page.until(({ state }) => state.nibbles.outcome?.turns === 5 && release);
  for (const key of [',', ',', ',', '.']) await page.press(key);
  await page.click('tab/why');
  await page.shows('What it was asked on turn 4');
  assert.equal((await page.frame()).controls['why.ask'].enabled, false);

  release();
  const { hash, turnInView } = await page.until(({ state }) => state.nibbles.over && state.nibbles);
  const options = ['--size', '10x8', '--rules', 'lagash', '--seed', 7];
  const { games } = await palestraJson('nibbles', 'builtin:clockwise', 'builtin:clockwise', ...options);
  assert.deepEqual([hash, turnInView], [games[0].hash, 3]);
});

test('a bot that never answers is not compared', async (t) => {
  const bot = await fakeBot(t, () => {});
  const page = await openNibbles(t, browser, [bot, { url: 'builtin:clockwise' }]);
  await page.click('tab/kit');
  await page.click('kit.tool/compare');
  await page.click('compare.run');
  await page.shows('bot 1: No answer');
  assert.ok(!(await page.frame()).texts.some((text) => text.includes('+0 Elo')));
});

test('a replay file opens in the viewer, and a forged one is refused', async (t) => {
  const files = scratch(t);
  const { games } = await palestraJson(
    'nibbles',
    'builtin:flood',
    'builtin:random',
    '--seed',
    3,
    '--replay',
    files.path('game.json'),
  );
  const replay = JSON.parse(readFileSync(files.path('game.json')));
  const page = await openNibbles(t, browser, []);
  await page.drop(files.write('forged.json', { ...replay, result: { turns: 1, losers: [] } }));
  await page.shows('forged.json: it records 1 turns');
  await page.drop(files.path('game.json'));
  await page.until(({ state }) => state.nibbles.hash === games[0].hash);
  await page.click('snakes.scrubber', 0.5);
  const { turnInView } = (await page.frame()).state.nibbles;
  assert.ok(Math.abs(turnInView / games[0].turns - 0.5) < 0.1);
});

test('the API can be read offline', async (t) => {
  const page = await openNibbles(t, browser, [], pageOnDisk, { offline: true });
  await page.click('tab/kit');
  const [reader] = await Promise.all([page.raw.context().waitForEvent('page'), page.click('kit.api')]);
  assert.equal(
    await reader.getByText("Choose this turn's direction").innerText(),
    "Choose this turn's direction",
  );
});
