// The inside of tests/cli/event_network.test.mjs: a server, and two laptops with a namespace each.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { networkInterfaces } from 'node:os';
import { test } from 'node:test';

import { eventClient, quickNibbles } from './event.mjs';
import { launch, launchFor, program, scratch, until } from './programs.mjs';

assert.deepEqual(networkInterfaces(), {}, 'this must run in a new network namespace');

const ip = (line, inside = []) => execFileSync('env', [...inside, 'ip', ...line.split(' ')]);

async function plugIn(t, network) {
  const holder = launchFor(t, 'unshare', ['--net', 'sh', '-c', 'echo ready; exec sleep 600']);
  await holder.printed(/ready/);
  const inside = ['nsenter', '--target', String(holder.child.pid), '--net'];
  ip(`link add name wire${network} type veth peer name wifi netns ${holder.child.pid}`);
  ip(`address add 10.0.${network}.1/24 dev wire${network}`);
  ip(`link set wire${network} up`);
  for (const line of ['link set lo up', 'link set wifi up', `address add 10.0.${network}.2/24 dev wifi`])
    ip(line, inside);
  return {
    inside,
    serve(host) {
      const args = [
        ...inside,
        program('palestra'),
        'bot',
        'serve',
        'builtin:random',
        '--host',
        host,
        '--port',
        9093,
      ];
      return launchFor(t, 'env', args);
    },
    async ask(method, path, { key = '', body } = {}) {
      const data = body ? ['--json', JSON.stringify(body)] : [];
      const url = `http://10.0.${network}.1:9095/api/${path}`;
      const curl = [
        'curl',
        '-sS',
        '--noproxy',
        '*',
        '-X',
        method,
        '-H',
        `Authorization: Bearer ${key}`,
        ...data,
        url,
      ];
      return JSON.parse((await launch('env', [...inside, ...curl]).ended).stdout);
    },
  };
}

test('a night across three namespaces', async (t) => {
  ip('link set lo up');
  const [first, second] = [await plugIn(t, 1), await plugIn(t, 2)];
  const server = launchFor(t, program('palestra'), [
    'event',
    scratch(t).path('night'),
    ...quickNibbles.with(-1, 2000),
    '--rest',
    20,
    '--json',
  ]);
  const printed = JSON.parse((await server.printed(/^\{.*\}\n/))[0]);
  assert.match(printed.url, /^http:\/\/10\.0\.[12]\.1:9095$/);
  const event = eventClient('http://127.0.0.1:9095', printed.host_key);

  first.serve('0.0.0.0');
  const hidden = second.serve('127.0.0.1');
  const ana = await first.ask('POST', 'teams', { body: { name: 'Ana', port: 9093 } });
  const bo = await second.ask('POST', 'teams', { body: { name: 'Bo', port: 9093 } });
  assert.deepEqual([ana.url, bo.url], ['http://10.0.1.2:9093/nextMove', 'http://10.0.2.2:9093/nextMove']);
  const ownPage = () => second.ask('GET', `teams/${bo.id}`, bo);
  await until(async () => /listen on 0\.0\.0\.0/.test((await ownPage()).remedy?.en), 'the remedy');
  await hidden.stop();
  second.serve('0.0.0.0');
  await event.until(({ table }) => table.every(({ played }) => played > 0));

  // The server's own loopback and a rival's laptop are both other addresses.
  for (const host of ['127.0.0.1', '10.0.1.2']) {
    const body = { name: host, url: `http://${host}:9094/` };
    assert.equal((await second.ask('POST', 'teams', { body })).approved, false);
  }

  ip('address del 10.0.2.2/24 dev wifi', second.inside);
  ip('address add 10.0.2.77/24 dev wifi', second.inside);
  assert.equal((await ownPage()).moved, true);
  const moved = await second.ask('PUT', `teams/${bo.id}`, { ...bo, body: { port: 9093 } });
  assert.deepEqual([moved.url, moved.moved], ['http://10.0.2.77:9093/nextMove', false]);
  const { matches } = await event.standings();
  await event.until((now) => now.matches > matches + 1);

  const signUp = (number) =>
    first.ask('POST', 'teams', { body: { name: `Team ${number}`, port: 10_000 + number } });
  for (let number = 2; number <= 40; number++) assert.ok((await signUp(number)).key);
  assert.match((await signUp(41)).error, /40 teams have signed up from this address/);
});
