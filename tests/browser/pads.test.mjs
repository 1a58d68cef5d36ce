// The Pads screen with no hardware.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startBridge } from '../support/bridge.mjs';
import { openNibbles } from '../support/nibbles_page.mjs';
import { launchBrowser, openPage, pageOnDisk } from '../support/page.mjs';
import { until } from '../support/programs.mjs';

const browser = await launchBrowser();
after(() => browser.close());

const reaches = (page, wanted) =>
  page.until(({ state }) => {
    const shown = { ...state.pads, ...state.rig };
    return Object.entries(wanted).every(([key, value]) => shown[key] === value) && shown;
  }, JSON.stringify(wanted));

/** Opens the page with a clock that moves only when `pass` says so. */
async function openWithHeldClock(t, options) {
  const page = await openPage(t, browser, `${pageOnDisk}#pads`, options);
  await page.raw.evaluate(() => {
    window.heldTime = Math.ceil(performance.now());
    performance.now = () => window.heldTime;
  });
  const pass = async (milliseconds) => {
    await page.raw.evaluate((more) => (window.heldTime += more), milliseconds);
    await page.frame();
  };
  return { page, pass };
}

test('keys, mouse and touch play a game, and the top ten keeps it', async (t) => {
  const { page, pass } = await openWithHeldClock(t, { hasTouch: true });
  await page.type('pads.player', '<b>%s##ñ');
  await page.type('pads.seed', 7);
  await page.press('x');
  const waiting = await reaches(page, { phase: 'waiting', lights: 'z', pageMusic: 'fast' });
  assert.deepEqual(waiting.duties, [0, 0, 1, 0]);

  await pass(412);
  await page.raw.keyboard.down('Z');
  await reaches(page, { phase: 'correct', pageMusic: 'happy' });
  await page.shows('0.412 s');
  await pass(5000);
  await page.raw.keyboard.down('Z');
  await page.raw.keyboard.up('Z');
  await reaches(page, { phase: 'waiting', lights: 'c', misses: 0 });

  await page.click('pad/e');
  await reaches(page, { phase: 'wrong', lights: 'n', pageMusic: 'aggressive' });
  await pass(5200);
  const { x, y, width, height } = await page.control('pad/c');
  await page.raw.touchscreen.tap(x + width / 2, y + height / 2);
  await reaches(page, { phase: 'correct', hits: 2 });
  await pass(5000);
  await page.press('0');
  await page.shows('Hits: 2. Misses: 1. Number 1 in the top ten!');
  assert.match(await page.spoken(), /Step on Z.*Correct!.*Wrong pad!/s);

  await page.reload();
  await page.click('pads.tab/top-ten');
  await page.shows('<b>%s##ñ');
  await page.shows('0.306 s');
  await page.click('pads.clear');
  await page.shows('No scores in this mode yet');
  const scoreOnce = async () => {
    await page.click('pads.start');
    await page.press((await reaches(page, { phase: 'waiting' })).lights);
    await reaches(page, { hits: 1 });
  };
  await scoreOnce();
  await page.click('pads.stop');
  await page.press('Control+z');
  await page.shows('<b>%s##ñ');
  await reaches(page, { scores: 2 });

  await scoreOnce();
  await page.reload();
  await reaches(page, { scores: 3 });
});

test('it runs unattended: arcade games start from a pad, and an idle game ends', async (t) => {
  const { page, pass } = await openWithHeldClock(t);
  await page.click('pads.mode/arcade');
  await page.click('pads.start');
  await pass(300);
  await page.press((await reaches(page, { phase: 'waiting' })).lights);
  await pass(3500);
  await page.shows('Too slow!');
  await pass(56_200);
  await page.shows('Time is up!');
  await pass(4000);
  await page.press('q');
  await reaches(page, { phase: 'waiting', hits: 0 });
  await page.click('pads.stop');
  await reaches(page, { phase: 'standby' });

  await page.click('pads.mode/classic');
  await page.choose('pads.idle', 30);
  await page.click('pads.start');
  await pass(29_999);
  await reaches(page, { phase: 'waiting' });
  await pass(1);
  await reaches(page, { phase: 'standby' });

  await page.click('pads.player');
  await page.shows('Keystrokes are not reaching the game');
  await page.press('Enter');
  await reaches(page, { warning: '' });
  await page.raw.evaluate(() => (document.hasFocus = () => false));
  await reaches(page, { warning: 'focus' });
});

test('the page plays the music once the browser lets it, and keeps the screen awake', async (t) => {
  const page = await openPage(t, browser, `${pageOnDisk}#pads`);
  await page.raw.addInitScript(() => {
    // Playwright's own calls count as gestures, so the test holds the audio back as the browser would.
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        this.suspend();
        const analyser = new AnalyserNode(this);
        Object.defineProperty(this, 'destination', { value: analyser });
        window.peak = (samples = new Float32Array(2048)) => (
          analyser.getFloatTimeDomainData(samples),
          Math.max(...samples)
        );
      }
    };
    navigator.wakeLock.request = async () => (
      (window.awake = true),
      { release: () => (window.awake = false) }
    );
  });
  await page.reload();
  await page.shows('The browser keeps the music muted');
  assert.equal(await page.raw.evaluate(() => window.awake), true);
  const peak = () => page.raw.evaluate(() => window.peak());

  await page.click('pads.tab/game');
  await reaches(page, { warning: '', pageMusic: 'calm' });
  await until(async () => (await peak()) > 0.05, 'sound');
  await page.click('pads.mute');
  await until(async () => (await peak()) === 0, 'silence');
  await page.click('pads.mute');
  await until(async () => (await peak()) > 0.05, 'sound again');
  await page.click('screen/nibbles');
  await until(async () => (await peak()) === 0, 'silence on another screen');
  assert.equal(await page.raw.evaluate(() => window.awake), false);
});

test('a page from disk pairs with the token, and of two tabs one has control', async (t) => {
  const bridge = await startBridge(t);
  const first = await openPage(t, browser, `${pageOnDisk}#pads`);
  await first.click('bridge-status');
  await first.shows('No bridge: keys stand in');
  await first.type('pads.address', `localhost:${bridge.port}`);
  await first.shows('Enter the pairing token');
  await first.type('pads.token', ` ${bridge.token} `);
  await reaches(first, { bridge: 'connected', control: true });

  const second = await openPage(t, browser, `${bridge.url}/#pads`);
  await second.shows('Another tab has the pads');
  await reaches(second, { control: false, pageMusic: null });
  await second.click('pads.take-control');
  await reaches(first, { warning: 'other-tab', control: false });
  await second.click('screen/nibbles');
  await reaches(first, { control: true });
});

test('a snake steered by the pads gives them back when its screen is left', async (t) => {
  const nibbles = await openNibbles(t, browser, [{ url: 'person:pads' }, { url: 'builtin:flood' }]);
  await nibbles.press('.');
  await nibbles.until(({ state }) => state.nibbles.running);
  const pads = await openPage(t, browser, `${nibbles.raw.url().split('#')[0]}#pads`);
  await pads.shows('Another tab has the pads');
  await nibbles.click('screen/league');
  await reaches(pads, { control: true });
});
