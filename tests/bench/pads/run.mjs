// From a pin going low to the light changing, through the whole chain, beside its bare legs.
import { once } from 'node:events';
import { constants, openSync, readFileSync, writeSync } from 'node:fs';
import { ReadStream } from 'node:tty';
import { cpuTicks } from '../../support/bridge.mjs';
import { launchBrowser, openPage } from '../../support/page.mjs';
import { sleep, until } from '../../support/programs.mjs';
import { median, reportRatio, reportValue } from '../../support/report.mjs';
import { pads, startRig, startUno } from '../../support/rig.mjs';

process.env.PALESTRA_PRESET ??= 'native';
const samples = 30;
const cleanups = [];
const t = { after: (cleanup) => cleanups.unshift(cleanup) };

const allLit = ({ duties }) => duties?.every((duty) => duty === 255);
const nextEvent = (uno, from, fits) => until(() => uno.events.slice(from).find(fits), String(fits));

/** Both moments are stamped by the simulator. */
async function pressToLight(uno, pad) {
  const from = uno.events.length;
  uno.command(`press ${pad}`, 'wait 60', `release ${pad}`);
  const pressed = await nextEvent(uno, from, ({ command }) => command === `press ${pad}`);
  return (await nextEvent(uno, from, allLit)).wall_ms - pressed.wall_ms;
}

/** A byte to the board, and its confirmation back. */
async function serialRoundTrips() {
  const uno = await startUno(t);
  const descriptor = openSync(uno.port, constants.O_RDWR | constants.O_NOCTTY);
  const line = new ReadStream(descriptor).setEncoding('latin1');
  const readLine = async () => {
    while (!(await once(line, 'data'))[0].includes('\n'));
  };
  await readLine();
  const times = [];
  while (times.length < samples) {
    const start = performance.now();
    writeSync(descriptor, 's');
    await readLine();
    times.push(performance.now() - start);
  }
  line.destroy();
  await uno.stop();
  return times;
}

/** Runs in the page. */
async function socketRoundTrips(count) {
  const socket = new WebSocket(`ws://${location.host}/ws`);
  const next = (type) =>
    new Promise((resolve) => (socket.onmessage = ({ data }) => JSON.parse(data).type === type && resolve()));
  await next('status');
  const times = [];
  while (times.length < count) {
    const start = performance.now();
    socket.send('{"type":"ping"}');
    await next('pong');
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  socket.close();
  return times;
}

async function playArcade(page, uno) {
  await page.click('pads.mode/arcade');
  let from = uno.events.length;
  await page.click('pads.start');
  const times = [];
  while (times.length < samples) {
    const targetIn = ({ received }) => pads.find((pad) => received?.includes(pad));
    const target = targetIn(await nextEvent(uno, from, targetIn));
    // A person's reaction times, out of step with the frames.
    await sleep(250 + ((137 * times.length) % 450));
    from = uno.events.length;
    times.push(await pressToLight(uno, target));
  }
  await page.click('pads.stop');
  return times;
}

async function idleUse({ child }) {
  const [before, seconds] = [cpuTicks(child), 10];
  await sleep(1000 * seconds);
  const kilobytes = readFileSync(`/proc/${child.pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)[1];
  return { percent: (cpuTicks(child) - before) / seconds, megabytes: kilobytes / 1024 };
}

try {
  const serial = median(await serialRoundTrips());
  const { bus, uno, bridge } = await startRig(t, { env: { SDL_AUDIODRIVER: 'dummy' } });
  const browser = await launchBrowser();
  t.after(() => browser.close());
  const page = await openPage(t, browser, `${bridge.url}/#pads`);
  await page.until(({ state }) => state.rig.control && state.rig.board);
  const socket = median(await page.raw.evaluate(socketRoundTrips, samples));
  const chain = (await playArcade(page, uno)).sort((a, b) => a - b);

  reportValue('Bare serial round trip at 9600 baud, median', serial, 'ms');
  reportValue('Bare WebSocket round trip from the page, median', socket, 'ms');
  reportRatio('Pin press to light, against those two', median(chain), serial + socket, 'ms');
  reportValue('Pin press to light, median', median(chain), 'ms', { atMost: 10 });
  reportValue('Pin press to light, 90th percentile', chain[Math.floor(0.9 * samples)], 'ms');

  const standby = await idleUse(bridge);
  reportValue('Bridge in standby, playing music', standby.percent, '% of a core', { atMost: 1 });
  await page.raw.close();
  await bus.unplug(uno, 'ttyACM0');
  const searching = await idleUse(bridge);
  reportValue('Bridge with its board unplugged', searching.percent, '% of a core', { atMost: 1 });
  reportValue('Bridge, peak memory', searching.megabytes, 'MB', { atMost: 60 });

  const silent = await startUno(t, { bootMs: 1e9 });
  const plugged = performance.now();
  bus.plug(silent, 'ttyACM0');
  await until(silent.received, 'the state');
  reportValue('Replug to state resent, board that never greets', (performance.now() - plugged) / 1000, 's', {
    atMost: 3,
  });
} finally {
  for (const cleanup of cleanups) await cleanup();
}
