// One bridge and one page, while the simulated board is unplugged 100 times.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

import { takeControl } from '../support/bridge.mjs';
import { until } from '../support/programs.mjs';
import { median } from '../support/report.mjs';
import { pads, startRig, startUno } from '../support/rig.mjs';

const unplugs = 100;

function resourcesOf({ pid }) {
  const kilobytes = Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmRSS:\s*(\d+)/)[1]);
  const count = (folder) => readdirSync(`/proc/${pid}/${folder}`).length;
  return { kilobytes, files: count('fd'), threads: count('task') };
}

test('each time, a held pad comes up, and the board comes back with the lights and its presses', async (t) => {
  const rig = await startRig(t);
  const page = await takeControl(t, rig.bridge);
  await until(() => page.status().board.reports_presses, 'the greeting');
  const expected = [];
  const heard = async (pad, down) => {
    expected.push({ type: 'pad', pad, down });
    await until(() => page.all('pad').length >= expected.length, 'a pad');
    assert.deepEqual(page.all('pad'), expected);
  };

  let [uno, name] = [rig.uno, 'ttyACM0'];
  const recoveries = [];
  const samples = [];
  for (let round = 0; round < unplugs; round++) {
    const pad = pads[round % pads.length];
    uno.command(`press ${pad}`);
    await heard(pad, true);
    await rig.bus.unplug(uno, name);
    await page.boardIs('unplugged');
    await heard(pad, false);
    page.send('lights', { pattern: pad });

    name = `ttyACM${round % 3}`;
    if (round % 10 === 5) {
      // A loose cable: it goes again before the board has started.
      const booting = await startUno(t, { bootMs: 1e9 });
      rig.bus.plug(booting, name);
      await until(() => booting.events.some((event) => event.open), 'the port to open');
      await rig.bus.unplug(booting, name);
      await page.boardIs('unplugged');
    }
    uno = await startUno(t);
    const plugged = Date.now();
    rig.bus.plug(uno, name);
    await until(() => uno.received().includes(pad), 'the lights');
    recoveries.push(Date.now() - plugged);
    const lit = pads.map((other) => (other === pad ? 255 : 0)).join();
    await until(() => uno.events.some(({ duties }) => duties?.join() === lit), 'the strip');
    assert.equal((await page.boardIs('ready')).path, `/dev/${name}`);
    samples.push(resourcesOf(rig.bridge.child));
  }

  // A look at the ports opens files for a moment, so take the least of ten samples.
  const least = (some, key) => Math.min(...some.map((sample) => sample[key]));
  const [files, threads, kilobytes] = ['files', 'threads', 'kilobytes'].map((key) => [
    least(samples.slice(0, 10), key),
    least(samples.slice(-10), key),
  ]);
  t.diagnostic(`from plug to lights: median ${median(recoveries)} ms, longest ${Math.max(...recoveries)} ms`);
  t.diagnostic(`first and last: ${files} open files; ${threads} threads; ${kilobytes} kB`);
  assert.deepEqual([files[1], threads[1]], [files[0], threads[0]]);
  assert.ok(kilobytes[1] - kilobytes[0] < 1024);
  assert.equal((await rig.bridge.stop()).status, 0);
});
