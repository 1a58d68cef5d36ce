// What all screens share.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { openNibbles } from '../support/nibbles_page.mjs';
import { launchBrowser, pageOnDisk } from '../support/page.mjs';

const browser = await launchBrowser();
after(() => browser.close());

test("the browser's language is the default, and a choice is remembered", async (t) => {
  const page = await openNibbles(t, browser, [], undefined, { locale: 'es-AR' });
  await page.shows('Empezar');
  await page.click('language/en');
  await page.reload();
  await page.shows('Start');
  await page.press('?');
  await page.shows('Start, pause or resume');
});

test('a game can be set up and started by keyboard alone', async (t) => {
  const page = await openNibbles(t, browser, []);
  const tabTo = (id, key = 'Tab') =>
    page.until(
      async ({ controls }) => controls[id]?.focused || (await page.press(key)),
      `the focus on ${id}`,
    );
  await tabTo('tab/settings');
  assert.equal(await page.raw.innerText('#focus'), 'Settings');
  await page.press('Enter');
  await tabTo('rules.width');
  await page.raw.waitForSelector('#field:focus');
  await page.raw.keyboard.type('12');
  await tabTo('rules.preset');
  for (const key of ['Enter', 'ArrowDown', 'Enter']) await page.press(key);
  await tabTo('settings.pace', 'Shift+Tab');
  await page.press('ArrowRight');
  await page.shows('20 turns/s');
  await tabTo('nibbles.start', 'Shift+Tab');
  await page.press('Space');
  await page.shows('Lagash · 12 × 30');
});

test('the page draws again after losing its GL context', async (t) => {
  const page = await openNibbles(t, browser, [{ url: 'builtin:flood', name: '👾' }]);
  const picture = async () => (
    await page.frame(),
    page.raw.screenshot({ clip: { x: 660, y: 60, width: 360, height: 200 } })
  );
  await page.control('0/playing');
  const before = await picture();
  await page.raw.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    await Promise.all([next('webglcontextlost'), extension.loseContext()]);
    await Promise.all([next('webglcontextrestored'), extension.restoreContext()]);
  });
  await page.until(async () => before.equals(await picture()), 'the same picture');
});

for (const [missing, removal] of [
  ['WebAssembly', () => delete window.WebAssembly],
  ['WebGL 2', () => (HTMLCanvasElement.prototype.getContext = () => null)],
]) {
  test(`without ${missing} the page says so`, async (t) => {
    const page = await browser.newPage({ locale: 'en' });
    t.after(() => page.close());
    await page.addInitScript(removal);
    await page.goto(pageOnDisk);
    assert.match(await page.locator('#trouble:visible').innerText(), new RegExp(`Palestra needs ${missing}`));
  });
}
