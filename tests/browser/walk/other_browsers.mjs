// One job on each screen in Firefox and in WebKitGTK, with pictures in build/walk. other_browsers.sh runs it.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';

import playwright from 'playwright-core';

import { battlesnakeBot } from '../../support/battlesnake.mjs';
import { fakeBot } from '../../support/bots.mjs';
import { darwinState, goUnlimited } from '../../support/darwin_page.mjs';
import { evolveState, runTo } from '../../support/evolve_page.mjs';
import { atRest } from '../../support/league_page.mjs';
import { configure, playToEnd } from '../../support/nibbles_page.mjs';
import { findProgram, openPage } from '../../support/page.mjs';
import { freePort, launchFor, palestraJson, program, root, scratch } from '../../support/programs.mjs';
import { openInWebKit } from '../../support/webkit.mjs';

let firefox;
after(() => firefox?.close());

const browsers = {
  async firefox(t, url) {
    // Playwright drives a stock Firefox through WebDriver BiDi.
    firefox ??= await playwright._bidiFirefox.launch({
      executablePath: findProgram('firefox-esr', 'firefox'),
      headless: false,
    });
    return openPage(t, firefox, url, { refuse: null, locale: undefined, input: 'mouse' });
  },
  webkit: openInWebKit,
};

/** Each gets `open`, which serves these players and opens its screen, and the `host` that the page is at. */
const jobs = {
  async nibbles({ t, open, host }) {
    const { port } = await fakeBot(t, undefined, host === 'localhost' ? {} : { host });
    const url = `http://${host}:${port}/nextMove`;
    const page = await open([{ name: '👾', url }, { url: 'builtin:flood' }]);
    await page.shows('Ready');
    await configure(page, { width: 10, height: 8, seed: 7, pace: 1 });
    await playToEnd(page);
    const { games } = await palestraJson('nibbles', url, 'builtin:flood', '--size', '10x8', '--seed', 7);
    assert.equal((await page.frame()).state.nibbles.hash, games[0].hash);
  },

  async battlesnake({ t, open, host }) {
    const page = await open();
    // The relay serves only a page on the bridge's own machine.
    const players = [
      host === 'localhost' ? (await battlesnakeBot(t)).url : 'builtin:champion',
      'builtin:flood',
    ];
    if (host === 'localhost') {
      await page.type('players.new-url', players[0]);
      await page.shows('Ready');
      await page.choose('players.add-other', 'builtin:flood');
    }
    await configure(page, { width: 7, height: 7, seed: 3, pace: 1 });
    await page.click('snakes.start');
    const { hash } = await page.until(({ state }) => state.battlesnake.over && state.battlesnake);
    const { games } = await palestraJson(
      'battlesnake',
      'play',
      ...players,
      '-W',
      7,
      '-H',
      7,
      '-r',
      3,
      '-t',
      60000,
    );
    assert.equal(hash, games[0].hash);
  },

  async darwin({ open, look }) {
    const page = await open();
    await page.click('tab/rules');
    await page.type('darwin.seed-field', 7);
    await page.type('darwin.field.max_cycles', 300);
    await goUnlimited(page);
    await page.click('darwin.start');
    const { hashes } = await darwinState(page, ({ over }) => over);
    const bots = ['hunter', 'searcher'].map((name) => join(root, `web/bots/${name}.txt`));
    const { rounds } = await palestraJson(
      'darwin',
      'match',
      ...bots,
      '--seed',
      7,
      '--settings',
      '{"max_cycles":300}',
    );
    assert.deepEqual(
      hashes,
      rounds.map(({ hash }) => hash),
    );
    await look('match');

    await page.click('tab/bots');
    await page.click('darwin.new');
    await page.raw.waitForSelector('.cm-content:focus');
    await page.raw.keyboard.type('cond start 1 stor stop');
    await darwinState(page, ({ editor }) => editor.warnings > 0);
  },

  async evolve({ open }) {
    const page = await open();
    await page.click('meadow/begin');
    await page.until(({ state }) => state.evolve.cycle > 0);
    await page.click('evolve.play');
    const { hash } = await runTo(page, (await evolveState(page, ({ paused }) => paused)).cycle + 50);
    await page.reload();
    assert.equal((await evolveState(page, ({ id }) => id)).hash, hash);
  },

  async pads({ open, host }) {
    const page = await open();
    if (host === 'localhost') await page.until(({ state }) => state.rig.control);
    await page.click('pads.start');
    await page.press(await page.until(({ state }) => state.pads.phase === 'waiting' && state.pads.lights));
    await page.until(({ state }) => state.pads.hits === 1);
  },

  async league({ open }) {
    const page = await open();
    await page.type('rules.width', 6);
    await page.click('league.start');
    const { table } = await atRest(page);
    await page.reload();
    await page.click('lobby/saved');
    await page.click('0/league.open');
    assert.deepEqual((await atRest(page)).table, table);
  },
};

async function tryJob(t, browser, host, screen) {
  let page;
  const open = async (endpoints = []) => {
    const port = await freePort();
    const flags = ['--port', port, '--endpoints', scratch(t).write('endpoints.json', { endpoints })];
    if (host !== 'localhost') flags.push('--host', host, '--allow-host', host);
    await launchFor(t, program('palestra-bridge'), flags).printed(/Pairing token/);
    return (page = await browsers[browser](t, `http://${host}:${port}/#${screen}`));
  };
  const look = (name) =>
    page.raw.screenshot({ path: join(root, `build/walk/${browser}-${host}/${name}.png`) });
  await jobs[screen]({ t, open, look, host });
  await look(screen);
}

for (const browser of Object.keys(browsers)) {
  for (const host of ['localhost', process.env.PALESTRA_LAN_ADDRESS]) {
    for (const screen of Object.keys(jobs))
      test(`${browser} at ${host}: ${screen}`, (t) => tryJob(t, browser, host, screen));
  }
}
