// A short walk over each screen. tests/soak/random_walk.mjs takes long ones.
import { after, test } from 'node:test';

import { launchBrowser } from '../support/page.mjs';
import { walk, walkedScreens } from '../support/random_walk.mjs';

const browser = await launchBrowser();
after(() => browser.close());

for (const screen of walkedScreens) {
  test(`random use of ${screen} breaks nothing and loses nothing`, (t) => walk(t, browser, screen, 1, 25));
}
