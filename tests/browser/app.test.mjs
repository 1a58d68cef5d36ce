// What all screens share.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { fakeBot, isProbe, playClockwise } from '../support/bots.mjs';
import { startBridge } from '../support/bridge.mjs';
import { configure, openNibbles, playToEnd } from '../support/nibbles_page.mjs';
import { launchBrowser, openPage, pageOnDisk } from '../support/page.mjs';
import { root, scratch } from '../support/programs.mjs';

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

test("the core's messages and the editor's own words follow the language", async (t) => {
  const page = await openPage(t, browser, pageOnDisk, { locale: 'es' });
  await page.type('players.new-url', 'ftp://host');
  await page.shows('no es la URL de un bot: debe empezar por http:// o https://. Un ejemplo es http://');

  await page.click('screen/darwin');
  await page.click('darwin.new');
  await page.raw.waitForSelector('.cm-content:focus');
  await page.raw.keyboard.insertText('cond start 1 .upp store stop');
  await page.raw.waitForSelector('.cm-lintRange-warning');
  await page.press('Control+f');
  await page.raw.getByPlaceholder('Buscar').waitFor();
  await page.raw.locator('.cm-content').press('Control+Shift+M');
  await page.raw.getByText(/^.upp es una variable desconocida, .*¿querías decir .up\?/).waitFor();
  await page.click('language/en');
  await page.raw.getByText('.upp is an unknown variable').waitFor();
});

test("a bot's fault is explained in the page's language", async (t) => {
  const oversized = (question, response) => response.end(Buffer.alloc(2 << 20, ' '));
  const bot = await fakeBot(t, (question, response) =>
    (isProbe(question) ? playClockwise : oversized)(question, response),
  );
  const page = await openNibbles(t, browser, [bot, { url: 'builtin:flood' }], undefined, { locale: 'es' });
  await configure(page, { width: 6, height: 6, pace: 1 });
  await page.click('tab/settings');
  await page.choose('rules.on_fault', 'straight');
  await playToEnd(page);
  await page.click('tab/game');
  await page.shows(/El último: una respuesta inválida, la respuesta supera/);
  await page.click('0/game.to-crash');
  await page.shows(/^la respuesta supera/);
});

test('passing notices do not push an error out', async (t) => {
  const page = await openNibbles(t, browser, [{ url: 'builtin:flood' }]);
  await page.upload('players.import', { 'broken.json': '{' });
  const error = await page.shows('broken.json');
  for (const name of ['a.json', 'b.json', 'c.json']) {
    await page.drop(scratch(t).write(name, { endpoints: [{ name, url: 'builtin:random' }] }));
    await page.shows(`New players from ${name}`);
  }
  assert.ok((await page.frame()).texts.includes(error));
});

test('it asks only its own host, and for under 1.5 MB to start', async (t) => {
  const { url } = await startBridge(t, ['--endpoints', scratch(t).write('none.json', { endpoints: [] })]);
  const page = await openPage(t, browser, url);
  const requested = new Set();
  page.raw
    .context()
    .on('request', (request) => request.url().startsWith('http') && requested.add(request.url()));
  await page.reload();
  await page.shows('Bridge connected');
  const own = (address) => address.startsWith(`${url}/`);
  let bytes = 0;
  for (const address of [...requested].filter(own)) {
    const response = await fetch(address.replace('localhost', '127.0.0.1'));
    bytes += gzipSync(await response.arrayBuffer()).length;
  }
  t.diagnostic(`${bytes} bytes, compressed`);
  const quickLink = /^PALESTRA_QUICK_LINK:\w+=ON/m.test(
    readFileSync(join(root, 'build/wasm/CMakeCache.txt')),
  );
  await t.test('the size', { skip: quickLink && 'a quick link is not optimised' }, () =>
    assert.ok(bytes > 100_000 && bytes < 1_500_000, `${bytes} bytes`),
  );

  await page.click('tab/kit');
  const [reader] = await Promise.all([page.raw.context().waitForEvent('page'), page.click('kit.api')]);
  await reader.getByText("Choose this turn's direction").waitFor();
  await reader.close();
  for (const id of ['screen/pads', 'screen/league', 'screen/darwin', 'mode/write']) await page.click(id);
  await page.raw.waitForSelector('.cm-content');
  assert.deepEqual(
    [...requested].filter((address) => !own(address)),
    [],
  );
  assert.ok(requested.has(`${url}/dna-editor.js`));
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

test('the picture outlasts a resize that changes no size', async (t) => {
  const page = await openPage(t, browser, `${pageOnDisk}#darwin`);
  await page.control('darwin.add-files');
  const before = await page.raw.screenshot();
  await page.raw.evaluate(() => dispatchEvent(new Event('resize')));
  await page.frame();
  assert.ok(before.equals(await page.raw.screenshot()));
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
