// The real bridge and libserialport against simulated boards that reset, vanish and babble.
import assert from 'node:assert/strict';
import { chmodSync, readFileSync, symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { cpuTicks, startBridge, takeControl } from '../support/bridge.mjs';
import { scratch, sleep, until } from '../support/programs.mjs';
import { startRig, startUno, usbBus } from '../support/rig.mjs';

async function controlRig(t, options) {
  const rig = await startRig(t, options);
  return { ...rig, page: await takeControl(t, rig.bridge) };
}

const presses = (page) => page.all('pad').map(({ pad, down }) => `${down ? '+' : '-'}${pad}`);
const pressesReach = (page, count) => until(() => presses(page).length >= count, `${count} pad events`);

test('a board that is deaf for 2 s, or is reset later, ends up showing the current lights', async (t) => {
  const { uno, page, bridge } = await controlRig(t, { bootMs: 2000 });
  page.send('lights', { pattern: 'q' });
  page.send('lights', { pattern: 'n' });
  await uno.shows('n');
  assert.equal((await page.boardIs('ready')).path, '/dev/ttyACM0');
  assert.deepEqual(page.status().ports, [
    { path: '/dev/ttyACM0', name: 'Arduino Uno', usb_id: '2341:0043', serial_number: 'A1' },
  ]);

  uno.command('reset 200');
  const reset = await until(
    () => uno.events.findIndex(({ command }) => command === 'reset 200') + 1,
    'the reset',
  );
  await uno.shows('n', reset);

  const { status, stderr } = await bridge.stop();
  assert.equal(status, 0, stderr);
  await uno.shows('s');
});

test('the bridge and the board agree on the fast speed, and again after a reset', async (t) => {
  const { uno, page } = await controlRig(t);
  const answered = (from) =>
    until(() => uno.events.slice(from).some(({ sent }) => sent?.includes('K')), 'OK');
  await answered(0);
  uno.command('reset 200');
  await answered(await until(() => uno.events.findIndex(({ command }) => command) + 1, 'the reset'));
  assert.equal(uno.baud(), 115200);
  uno.step('z');
  await pressesReach(page, 2);
  assert.deepEqual(presses(page), ['+z', '-z']);
});

test('with --baud the board gets patterns and nothing else', async (t) => {
  const { uno, page } = await controlRig(t, { args: ['--baud', '9600'] });
  page.send('lights', { pattern: 'n' });
  await uno.shows('n');
  assert.match(uno.received(), /^s*n+$/);
  assert.equal(uno.baud(), 9600);
});

test('a rig that never speaks gets its bytes, and no others', async (t) => {
  const { uno, page } = await controlRig(t, { bootMs: 1e9 });
  page.send('lights', { pattern: 'z' });
  await until(() => uno.received().includes('z'), 'the lights');
  assert.equal((await page.boardIs('ready')).reports_presses, false);
  page.socket.terminate();
  await until(() => uno.received().endsWith('s'), 'standby once the page has gone');
  assert.match(uno.received(), /^s*z+s+$/);
});

test('noise is ignored in both directions', async (t) => {
  const { uno, page } = await controlRig(t);
  await until(() => page.status().board.reports_presses, 'the greeting');
  page.send('lights', { pattern: 'n' });
  await until(() => uno.received().includes('n'), 'the lights');
  uno.command('noise qezc\x01ÿ<+X><<+', 'send e', 'wait 20');
  uno.step('c');
  await pressesReach(page, 2);
  assert.deepEqual(presses(page), ['+c', '-c']);
  await uno.shows('n');
});

test('after an unplug it idles, and then finds the same board and no other', async (t) => {
  const { bus, uno, page, bridge } = await controlRig(t);
  await until(() => page.status().board.reports_presses, 'the greeting');
  uno.command('press e');
  await pressesReach(page, 1);
  await bus.unplug(uno, 'ttyACM0');
  await page.boardIs('unplugged');
  assert.deepEqual(presses(page), ['+e', '-e']);

  const stranger = await startUno(t, { bootMs: 1e9 });
  bus.plug(stranger, 'ttyACM0', { serial: 'B2' });
  await until(() => page.status().ports[0]?.serial_number === 'B2', 'the stranger to be listed');
  const [ticks, since] = [cpuTicks(bridge.child), Date.now()];
  await sleep(1000);
  // CPU time, in hundredths of a second: a busy machine can only make its share smaller.
  assert.ok((10 * (cpuTicks(bridge.child) - ticks)) / (Date.now() - since) < 0.25);

  page.send('lights', { pattern: 'z' });
  const again = await startUno(t);
  bus.plug(again, 'ttyACM1');
  await again.shows('z');
  assert.equal((await page.boardIs('ready')).path, '/dev/ttyACM1');
  assert.ok(!stranger.events.some((event) => event.open));
});

test('a clone is listed but opened only when chosen, and only listed ports can be chosen', async (t) => {
  const { uno, page } = await controlRig(t, {
    usb: { idVendor: '1a86', idProduct: '7523', product: 'CH340' },
  });
  await until(() => page.status().ports[0]?.name === 'CH340', 'the list');
  await page.boardIs('searching');
  page.send('port', { choice: uno.port });
  await page.settled();
  assert.match(page.all('error')[0].message, /not a listed port/);
  assert.ok(!uno.events.some((event) => event.open));

  page.send('port', { choice: '/dev/ttyACM0' });
  await page.boardIs('ready');
  page.send('port', { choice: 'none' });
  await page.boardIs('off');
  await until(() => uno.events.some((event) => event.open === false), 'the port to close');
});

test('a busy or forbidden port is named with its remedy, and opened once it is free', async (t) => {
  const { bus, uno, page, bridge } = await controlRig(t);
  await page.boardIs('ready');
  const second = await startBridge(t, [], bus.env);
  const secondPage = await takeControl(t, second);
  await secondPage.boardIs('busy');
  await second.printed(/ttyACM0 is busy\. Close/);

  chmodSync(uno.port, 0);
  await secondPage.boardIs('denied');
  await second.printed(/No permission for \/dev\/ttyACM0.*dialout/);
  await bridge.stop();
  chmodSync(uno.port, 0o600);
  await secondPage.boardIs('ready');
});

test('--serial takes a link to a pseudo-terminal, also one that appears later', async (t) => {
  const link = scratch(t).path('board');
  const bridge = await startBridge(t, ['--serial', link], usbBus(t).env);
  await bridge.printed(/board is not there/);
  const page = await takeControl(t, bridge);
  page.send('lights', { pattern: 'n' });
  const uno = await startUno(t);
  symlinkSync(uno.port, link);
  await uno.shows('n');
  uno.step('q');
  await pressesReach(page, 2);
  page.send('port', { choice: 'none' });
  await page.boardIs('off');
  assert.deepEqual(
    page.status().ports.map(({ path }) => path),
    [link],
  );
  page.send('port', { choice: link });
  await page.boardIs('ready');
  await uno.stop();
  await page.boardIs('unplugged');
});

test('--serial never writes to a plain file', async (t) => {
  const file = scratch(t).write('notes.txt', 'mine');
  const bridge = await startBridge(t, ['--serial', file], usbBus(t).env);
  await bridge.printed(/Not a serial port/);
  assert.equal(readFileSync(file, 'utf8'), 'mine');
});
