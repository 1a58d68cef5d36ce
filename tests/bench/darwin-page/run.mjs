// The Darwin screen in Chromium: what drawing costs the engine, the main thread's frames, and memory.
import { darwinState, goUnlimited, openDarwin } from '../../support/darwin_page.mjs';
import { launchBrowser } from '../../support/page.mjs';
import { sleep } from '../../support/programs.mjs';
import { median, reportRatio, reportValue } from '../../support/report.mjs';

const browser = await launchBrowser();
const withoutTeardown = { after() {} };
const open = (rules) => openDarwin(withoutTeardown, browser, rules);

/** Cycles a second over one whole match. Another screen in view leaves the Worker with no frames to send. */
async function playMatch(page, drawn) {
  await page.click('screen/darwin');
  const { x, y } = await page.control('screen/nibbles');
  await page.raw.evaluate(() => document.getElementById('status').replaceChildren());
  await page.raw.keyboard.press('r');
  if (!drawn) await page.raw.mouse.click(x + 9, y + 9);
  // Inspecting the page would draw frames, so the end is heard as a screen reader hears it.
  while (!/wins the match|a draw/.test(await page.spoken())) await sleep(250);
  await page.click('screen/darwin');
  return darwinState(page, ({ over }) => over);
}

async function measureDrawing() {
  const page = await open({ seed: 1, wins: 1, max_cycles: 2000 });
  // Twins leave each other alone, so every round fills the field and runs to the cap.
  for (const id of ['tab/bots', 'searcher/darwin.plays', 'hunter/darwin.copy', 'hunter 2/darwin.plays'])
    await page.click(id);
  await goUnlimited(page);
  const rates = { drawn: [], hidden: [] };
  for (let pair = 0; pair < 3; pair++) {
    for (const kind of ['hidden', 'drawn']) {
      const { steps, elapsedMs } = await playMatch(page, kind === 'drawn');
      rates[kind].push((1000 * steps) / elapsedMs);
    }
  }
  reportRatio('Darwin page, drawn against not drawn', median(rates.drawn), median(rates.hidden), 'cycles/s', {
    atLeast: 0.8,
  });
  await page.raw.context().close();
}

async function measureCrowd() {
  const page = await open({ seed: 1, founders: 1000, max_bots: 0 });
  for (const id of ['tab/bots', 'defender/darwin.plays']) await page.click(id);
  await page.click('darwin.step');
  await darwinState(page, ({ settled }) => settled);
  const times = [];
  let fewest = Infinity;
  let before = await page.frame();
  for (let cycle = 0; cycle < 9; cycle++) {
    await page.raw.keyboard.press('.');
    const after = await page.frame();
    times.push((after.cpuMs - before.cpuMs) / (after.frames - before.frames));
    fewest = Math.min(
      fewest,
      after.state.darwin.species.reduce((sum, { bots }) => sum + bots, 0),
    );
    before = after;
  }
  reportValue(`Darwin page, a frame with ${fewest} bots or more`, median(times), 'ms', { atMost: 8 });
  await page.raw.context().close();
}

async function measureMemory() {
  const page = await open({ seed: 1, wins: 1, max_cycles: 1000 });
  await goUnlimited(page);
  const megabytes = [];
  for (let match = 0; match < 20; match++) {
    await page.press('r');
    const { pageBytes, workerBytes } = await darwinState(page, ({ over, settled }) => over && settled);
    megabytes.push((pageBytes + workerBytes) / 2 ** 20);
  }
  reportRatio('Darwin page, heaps after 20 matches against 2', megabytes[19], megabytes[1], 'MB', {
    atMost: 1.05,
  });
}

try {
  await measureCrowd();
  await measureMemory();
  await measureDrawing();
} finally {
  await browser.close();
}
