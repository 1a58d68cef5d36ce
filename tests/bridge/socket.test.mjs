// The bridge's WebSocket: who gets in, who has control, and its limits.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { connect, startBridge, takeControl } from '../support/bridge.mjs';
import { until } from '../support/programs.mjs';

const controlBecomes = (page, control) =>
  until(() => page.status().control === control, `control: ${control}`);

test('it greets with its version and status', async (t) => {
  const { messages } = await connect(t, await startBridge(t));
  assert.deepEqual([messages[0].type, messages[0].protocol], ['hello', 1]);
  assert.deepEqual(
    [messages[1].control, messages[1].board.state, messages[1].audio],
    ['nobody', 'off', false],
  );
});

test('any origin but its own needs the token', async (t) => {
  const bridge = await startBridge(t, ['--allow-origin', 'https://fair.test']);
  for (const origin of [`http://127.0.0.1:${bridge.port}`, 'https://fair.test'])
    await connect(t, bridge, { origin });
  const others = ['null', undefined, 'https://other.test', 'http://localhost:1', `${bridge.url}.other.test`];
  for (const origin of others) {
    for (const path of ['/ws', '/ws?token=', `/ws?token=${bridge.token.slice(0, -1)}!`]) {
      await assert.rejects(connect(t, bridge, { origin, path }), /403/, `${origin} ${path}`);
    }
    await connect(t, bridge, { origin, path: `/ws?token=${bridge.token}` });
  }
  await assert.rejects(connect(t, bridge, { path: '/other' }), /404/);
});

test('a rebound name is refused, even with a matching origin and the token', async (t) => {
  const bridge = await startBridge(t);
  const host = `other.test:${bridge.port}`;
  const rebound = { headers: { host }, origin: `http://${host}`, path: `/ws?token=${bridge.token}` };
  await assert.rejects(connect(t, bridge, rebound), /403/);
});

test('of two pages one has control, and the other is told', async (t) => {
  const bridge = await startBridge(t);
  const first = await takeControl(t, bridge);
  const second = await takeControl(t, bridge);
  assert.deepEqual([first.status().control, second.status().control], ['you', 'other']);
  second.send('lights', { pattern: 'n' });
  second.send('release');
  await second.settled();
  assert.match(second.all('error')[0].message, /does not have control/);
  assert.equal(second.status().control, 'other');

  second.send('claim', { force: true });
  await controlBecomes(first, 'other');
  second.socket.terminate();
  await controlBecomes(first, 'nobody');
});

test('a bad message gets an error, and the connection carries on', async (t) => {
  const page = await takeControl(t, await startBridge(t));
  const bad = [
    '',
    '{',
    '[]',
    '{"type":"dance"}',
    '{"type":"lights"}',
    '['.repeat(4000),
    Buffer.from([0, 255]),
  ];
  for (const message of bad) page.socket.send(message);
  await page.settled();
  assert.equal(page.all('error').length, bad.length);
  assert.equal(page.status().control, 'you');
});

test('a client over a limit is dropped, and the others carry on', async (t) => {
  const bridge = await startBridge(t);
  const page = await takeControl(t, bridge);
  const large = await connect(t, bridge);
  large.socket.send('x'.repeat(4097));
  assert.equal(await large.closed, 1009);

  const hasty = await connect(t, bridge);
  for (let count = 0; count < 5000; count++) hasty.send('ping');
  assert.equal(await hasty.closed, 1008);
  await page.settled();
  const { status, stderr } = await bridge.stop();
  assert.equal(status, 0, stderr);
});

test('the seventeenth page is refused until another leaves', async (t) => {
  const bridge = await startBridge(t);
  const pages = await Promise.all(Array.from({ length: 16 }, () => connect(t, bridge)));
  await assert.rejects(connect(t, bridge), /503/);
  pages[0].socket.close();
  await until(() => connect(t, bridge).catch(() => false), 'a free place');
});
