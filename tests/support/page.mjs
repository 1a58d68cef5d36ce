// Drives the real page in Chromium, as a person would. PALESTRA_CHROMIUM names another browser binary.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { chromium } from 'playwright-core';

import { root, until } from './programs.mjs';

export const site = join(root, 'build/site');
export const pageOnDisk = pathToFileURL(join(site, 'index.html')).href;

/** The path of the first of these that is on PATH. */
export const findProgram = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

export const launchBrowser = (args = []) =>
  chromium.launch({
    executablePath:
      process.env.PALESTRA_CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome'),
    args: ['--disable-quic', ...args],
  });

/** The contexts' options for a phone that stands, and for one that lies sideways. */
export const phone = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  input: 'touch',
};
export const sidewaysPhone = { ...phone, viewport: { width: 640, height: 360 } };

/**
 * Controls are the elements of the page's mirror, and are found by their id: a string's key, after the scopes that
 * it is in ("0/players.edit").
 */
export class Page {
  #lastFrame;
  #touchSession;

  /**
   * @param raw Playwright's page
   * @param input how controls are used: 'roles' as a screen reader does it, 'mouse' or 'touch'
   */
  constructor(raw, input = process.env.PALESTRA_INPUT ?? 'roles') {
    this.raw = raw;
    this.input = input;
    this.errors = [];
    // The browser logs each request that fails, and many tests make them fail. Firefox reports one as an error.
    const network = /Failed to load resource|CORS policy|WebSocket connection|to the server at ws:/;
    const note = (text) => network.test(text) || this.errors.push(text);
    raw.on('pageerror', (error) => note(error.stack ?? String(error)));
    raw.on('console', (message) => message.type() === 'error' && note(message.text()));
  }

  async goto(url) {
    await (url ? this.raw.goto(url) : this.raw.reload());
    await until(() => {
      assert.deepEqual(this.errors, []);
      return this.raw.evaluate(() => 'palestra' in window);
    }, 'the page to start');
    await this.frame();
  }

  reload = () => this.goto();

  /** What the next frame shows: { controls, texts, clipped, smallestText, state, frames, presses, pressed, cpuMs, heapBytes }. */
  async frame() {
    const frame = await this.raw.evaluate(() => window.palestra.inspect());
    assert.deepEqual(this.errors, []);
    return (this.#lastFrame = frame);
  }

  /** Waits until `check(frame)` gives something truthy, and gives that. */
  async until(check, what = String(check), milliseconds = undefined) {
    let frame;
    try {
      return await until(async () => check((frame = await this.frame())), what, milliseconds);
    } catch (error) {
      error.message += `\nThe page shows: ${JSON.stringify(frame?.texts)}`;
      throw error;
    }
  }

  /** Waits for a text that includes the string, or matches the pattern, and gives it. */
  shows(wanted, milliseconds = undefined) {
    const fits = (text) => (typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text));
    return this.until(({ texts }) => texts.find(fits), `the text ${wanted}`, milliseconds);
  }

  /** Waits for a control to be enabled and at rest, scrolls it into view, and gives it. */
  control(id) {
    let last;
    return this.until(async ({ controls }) => {
      const control = controls[id];
      const atRest = control?.x === last?.x && control?.y === last?.y;
      last = control;
      if (!control?.enabled || !atRest) return null;
      if (control.scroll === 0) return control;
      await this.#scroll(control);
    }, `the control ${id}`);
  }

