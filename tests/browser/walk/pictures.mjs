// Takes the pictures of docs/images. Usage: node tests/browser/walk/pictures.mjs, with pngquant on PATH.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { darwinState, goUnlimited, openDarwin, seekCycle } from '../../support/darwin_page.mjs';
import { league, newSnakeLeague } from '../../support/league.mjs';
import { atRest } from '../../support/league_page.mjs';
import { configure, openNibbles, playToEnd } from '../../support/nibbles_page.mjs';
import { launchBrowser, openPage, pageOnDisk } from '../../support/page.mjs';
import { root, scratch } from '../../support/programs.mjs';

const browser = await launchBrowser();
after(() => browser.close());

const display = { deviceScaleFactor: 1.25 };
const teams = [
  { name: '👾', color: 'tomato', url: 'builtin:champion-easy' },
  { name: '🐍', color: 'deepskyblue', url: 'builtin:flood' },
  { name: 'Night owls', color: 'gold', url: 'builtin:flood' },
  { name: 'Ñandú', color: 'violet', url: 'builtin:champion-easy' },
];

async function keep(page, name) {
  await page.raw.mouse.move(80, 20);
  await page.frame();
  const output = join(root, `docs/images/${name}.png`);
  execFileSync('pngquant', ['--force', '--strip', '--nofs', '--output', output, '-'], {
    input: await page.raw.screenshot(),
  });
}

test('nibbles', async (t) => {
  const page = await openNibbles(t, browser, teams, undefined, display);
  await configure(page, { width: 30, height: 22, preset: 'lagash', end: 'last-standing', seed: 4, pace: 1 });
  const { losses } = await playToEnd(page);
  await page.click('snakes.scrubber', (0.9 * losses[0].turn) / losses.at(-1).turn);
  await keep(page, 'nibbles');
});

test('darwin', async (t) => {
  const page = await openDarwin(t, browser, { seed: 3 }, display);
  for (const id of ['tab/bots', 'searcher/darwin.plays', 'swarm/darwin.plays', 'defender/darwin.plays'])
    await page.click(id);
  await goUnlimited(page);
  await page.press('.');
  await darwinState(page, ({ settled }) => settled);
  await seekCycle(page, 150);
  await keep(page, 'darwin');
});

test('pads', async (t) => {
  const page = await openPage(t, browser, `${pageOnDisk}#pads`, display);
  await page.raw.evaluate(() => {
    window.heldTime = Math.ceil(performance.now());
    performance.now = () => window.heldTime;
  });
  const pass = (milliseconds) => page.raw.evaluate((more) => (window.heldTime += more), milliseconds);
  await page.type('pads.seed', 7);
  await page.click('pads.mode/arcade');
  await page.click('pads.start');
  for (const reaction of [912, 774, 803, 655, 731, 590, 624, 541, 688, 502, 566, 487]) {
    const target = await page.until(({ state }) => state.pads.phase === 'waiting' && state.pads.lights);
    await pass(reaction);
    await page.press(target);
    await page.until(async ({ state }) => state.pads.phase === 'waiting' || void (await pass(250)));
  }
  await keep(page, 'pads');
});

test('league', async (t) => {
  const { path, write } = scratch(t);
  const names = ['Anaconda', 'Mamba Mia', 'La Culebra', 'Ouroboros', 'Python 2', 'Ñu', 'Hiss Majesty', 'Boa'];
  const others = names.map((name, i) => ({ name, url: `builtin:${i % 2 ? 'flood' : 'random'}` }));
  await newSnakeLeague(
    path('cup.jsonl'),
    'cup',
    '--title',
    'Friday Cup',
    write('endpoints.json', { endpoints: [...teams, ...others] }),
  );
  await league('run', path('cup.jsonl'));
  const page = await openPage(t, browser, `${pageOnDisk}#league`, display);
  await page.drop(path('cup.jsonl'));
  await atRest(page);
  await page.click('league.view/bracket');
  await keep(page, 'league');
});
