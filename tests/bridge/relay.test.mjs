import assert from 'node:assert/strict';
import { test } from 'node:test';

import { fakeBot, misbehaviours } from '../support/bots.mjs';
import { connect, startBridge } from '../support/bridge.mjs';
import { until } from '../support/programs.mjs';

const post = (bridge, path, key, body) =>
  fetch(`http://127.0.0.1:${bridge.port}/relay/${path}?key=${key}`, {
    method: 'POST',
    body: JSON.stringify(body),
  });

/** A page that has asked for its key. */
async function openPage(t, bridge) {
  const client = await connect(t, bridge);
  client.send('relay');
  const { key } = await until(() => client.all('relay')[0], 'the key');
  return {
    client,
    key,
    list: (urls, force = false) => post(bridge, 'players', key, { urls, force }),
    call: (url, timeout_ms = 60_000, method = 'POST') =>
      post(bridge, 'calls', key, { timeout_ms, calls: [{ url, method, body: '{"é":1}' }] }),
  };
}

const echo = (question, response) => response.end(JSON.stringify(question));

test('the relay calls a listed bot that sends no CORS headers, and keeps its connection', async (t) => {
  const bot = await fakeBot(t, echo, { cors: false });
  const page = await openPage(t, await startBridge(t));
  assert.equal((await page.list([bot.url])).status, 200);
  await page.call(bot.url);
  const [reply] = await (await page.call(bot.url)).json();
  assert.deepEqual([reply.outcome, reply.status, reply.text], ['answered', 200, '{"é":1}']);
  assert.ok(reply.ms > 0);
  assert.ok(bot.connections <= 2);
});

test('it calls nothing else', async (t) => {
  const [listed, other] = [await fakeBot(t, echo), await fakeBot(t, echo)];
  const bridge = await startBridge(t);
  const page = await openPage(t, bridge);
  assert.equal((await page.call(listed.url)).status, 409);
  await page.list([listed.url]);
  for (const url of [
    other.url,
    `${listed.url}/more`,
    `${listed.url}?a`,
    listed.url.replace('http', 'https'),
  ]) {
    assert.equal((await page.call(url)).status, 403, url);
  }
  assert.equal((await page.call(listed.url, 1000, 'DELETE')).status, 400);
  assert.equal((await page.list(['file:///notes'])).status, 400);
  for (const key of ['', 'guess', bridge.token]) {
    assert.equal((await post(bridge, 'players', key, { urls: [other.url], force: true })).status, 401);
  }
  assert.deepEqual([listed.connections, other.connections], [0, 0]);
});

test('it follows no redirect, and keeps the limits on time and size', async (t) => {
  const elsewhere = await fakeBot(t, echo);
  const bots = [
    await fakeBot(t, (question, response) => response.writeHead(307, { Location: elsewhere.url }).end()),
    await fakeBot(t, misbehaviours.huge.play),
    await fakeBot(t, misbehaviours.silent.play),
  ];
  const page = await openPage(t, await startBridge(t));
  await page.list([elsewhere.url, ...bots.map(({ url }) => url)]);
  const replyOf = async (...args) => (await (await page.call(...args)).json())[0];
  assert.equal((await replyOf(bots[0].url)).status, 307);
  assert.equal(elsewhere.connections, 0);
  assert.equal((await replyOf(bots[1].url)).outcome, 'too-large');
  assert.equal((await replyOf(bots[2].url, 50)).outcome, 'timed-out');
});

test('one page has control, until it closes or another takes it', async (t) => {
  const silent = await fakeBot(t, misbehaviours.silent.play);
  const bridge = await startBridge(t);
  const [first, second] = [await openPage(t, bridge), await openPage(t, bridge)];
  await first.list([silent.url]);
  assert.equal((await second.list([silent.url])).status, 409);
  assert.equal((await second.call(silent.url)).status, 409);

  const waiting = first.call(silent.url, 0);
  await until(() => silent.asked.length === 1, 'the call');
  assert.equal((await second.list([], true)).status, 200);
  assert.equal((await waiting).status, 409);
  assert.equal((await second.call(silent.url)).status, 403);

  second.client.socket.close();
  await until(() => first.client.all('relay').at(-1).control === 'nobody', 'control to be free');
  assert.equal((await second.list([])).status, 401);
  assert.equal((await first.list([silent.url])).status, 200);

  first.call(silent.url, 0).catch(() => {});
  await until(() => silent.asked.length === 2, 'the last call');
  assert.equal((await bridge.stop()).status, 0);
});
