// Long random walks over the page's screens.
// Usage: node tests/soak/random_walk.mjs [SCREEN|all [FIRST_SEED [WALKS [STEPS]]]]
import { after, test } from 'node:test';

import { launchBrowser } from '../support/page.mjs';
import { walk, walkedScreens } from '../support/random_walk.mjs';

const [only = 'all', ...numbers] = process.argv.slice(2);
const [firstSeed = 2, walks = 3, steps = 300] = numbers.map(Number);

const browser = await launchBrowser();
after(() => browser.close());

for (const screen of only === 'all' ? walkedScreens : [only]) {
  for (let seed = firstSeed; seed < firstSeed + walks; seed++)
    test(`${steps} steps over ${screen}, with seed ${seed}`, (t) => walk(t, browser, screen, seed, steps));
}
