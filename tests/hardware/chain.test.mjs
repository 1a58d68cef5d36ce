// The whole chain with no mock in it: Chromium, the bridge, libserialport, and the firmware on simavr.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { soundCard, startBridge } from '../support/bridge.mjs';
import { launchBrowser, openPage } from '../support/page.mjs';
import { scratch, until } from '../support/programs.mjs';
import { pads, startRig, startUno } from '../support/rig.mjs';

const browser = await launchBrowser();
after(() => browser.close());

const hasBoard = (page) => page.until(({ state }) => state.rig.control && state.rig.board);
/** The live region keeps a phase that has passed, so a slow machine cannot miss one. */
const announces = (page, text) => until(async () => (await page.spoken()).includes(text), `"${text}"`);

test('from a foot on a pin to the page, the light and the music', async (t) => {
  const card = soundCard(t);
  const { uno, bridge } = await startRig(t, { env: card.env });
  const page = await openPage(t, browser, `${bridge.url}/#pads`);
  const step = (pad) => (uno.step(pad), uno.events.length);

  await hasBoard(page);
  await page.shows('Step on any pad');
  await uno.shows('s');
  await card.plays('calm');

  const target = await uno.shows('qezc', step('z'));
  await page.shows(`Step on ${target.toUpperCase()}`);
  await card.plays('fast');

  const missed = step(pads.find((pad) => pad !== target));
  await announces(page, 'Wrong pad!');
  await uno.shows('n', missed);
  await card.plays('aggressive');
  assert.equal(await uno.shows('qezc'), target);

  const hit = step(target);
  await announces(page, 'Correct!');
  await uno.shows('o', hit);
  await card.plays('happy');
  const { state } = await page.frame();
  assert.deepEqual([state.pads.hits, state.pads.misses, state.rig.pageMusic], [1, 1, null]);

  await page.raw.close();
  await until(() => uno.patterns().endsWith('s'), 'standby once the page has gone');
  await card.fallsSilent();
});

test('a game outlasts a reset, an unplug and a restart of the bridge', async (t) => {
  const usb = { idVendor: '1a86', idProduct: '7523', product: 'USB Serial' };
  const { bus, uno, bridge } = await startRig(t, { usb });
  const page = await openPage(t, browser, `${bridge.url}/#pads`);
  await page.click('bridge-status');
  await page.shows('No board found');
  await page.shows('found no sound card');
  await page.choose('pads.port', '/dev/ttyACM0');
  await hasBoard(page);
  uno.step('q');
  const target = await uno.shows('qezc');
  assert.equal((await page.frame()).state.rig.pageMusic, 'fast');

  uno.command('reset 500');
  await uno.shows(
    target,
    await until(() => uno.events.findIndex(({ command }) => command === 'reset 500') + 1),
  );

  await bus.unplug(uno, 'ttyACM0');
  await page.shows('The board is unplugged');
  const again = await startUno(t);
  bus.plug(again, 'ttyACM1', usb);
  await again.shows(target);

  await bridge.stop();
  await page.shows('The bridge does not answer');
  await startBridge(t, ['--port', bridge.port], bus.env);
  await hasBoard(page);
  await again.shows(target);
  again.step(target);
  await page.until(({ state }) => state.pads.hits === 1);
});

test('the wiring test lights each strip and shows each press', async (t) => {
  const { uno, bridge } = await startRig(t);
  const page = await openPage(t, browser, `${bridge.url}/#pads`);
  await hasBoard(page);
  await page.click('pads.tab/hardware');
  await page.click('pads.test');
  const wasLitAlone = (pad) =>
    uno.events.some(({ duties }) => duties?.every((duty, at) => duty === (pads[at] === pad ? 255 : 0)));
  await until(() => pads.every(wasLitAlone), 'each strip');
  for (const pad of [...pads, 'c']) uno.step(pad);
  const counts = (texts) => texts.filter((text) => text.startsWith('Presses:')).map((text) => text.at(-1));
  await page.until(({ texts }) => counts(texts).join('') === '1112');
  await page.click('pads.stop');
  await page.until(({ state }) => state.pads.lights === 's');
});

test('in Nibbles a step on a pad turns a snake', async (t) => {
  const endpoints = { endpoints: [{ url: 'person:pads' }, { url: 'builtin:clockwise' }] };
  const { uno, bridge } = await startRig(t, {
    args: ['--endpoints', scratch(t).write('players.json', endpoints)],
  });
  const page = await openPage(t, browser, bridge.url);
  await page.control('0/playing');
  await page.press('.');
  await page.until(({ state }) => state.nibbles.outcome?.turns === 0 && state.rig.control && state.rig.board);
  uno.step('c');
  await page.until(({ state }) => state.rig.presses === 1);
  await page.press('.');
  await page.until(({ state }) => state.nibbles.outcome.turns === 1);
  await page.click('tab/game');
  const { players, turns } = JSON.parse((await page.download('game.save')).bytes);
  const clockwise = { Up: 'Right', Right: 'Down', Down: 'Left', Left: 'Up' };
  assert.equal(turns[0].moves[0], clockwise[players[0].start.direction]);
});
