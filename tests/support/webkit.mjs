// Drives WebKitGTK through WebDriver, with as much of Playwright's page as the class Page uses.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

import { Page } from './page.mjs';
import { freePort, launchFor, until } from './programs.mjs';

const keyCodes = { Enter: '\uE007', Tab: '\uE004', Escape: '\uE00C' };

/** Opens the page in a browser of its own, which closes when test `t` ends. */
export async function openInWebKit(t, url) {
  const port = await freePort();
  let address = `http://127.0.0.1:${port}`;
  async function ask(method, path, body) {
    const { value } = await (await fetch(address + path, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  t.after(() => ask('DELETE', '').catch(() => {}));
  launchFor(t, 'WebKitWebDriver', [`--port=${port}`]);
  await until(() => ask('GET', '/status').catch(() => null), 'the driver');
  const { sessionId } = await ask('POST', '/session', { capabilities: {} });
  address += `/session/${sessionId}`;
  await ask('POST', '/window/rect', { width: 1100, height: 760 });

  const run = (script, ...args) => ask('POST', '/execute/sync', { script, args });
  const perform = (type, ...actions) => ask('POST', '/actions', { actions: [{ type, id: type, actions }] });
  const press = (key) =>
    perform('key', ...['keyDown', 'keyUp'].map((type) => ({ type, value: keyCodes[key] ?? key })));
  const pointAt = (x, y) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  const watchErrors = () =>
    run(`window.errors = [];
      addEventListener('error', ({ message }) => errors.push(message));
      addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
      console.error = (text) => errors.push(String(text));`);
  let pointer;
  const raw = {
    on() {},
    goto: (to) => ask('POST', '/url', { url: to }).then(watchErrors),
    reload: () => ask('POST', '/refresh', {}).then(watchErrors),
    viewportSize: () => ({ width: 1100, height: 700 }),
    async evaluate(work, argument = null) {
      page.errors.push(...(await run('return errors.splice(0)')));
      return run(`return (${work})(arguments[0])`, argument);
    },
    waitForSelector: (selector) =>
      until(() => run('return document.querySelector(arguments[0]) !== null', selector), selector),
    /** The field's text is selected, so typing replaces it. */
    async fill(selector, text) {
      await raw.waitForSelector(selector);
      await raw.keyboard.type(text);
    },
    keyboard: {
      press,
      async type(text) {
        for (const letter of text) await press(letter);
      },
    },
    mouse: {
      move: (x, y) => perform('pointer', (pointer = pointAt(x, y))),
      click: (x, y) =>
        perform(
          'pointer',
          pointAt(x, y),
          ...['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 })),
        ),
      wheel: (deltaX, deltaY) => perform('wheel', { ...pointer, type: 'scroll', deltaX, deltaY }),
    },
    async screenshot({ path }) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, Buffer.from(await ask('GET', '/screenshot'), 'base64'));
    },
  };
  const page = new Page(raw, 'mouse');
  await page.goto(url);
  return page;
}
