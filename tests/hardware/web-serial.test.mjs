// The page drives the real firmware with no bridge. Chromium lists no pseudo-terminals, so navigator.serial
// is a stand-in here, which carries the bytes to and from the simulator's port.
import assert from 'node:assert/strict';
import { constants, openSync, writeSync } from 'node:fs';
import { test } from 'node:test';
import { ReadStream } from 'node:tty';
import { launchBrowser, openPage, pageOnDisk } from '../support/page.mjs';
import { until } from '../support/programs.mjs';
import { startUno } from '../support/rig.mjs';

function standInForWebSerial() {
  const port = {
    async open({ baudRate }) {
      await window.hostOpen(baudRate);
      port.readable = new ReadableStream({ start: (controller) => (window.incoming = controller) });
      port.writable = new WritableStream({ write: (bytes) => window.hostWrite([...bytes]) });
    },
    close: () => window.hostClose(),
  };
  window.unplug = () => {
    port.readable = null;
    window.incoming.error(new DOMException('The device has been lost.', 'NetworkError'));
  };
  const serial = {
    requestPort: async () => port,
    getPorts: async () => ((await window.hostHasPort()) ? [port] : []),
  };
  Object.defineProperty(navigator, 'serial', { value: serial });
}

test('Web Serial plays the game, and finds the board again after an unplug', async (t) => {
  const browser = await launchBrowser();
  const page = await openPage(t, browser, `${pageOnDisk}#pads`);
  t.after(() => browser.close());
  let uno = await startUno(t, { bootMs: 500 });
  let [descriptor, line, busy] = [-1, undefined, true];
  const host = {
    hostHasPort: () => Boolean(uno),
    hostOpen(baudRate) {
      if (busy || baudRate !== 9600) throw new Error('Failed to open serial port.');
      descriptor = openSync(uno.port, constants.O_RDWR | constants.O_NOCTTY);
      const forward = (bytes) =>
        page.raw.evaluate((all) => window.incoming.enqueue(new Uint8Array(all)), [...bytes]);
      line = new ReadStream(descriptor)
        .on('error', () => {})
        .on('data', (bytes) => forward(bytes).catch(() => {}));
      t.after(() => line.destroy());
    },
    hostWrite: (bytes) => writeSync(descriptor, Buffer.from(bytes)),
    hostClose: () => void line.destroy(),
  };
  for (const [name, action] of Object.entries(host)) await page.raw.exposeFunction(name, action);
  await page.raw.addInitScript(standInForWebSerial);
  await page.reload();

  await page.click('pads.tab/hardware');
  await page.click('pads.serial-pick');
  await page.shows('The port does not open. Close');
  busy = false;
  await page.shows('The board is ready, through Web Serial');
  await until(() => uno.events.some(({ sent }) => sent?.includes('=')), 'the board to confirm');
  uno.step('e');
  const target = await uno.shows('qezc');

  const unplugged = uno;
  uno = undefined;
  await page.raw.evaluate(() => window.unplug());
  await unplugged.stop();
  await page.shows('The board is unplugged');
  uno = await startUno(t);
  await uno.shows(target);
  // The pad stays down, since its release on closing must not light the strips again.
  uno.command('wait 200', `press ${target}`);
  await page.until(({ state }) => state.pads.hits === 1);
  await page.click('pads.serial-close');
  await until(() => uno.received().endsWith('s'), 'standby');
  assert.equal((await page.frame()).state.rig.board, false);
  await uno.shows('s');
  assert.match(uno.patterns(), /s$/);
});
