// With no pointer, and with only what a screen reader is told.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { openNibbles } from '../support/nibbles_page.mjs';
import { launchBrowser, openPage, pageOnDisk } from '../support/page.mjs';
import { until } from '../support/programs.mjs';

const browser = await launchBrowser();
after(() => browser.close());

/** Moves the focus to a control. A field that it reaches takes the keys from then on. */
const tabTo = (page, id, key = 'Tab') =>
  page.until(async ({ controls }) => controls[id]?.focused || (await page.press(key)), `the focus on ${id}`);

async function use(page, id, key = undefined) {
  await tabTo(page, id, key);
  await page.press('Enter');
}

async function fill(page, id, text) {
  await tabTo(page, id);
  await page.raw.waitForSelector('.field > input:focus');
  await page.raw.keyboard.type(text);
}

const hears = (page, pattern) => until(async () => pattern.test(await page.spoken()), `the words ${pattern}`);

test('a game of Nibbles', async (t) => {
  const page = await openNibbles(t, browser, []);
  await tabTo(page, 'tab/settings');
  assert.equal(await page.raw.getAttribute(':focus', 'aria-label'), 'Settings');
  await page.press('Enter');
  await fill(page, 'rules.width', '5');
  await fill(page, 'rules.height', '6');
  await use(page, 'rules.preset');
  for (const key of ['ArrowDown', 'Enter']) await page.press(key);
  await page.until(({ controls }) => controls['rules.preset'].value === 'Lagash');
  await tabTo(page, 'settings.pace', 'Shift+Tab');
  await page.press('ArrowRight');
  await page.shows('20 turns/s');
  await tabTo(page, 'snakes.start', 'Shift+Tab');
  await page.press('Space');
  await hears(page, /on turn \d+/);
});

test('a match of Darwin, and the way into the editor and out', async (t) => {
  const page = await openPage(t, browser, `${pageOnDisk}#darwin`);
  await use(page, 'tab/rules');
  await fill(page, 'darwin.seed-field', '7');
  await fill(page, 'darwin.field.max_cycles', '20');
  await fill(page, 'darwin.field.wins', '1');
  await page.press('Enter');
  await page.press('p');
  await hears(page, /(hunter|searcher) wins the match/);

  await page.press('e');
  await use(page, 'darwin.editor');
  await page.raw.waitForSelector('.cm-content:focus');
  await page.press('Escape');
  await page.press('e');
  await page.shows('wins the match');
});

test('a league, and one of its matches', async (t) => {
  const page = await openPage(t, browser, `${pageOnDisk}#league`);
  await use(page, 'league.format/hill');
  await fill(page, 'league.title', 'Keys');
  await fill(page, 'rules.width', '6');
  await fill(page, 'rules.height', '6');
  await use(page, 'league.start');
  await hears(page, /Challenge: .*is the champion/s);

  await page.until(({ state }) => state.league.settled);
  await tabTo(page, 'entrant-0');
  assert.match(await page.raw.getAttribute(':focus', 'aria-label'), /^\d\. clockwise, .* points, rating/);
  await use(page, 'league.latest/match-1', 'Shift+Tab');
  await page.shows('Match 1 · Challenge');
  await page.press('Escape');
  await page.until(({ state }) => !state.league.watching);
});
