// The three games and a league in Firefox, which Playwright drives through WebDriver BiDi.
// Usage: xvfb-run node tests/browser/firefox.mjs, since Firefox has no WebGL without a display.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';

import playwright from 'playwright-core';

import { startStarter } from '../support/bots.mjs';
import { startBridge } from '../support/bridge.mjs';
import { darwinState, goUnlimited } from '../support/darwin_page.mjs';
import { configure, playToEnd } from '../support/nibbles_page.mjs';
import { findProgram, openPage } from '../support/page.mjs';
import { palestraJson, root, scratch } from '../support/programs.mjs';

const browser = await playwright._bidiFirefox.launch({
  executablePath: findProgram('firefox-esr', 'firefox'),
  headless: false,
});
after(() => browser.close());

async function open(t, screen, endpoints = []) {
  const { url } = await startBridge(t, ['--endpoints', scratch(t).write('endpoints.json', { endpoints })]);
  return openPage(t, browser, `${url}/#${screen}`, { refuse: null, locale: undefined });
}

const keepPicture = (page, name) =>
  page.raw.screenshot({ path: join(root, `build/walk/firefox/${name}.png`) });

test("an HTTP bot plays the CLI's game of Nibbles", async (t) => {
  const { url } = await startStarter(t, 'js');
  const page = await open(t, 'nibbles', [{ name: '👾', url }, { url: 'builtin:flood' }]);
  await page.shows('Ready');
  await configure(page, { width: 10, height: 8, seed: 7, pace: 1 });
  await playToEnd(page);
  const { games } = await palestraJson('nibbles', url, 'builtin:flood', '--size', '10x8', '--seed', 7);
  assert.equal((await page.frame()).state.nibbles.hash, games[0].hash);
  await keepPicture(page, 'nibbles');
});

test("Darwin gives the CLI's hashes, and the editor checks DNA", async (t) => {
  const page = await open(t, 'darwin');
  await page.click('tab/rules');
  await page.type('darwin.seed-field', 7);
  await goUnlimited(page);
  await page.click('darwin.start');
  const { hashes } = await darwinState(page, ({ over }) => over);
  const bots = ['hunter', 'searcher'].map((name) => join(root, `web/bots/${name}.txt`));
  const { rounds } = await palestraJson('darwin', 'match', ...bots, '--seed', 7);
  assert.deepEqual(
    hashes,
    rounds.map(({ hash }) => hash),
  );
  await keepPicture(page, 'darwin');

  await page.click('tab/bots');
  await page.click('darwin.new');
  await page.raw.locator('.cm-content').pressSequentially('cond start 1 stor stop');
  await darwinState(page, ({ editor }) => editor.warnings > 0);
  await keepPicture(page, 'editor');
});

test('Pads takes control of the bridge, and counts a hit', async (t) => {
  const page = await open(t, 'pads');
  await page.until(({ state }) => state.rig.control);
  await page.click('pads.start');
  await page.press(await page.until(({ state }) => state.pads.phase === 'waiting' && state.pads.lights));
  await page.until(({ state }) => state.pads.hits === 1);
  await keepPicture(page, 'pads');
});

test('a league is played, and is there after a reload', async (t) => {
  const page = await open(t, 'league');
  const finalTable = () =>
    page.until(({ state: { league } }) => league?.finished && league.settled && league.table);
  await page.type('rules.width', 6);
  await page.click('league.start');
  const table = await finalTable();
  await page.reload();
  await page.click('lobby/saved');
  await page.click('0/league.open');
  assert.deepEqual(await finalTable(), table);
  await keepPicture(page, 'league');
});