  async #scroll({ x, width, y, paneY, scroll }) {
    const { height } = this.raw.viewportSize();
    const start = [x + width / 2, Math.min(Math.max(paneY - 12 * scroll, 12), height - 12)];
    if (this.input !== 'touch') {
      await this.raw.mouse.move(...start);
      return this.raw.mouse.wheel(0, scroll * 200);
    }
    // The margin is nobody's, so a finger there always scrolls.
    const distance = Math.min(Math.abs(y - start[1]) + 30, 220);
    await this.drag([4, start[1]], [4, start[1] - scroll * distance]);
  }

  /** Puts these fingers, each [x, y], on the screen, moves them there, or with none lifts them all. */
  async fingers(type, ...places) {
    this.#touchSession ??= await this.raw.context().newCDPSession(this.raw);
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    await this.#touchSession.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints });
  }

  /** Moves one finger along these places, and rests it before it lifts, so that nothing is flung. */
  async drag(from, ...places) {
    await this.fingers('Start', from);
    for (const place of places) await this.fingers('Move', place);
    await this.frame();
    await new Promise((resolve) => setTimeout(resolve, 100));
    await this.fingers('End');
    await this.frame();
  }

  /** Does what a screen reader does to use an element. `share` is where to put a slider. */
  #activate(id, share) {
    return this.raw.evaluate(
      ([id, share]) => {
        const element = [...document.querySelectorAll('#mirror [data-id]')].find(
          (each) => each.dataset.id === id,
        );
        if (element.type !== 'range') return element.click();
        element.value = Math.round(Number(element.min) + share * (element.max - element.min));
        element.dispatchEvent(new Event('input', { bubbles: true }));
      },
      [id, share],
    );
  }

  /** `share` is how far along it to click, as on a slider. */
  async click(id, share = 0.5) {
    const { controls } = await this.frame();
    // Tabs that do not fit are a drop-down.
    const list = id.replace(/\/[^/]*$/, '');
    if (!controls[id] && controls[list]?.role === 'combobox' && list !== id) await this.click(list);
    if (this.input === 'roles' && !this.#lastFrame.controls[id]?.enabled)
      await this.until((frame) => frame.controls[id]?.enabled, `the control ${id}`);
    const aim = this.input === 'roles' ? null : await this.control(id);
    const { presses } = this.#lastFrame;
    const place = aim && [aim.x + Math.min(aim.width * share, aim.width - 2), aim.y + aim.height / 2];
    if (!place) await this.#activate(id, share);
    else if (this.input === 'touch') await this.raw.touchscreen.tap(...place);
    else await this.raw.mouse.click(...place);
    const after = await this.frame();
    assert.deepEqual(
      [after.pressed, after.presses > presses],
      [id, true],
      `${id} moved from under the pointer`,
    );
  }

  async choose(dropdown, option) {
    await this.click(dropdown);
    await this.click(`${dropdown}/${option}`);
  }

  /** Replaces a field's text, and leaves it with that key. */
  async type(id, text, key = 'Enter') {
    await this.click(id);
    await this.raw.fill('.field > input:focus', String(text));
    await this.press(key);
  }

  async press(key) {
    await this.raw.keyboard.press(key);
    await this.frame();
  }

  /** Clicks, and gives the { name, bytes } of the file that the page saves. */
  async download(id) {
    const [download] = await Promise.all([this.raw.waitForEvent('download'), this.click(id)]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** Clicks, and picks files: { name: content }. */
  async upload(id, files) {
    const [chooser] = await Promise.all([this.raw.waitForEvent('filechooser'), this.click(id)]);
    const mimeType = 'application/octet-stream';
    await chooser.setFiles(
      Object.entries(files).map(([name, content]) => ({ name, mimeType, buffer: Buffer.from(content) })),
    );
  }

  /** Drags files from the disk onto the page. */
  async drop(...paths) {
    const session = await this.raw.context().newCDPSession(this.raw);
    const data = { items: [], files: paths, dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
    }
  }

  /** What a screen reader has been told. */
  spoken = () => this.raw.innerText('#status');
}

/**
 * Opens the page in a fresh profile, which closes when test `t` ends. Without `relay` it reaches no bridge, and so
 * calls bots itself. The other `options` are those of newContext.
 */
export async function openPage(
  t,
  browser,
  url,
  { refuse = /:909[12]\//, input, relay = true, ...options } = {},
) {
  const context = await browser.newContext({
    viewport: { width: 1024, height: 640 },
    locale: 'en-GB',
    ...options,
  });
  context.setDefaultTimeout(60_000);
  t.after(() => context.close());
  // The page's own endpoints.json lists the starters' usual ports, and tests talk only to what they started.
  if (refuse) {
    await context.route(refuse, (route) => route.abort('connectionrefused'));
    await context.route(/\/relay\/calls/, (route) => {
      const { calls } = JSON.parse(route.request().postData());
      if (!calls.some(({ url }) => refuse.test(url))) return route.continue();
      const json = calls.map(() => ({ outcome: 'unreachable', text: 'Connection refused', ms: 1 }));
      return route.fulfill({ json, headers: { 'Access-Control-Allow-Origin': '*' } });
    });
  }
  if (!relay) await context.routeWebSocket(/./, (socket) => socket.close());
  const page = new Page(await context.newPage(), input);
  await page.goto(url);
  return page;
}
