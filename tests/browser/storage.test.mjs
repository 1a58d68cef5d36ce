// What a browser has kept from another release. tests/stored/browser holds what the first one wrote.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { launchBrowser, openPage, pageOnDisk } from '../support/page.mjs';
import { root } from '../support/programs.mjs';
import { readStorage, writeStorage } from '../support/storage_page.mjs';

const browser = await launchBrowser();
after(() => browser.close());

const folder = join(root, 'tests/stored/browser');
const firstRelease = Object.fromEntries(
  readdirSync(folder).map((file) => {
    const text = readFileSync(join(folder, file), 'utf8').trim();
    return [file.replace('-v1.json', ''), JSON.parse(text).stores ? JSON.parse(text) : text];
  }),
);

async function openWith(t, storage) {
  const page = await openPage(t, browser, pageOnDisk);
  await writeStorage(page, storage);
  await page.reload();
  return page;
}

const clickAll = async (page, ...ids) => {
  for (const id of ids) await page.click(id);
};

test('all that the first release stored opens whole', async (t) => {
  const page = await openWith(t, firstRelease);
  // Each setting is changed and changed back, so that what is stored at the end is what the page read.
  await page.raw.evaluate(() => localStorage.clear());
  await page.shows('Empezar');
  await clickAll(page, 'language/en', 'language/es', '1/playing', '1/playing');
  await clickAll(page, 'tab/settings', 'settings.no-timeout');

  await clickAll(page, 'screen/darwin', 'Tortuga/darwin.plays', 'Tortuga/darwin.plays');
  const { bytes } = await page.download('Tortuga/darwin.download');
  assert.equal(String(bytes), "' Sin prisa.\ncond start 3 .up store stop\n");

  await clickAll(page, 'screen/pads', 'pads.mute', 'pads.mute', 'pads.tab/top-ten', 'pads.clear');
  await page.click('notice/0/control.undo');

  await clickAll(page, 'screen/league', 'lobby/saved', '0/league.open');
  const { title, table } = await page.until(({ state }) => state.league?.settled && state.league);
  assert.equal(title, 'Copa del viernes');
  assert.deepEqual(
    table.map(({ name, points }) => `${name} ${points}`),
    ['Ñandú 2.5', 'flood 2.5', 'clockwise 1', 'random 0'],
  );
  assert.deepEqual(await readStorage(page), firstRelease);
});

test('all that a newer release stored is refused by name, and left as it is', async (t) => {
  const newer = Object.fromEntries(
    Object.entries(firstRelease).map(([name, content]) => [
      name,
      content.stores ? { ...content, version: 99 } : content.replace('"version":1', '"version":99'),
    ]),
  );
  newer['palestra-league-form'] = '{"format":"palestra-league-form","version":99}';
  const refusal = (name) => `this is ${name} version 99, and this Palestra reads up to version 1`;
  const page = await openWith(t, newer);
  await page.click('screen/league');
  for (const name of Object.keys(newer))
    await page.until(async () => (await page.spoken()).includes(refusal(name)), `${name} to be refused`);
  await clickAll(page, ...Array(3).fill('notice/0/control.close'));

  await page.type('rules.width', 6);
  await page.click('league.start');
  await page.control('league.save-again');
  await clickAll(
    page,
    'screen/pads',
    'pads.mute',
    'screen/darwin',
    'hunter/darwin.copy',
    'hunter/darwin.plays',
  );
  await clickAll(page, 'screen/nibbles', '0/playing', 'tab/settings', 'settings.no-timeout', 'language/es');
  assert.deepEqual(await readStorage(page), newer);
});

test('what a newer release writes from another tab is not overwritten', async (t) => {
  const page = await openPage(t, browser, pageOnDisk);
  const newer = '{"format":"palestra-preferences","version":2}';
  await writeStorage(page, { 'palestra-preferences': newer });
  await page.click('language/es');
  await page.shows('es palestra-preferences versión 2');
  assert.equal((await readStorage(page))['palestra-preferences'], newer);
});
