// The bridge as a web server: its command line, its files, and whom it answers.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { networkInterfaces } from 'node:os';
import { test } from 'node:test';
import { launch, launchFor, program, scratch } from '../support/programs.mjs';

const run = (...args) => launch(program('palestra-bridge'), args).ended;

async function serveSite(t, ...args) {
  const files = scratch(t);
  mkdirSync(files.path('site'));
  files.write('site/index.html', '<p>the page');
  files.write('site/endpoints.json', '["from the site"]');
  files.write('secret.txt', 'secret');
  const bridge = launchFor(t, program('palestra-bridge'), [
    '--port',
    0,
    '--site',
    files.path('site'),
    ...args,
  ]);
  const [, port] = await bridge.printed(/http:\/\/[^:]+:(\d+)/);
  return { files, bridge, port };
}

/** Sends the path exactly as given, which fetch would tidy first. */
async function get(port, path, options = {}) {
  const sent = request({ host: '127.0.0.1', port, path, agent: false, ...options }).end();
  const [response] = await once(sent, 'response');
  let body = '';
  for await (const chunk of response) body += chunk;
  return { status: response.statusCode, headers: response.headers, body };
}

test('serves the page and its files on both loopback addresses', async (t) => {
  const { port, files } = await serveSite(t);
  const page = await get(port, '/?lang=es');
  assert.deepEqual([page.status, page.body], [200, '<p>the page']);
  assert.match(page.headers['content-type'], /^text\/html/);

  const large = 'x'.repeat(8_000_000);
  files.write('site/año nuevo.txt', large);
  assert.ok((await get(port, `/${encodeURIComponent('año nuevo.txt')}`)).body === large);
  const head = await get(port, '/', { method: 'HEAD' });
  assert.deepEqual([head.headers['content-length'], head.body], ['11', '']);
  assert.equal((await get(port, '/absent')).status, 404);
  assert.equal((await get(port, '/', { method: 'POST' })).status, 405);

  if (Object.values(networkInterfaces()).some((list) => list.some(({ address }) => address === '::1'))) {
    assert.equal((await get(port, '/', { host: '::1' })).body, '<p>the page');
  }
});

test('serves nothing outside the site', async (t) => {
  const { port, files } = await serveSite(t);
  symlinkSync(files.path('secret.txt'), files.path('site/link.txt'));
  files.write('site/.hidden', 'secret');
  symlinkSync(files.path('site/.hidden'), files.path('site/shown.txt'));
  const outside = [
    '/../secret.txt',
    '/%2e%2e/secret.txt',
    '/..%2fsecret.txt',
    '/..\\secret.txt',
    '/link.txt',
    '/shown.txt',
  ];
  const odd = [`/${files.path('secret.txt')}`, '/.hidden', '/index.html%00', '/%zz', `/${'a'.repeat(9000)}`];
  for (const path of [...outside, ...odd]) {
    const { status, body } = await get(port, path);
    assert.ok([400, 404].includes(status) && !body.includes('secret'), `${path} gave ${status}`);
  }
});

test('reads --endpoints afresh for each request', async (t) => {
  const players = scratch(t);
  const { port } = await serveSite(t, '--endpoints', players.write('players.json', '[1]'));
  const first = await get(port, '/endpoints.json');
  assert.deepEqual([first.body, first.headers['cache-control']], ['[1]', 'no-store']);
  players.write('players.json', '[1, 2]');
  assert.equal((await get(port, '/endpoints.json')).body, '[1, 2]');
  rmSync(players.path('players.json'));
  assert.match((await get(port, '/endpoints.json')).body, /--endpoints cannot be read/);
});

test('answers only to the listed hosts', async (t) => {
  const { port } = await serveSite(t, '--allow-host', 'Arcade.local');
  const statusFor = async (host) => (await get(port, '/', { headers: { host } })).status;
  for (const host of [`localhost:${port}`, 'LOCALHOST', '[::1]:8080', `arcade.local:${port}`]) {
    assert.equal(await statusFor(host), 200, host);
  }
  for (const host of [`other.test:${port}`, 'localhost.other.test', 'localhost:80@other.test']) {
    assert.equal(await statusFor(host), 403, host);
  }
});

test('idle, slow and garbled clients do not hold up the others', async (t) => {
  const { port, files } = await serveSite(t);
  files.write('site/large.txt', 'x'.repeat(20_000_000));
  const openings = ['', 'GET / HT', 'GET /large.txt HTTP/1.1\r\nHost: localhost\r\n\r\n', '\x16\x03\x01\r\n'];
  for (let index = 0; index < 300; index++) {
    const socket = connect(port, '127.0.0.1').on('error', () => {});
    t.after(() => socket.destroy());
    await once(socket, 'connect');
    socket.write(openings[index < 40 ? index % 4 : index % 2]);
  }
  assert.equal((await get(port, '/')).body, '<p>the page');
});

test('ends cleanly on SIGINT and SIGTERM, with clients connected', async (t) => {
  for (const signal of ['SIGINT', 'SIGTERM']) {
    const { port, bridge } = await serveSite(t);
    await (await fetch(`http://127.0.0.1:${port}/`)).text();
    const { status, stderr } = await bridge.stop(signal);
    assert.equal(status, 0, stderr);
  }
});

test('a busy port is named, with the option that changes it', async (t) => {
  const { port } = await serveSite(t);
  const { status, stderr } = await run('--port', port);
  assert.equal(status, 2);
  assert.match(stderr, new RegExp(`port ${port} is busy.*--port`));
});

test('--help has an example, and --version a number', async () => {
  assert.match((await run('--help')).stdout, /Examples:\n +palestra-bridge/);
  assert.match((await run('--version')).stdout, /^palestra-bridge \d+\.\d+\.\d+\n$/);
});

test('bad usage exits with 2 and names the cause', async (t) => {
  const files = scratch(t);
  for (const [args, message] of [
    [['--prot', '1'], /--prot/],
    [['--port', '70000'], /--port/],
    [['--site', files.path('absent')], /--site.*absent/],
    [['--endpoints', files.path('absent.json')], /absent\.json.*--endpoints/],
    [['--endpoints', files.folder], /not a plain file/],
    [['--host', 'my laptop'], /--host.*not an IP address/],
    [['--allow-host', '*'], /--allow-host/],
    [['--allow-origin', 'null'], /--allow-origin/],
    [['--token', 'short'], /--token/],
  ]) {
    const { status, stdout, stderr } = await run('--port', 0, ...args);
    assert.deepEqual([status, stdout], [2, ''], args.join(' '));
    assert.match(stderr, message);
  }
});
