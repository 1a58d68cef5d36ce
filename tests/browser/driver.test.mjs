// The driver that all the other browser tests trust.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { openNibbles } from '../support/nibbles_page.mjs';
import { launchBrowser } from '../support/page.mjs';
import { scratch } from '../support/programs.mjs';

const browser = await launchBrowser();
after(() => browser.close());

for (const moment of ['down', 'up']) {
  test(`a click finds a control that moves just before the button goes ${moment}`, async (t) => {
    const page = await openNibbles(t, browser, [{ url: 'builtin:flood' }]);
    const { mouse } = page.raw;
    const before = await page.control('players.new-url');
    mouse[moment] = async () => {
      delete mouse[moment];
      const endpoints = [{ url: 'builtin:random' }, { url: 'builtin:clockwise' }];
      await page.drop(scratch(t).write('more.json', { endpoints }));
      await page.shows('New players from more.json');
      await mouse[moment]();
    };
    await page.type('players.new-url', 'builtin:champion');
    await page.control('3/playing');
    assert.ok((await page.control('players.new-url')).y > before.y + before.height);
  });
}
