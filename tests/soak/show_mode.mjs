// A long show of each game, at eight times its speed, with the memory read every minute.
// Usage: node tests/soak/show_mode.mjs [nibbles|darwin [MINUTES]]
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { builtins, league, newSnakeLeague, startSnakes } from '../support/league.mjs';
import { launchBrowser, openPage, pageOnDisk } from '../support/page.mjs';
import { root, scratch, sleep } from '../support/programs.mjs';
import { median } from '../support/report.mjs';

const [onlyGame, minutes = 30] = process.argv.slice(2);
/** The journal is kept in memory, and caches fill, so a little growth is no leak. In MB. */
const allowedGrowth = { wasm: 2, js: 2, browser: 60 };

const newLeague = {
  async nibbles(t, path) {
    const endpoints = scratch(t).write('endpoints.json', (await startSnakes(t, 6)).endpoints);
    await newSnakeLeague(path, 'round-robin', '--meetings', 10, '--endpoints', endpoints, ...builtins(14));
  },
  darwin(t, path) {
    const rules = ['--seed', 1, '--meetings', 50, '--settings', JSON.stringify({ wins: 1, max_cycles: 500 })];
    return league(
      'new',
      path,
      '--game',
      'darwin',
      '--format',
      'round-robin',
      ...rules,
      join(root, 'web/bots'),
    );
  },
};

/** What all of the browser's processes hold, with shared pages counted once. It covers the Workers and WebGL. */
async function browserBytes(session) {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const kilobytes = ({ id }) =>
    Number(/^Pss_Anon:\s*(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))[1]);
  return processInfo.reduce((sum, each) => sum + 1024 * kilobytes(each), 0);
}

async function soak(t, game) {
  const journal = scratch(t).path('league.jsonl');
  await newLeague[game](t, journal);
  const browser = await launchBrowser();
  // WebGL may be drawn in software, so the window is small.
  const page = await openPage(t, browser, `${pageOnDisk}#league`, { viewport: { width: 512, height: 320 } });
  t.after(() => browser.close());
  const tab = await page.raw.context().newCDPSession(page.raw);
  const processes = await browser.newBrowserCDPSession();
  await page.drop(journal);
  await page.control('league.show');
  for (const key of ['s', '+', '+', '+']) await page.press(key);

  const samples = [];
  for (let minute = 1; minute <= minutes; minute++) {
    await sleep(60_000);
    await tab.send('HeapProfiler.collectGarbage');
    const { state, frames, heapBytes } = await page.frame();
    assert.ok(state.league.matches > (samples.at(-3)?.matches ?? 0), 'the show has stalled');
    samples.push({
      minute,
      matches: state.league.matches,
      frames,
      wasm: heapBytes / 1e6,
      js: (await tab.send('Runtime.getHeapUsage')).usedSize / 1e6,
      browser: (await browserBytes(processes)) / 1e6,
    });
    console.log(
      game,
      JSON.stringify(samples.at(-1), (_, value) => (value.toFixed ? Number(value.toFixed(1)) : value)),
    );
  }

  const sixth = Math.ceil(samples.length / 6);
  for (const [measure, allowed] of Object.entries(allowedGrowth)) {
    const [early, late] = [samples.slice(sixth, 2 * sixth), samples.slice(-sixth)].map((span) =>
      median(span.map((sample) => sample[measure])),
    );
    t.diagnostic(`${measure}: ${early.toFixed(1)} MB early, ${late.toFixed(1)} MB late`);
    assert.ok(late - early < allowed, `${measure} grew by ${(late - early).toFixed(1)} MB`);
  }
}

for (const game of onlyGame ? [onlyGame] : Object.keys(newLeague)) {
  test(`${minutes} minutes of a ${game} show keep the memory flat`, (t) => soak(t, game));
}
