// The CLI against the servers that contestants really write, sound and broken.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer as createHttpsServer } from 'node:https';
import { networkInterfaces } from 'node:os';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { clockwise, fakeBot, misbehaviours, playClockwise, rawBot } from '../support/bots.mjs';
import { freePort, launch, palestraJson, program, scratch, sleep } from '../support/programs.mjs';
import { realServers } from '../support/servers.mjs';

const game = ['--size', '8x8', '--rules', 'tron', '--seed', 2];
const patient = ['--timeout', 60000];
const play = async (...args) => (await palestraJson('nibbles', ...args, ...game)).games[0];
const reference = await play('builtin:clockwise', 'builtin:flood');
const answerTo = (question) => JSON.stringify({ direction: clockwise(question) });
const withLength = (body) => `HTTP/1.1 200 OK\r\nContent-Length: ${body.length}\r\n\r\n${body}`;

async function assertPlaysSoundly(url) {
  assert.ok(reference.turns > 5);
  assert.deepEqual(await play(url, 'builtin:flood', ...patient), reference);
}

test('one connection serves a whole series', async (t) => {
  const bot = await fakeBot(t);
  await play(bot.url, 'builtin:flood', '--games', 3, ...patient);
  assert.equal(bot.connections, 1);
});

test('all bots are asked at once', async (t) => {
  // None answers until all three have been asked.
  const waiting = [];
  const bot = await fakeBot(t, (...call) => {
    if (waiting.push(call) === 3) for (const each of waiting.splice(0)) playClockwise(...each);
  });
  assert.deepEqual(
    await play(bot.url, bot.url, bot.url, ...patient),
    await play(...Array(3).fill('builtin:clockwise')),
  );
});

const dialects = {
  'HTTP/1.0 with no length': (question, socket) => socket.end(`HTTP/1.0 200 OK\r\n\r\n${answerTo(question)}`),
  'chunks, after a 100 Continue'(question, socket) {
    const chunks = [...answerTo(question)].map((letter) => `1\r\n${letter}\r\n`).join('');
    socket.write('HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n');
    setTimeout(() => socket.write(`${chunks}0\r\n\r\n`), 1);
  },
  'a kept-alive connection that it closes': (question, socket) => socket.end(withLength(answerTo(question))),
  'a connection that it closes just as a request comes'(question, socket) {
    if (socket.used) return socket.destroy();
    socket.used = socket.write(withLength(answerTo(question)));
  },
  'a stray second answer': (question, socket) =>
    socket.write(withLength(answerTo(question)) + withLength('"junk"')),
  async 'every line in a packet of its own'(question, socket) {
    for (const piece of withLength(answerTo(question)).split(/(?<=\n)/)) {
      socket.write(piece);
      await sleep(2);
    }
  },
  'bare line feeds and no reason phrase': (question, socket) =>
    socket.write(withLength(answerTo(question)).replaceAll('\r', '').replace(' OK', '')),
  '100 kB of headers, some malformed': (question, socket) =>
    socket.write(
      withLength(answerTo(question)).replace(
        '\n',
        `\nX-A: ${'a'.repeat(100_000)}\r\nno colon\r\nX B : c\r\n`,
      ),
    ),
  gzip(question, socket) {
    const body = gzipSync(answerTo(question));
    socket.write(`HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\nContent-Length: ${body.length}\r\n\r\n`);
    socket.write(body);
  },
  'a length as well as chunks'(question, socket) {
    const body = answerTo(question);
    const head = 'HTTP/1.1 200 OK\r\nContent-Length: 3\r\nTransfer-Encoding: chunked\r\n\r\n';
    socket.write(`${head}${body.length.toString(16)}\r\n${body}\r\n0\r\n\r\n`);
  },
  'an empty 204 for straight on'(question, socket) {
    const straight = clockwise(question) === question.snake.direction;
    socket.write(straight ? 'HTTP/1.1 204 No Content\r\n\r\n' : withLength(answerTo(question)));
  },
};
for (const [name, dialect] of Object.entries(dialects)) {
  test(`a bot may answer with ${name}`, async (t) => assertPlaysSoundly((await rawBot(t, dialect)).url));
}

for (const [name, start] of Object.entries(realServers)) {
  test(`a bot on ${name} plays soundly, in two seats and in several games at once`, async (t) => {
    const { url } = await start(t);
    await assertPlaysSoundly(url);
    const list = scratch(t).write('endpoints.json', Array(2).fill({ url, stateless: true }));
    const series = (...players) =>
      palestraJson('nibbles', ...players, ...game, '--timeout', 20000, '--games', 4, '--jobs', 2);
    assert.deepEqual(
      (await series('--endpoints', list)).games,
      (await series('builtin:clockwise', 'builtin:clockwise')).games,
    );
  });
}

test('a league leaves no idle connection to block a server that has one thread', async (t) => {
  const { url } = await realServers['http.server, keeping connections alive'](t);
  const journal = scratch(t).path('league.jsonl');
  const players = [url, 'builtin:flood', 'builtin:random', 'builtin:clockwise'];
  await palestraJson(
    'league',
    'new',
    journal,
    '--game',
    'nibbles',
    ...game,
    '--timeout',
    20000,
    '--meetings',
    2,
    ...players,
  );
  const { table } = await palestraJson('league', 'run', journal, '--jobs', 3);
  assert.deepEqual(
    table.map(({ played, faults }) => [played, faults]),
    Array(4).fill([6, undefined]),
  );
});

test('a shortage of open files is never blamed on a bot', async (t) => {
  const bot = await fakeBot(t, (...call) => setTimeout(() => playClockwise(...call), 5));
  const list = scratch(t).write('endpoints.json', Array(2).fill({ url: bot.url, stateless: true }));
  const args = ['nibbles', '--endpoints', list, ...game, ...patient, '--games', 32, '--jobs', 64, '--json'];
  const { stdout } = await launch('sh', [
    '-c',
    'ulimit -n 64 && exec "$@"',
    'sh',
    program('palestra'),
    ...args,
  ]).ended;
  assert.deepEqual(
    JSON.parse(stdout).score.map(({ faults }) => faults),
    [0, 0],
  );
});

test('a compressed answer is held to the limit on size', async (t) => {
  const bot = await fakeBot(t, (question, response) =>
    response.setHeader('Content-Encoding', 'gzip').end(gzipSync(' '.repeat(1 << 24))),
  );
  assert.match((await play(bot.url, 'builtin:flood', ...patient)).losses[0].detail, /over 64 kB/);
});

const hasIpv6 = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === '::1');
test('localhost reaches a bot that listens on IPv6 alone', { skip: !hasIpv6 }, async (t) => {
  await assertPlaysSoundly((await fakeBot(t, playClockwise, { host: '::1' })).url);
});

test('https works, and a certificate that is not trusted is named', async (t) => {
  const files = scratch(t);
  const [key, cert] = [files.path('key.pem'), files.path('cert.pem')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -days 1';
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
  const create = (handler) =>
    createHttpsServer({ key: readFileSync(key), cert: readFileSync(cert) }, handler);
  const bot = await fakeBot(t, playClockwise, { create, scheme: 'https' });

  const trusting = async (url) => {
    const args = ['nibbles', url, 'builtin:flood', ...game, ...patient, '--json'];
    return JSON.parse(
      (await launch(program('palestra'), args, { env: { SSL_CERT_FILE: cert } }).ended).stdout,
    ).games[0];
  };
  assert.deepEqual(await trusting(bot.url), reference);
  assert.equal(bot.connections, 1);
  assert.deepEqual((await trusting(bot.url.replace('localhost', '127.0.0.1'))).causes, { 1: 'unreachable' });
  assert.match(
    (await play(bot.url, 'builtin:flood', ...patient)).losses[0].detail,
    /certificate verify failed/,
  );
});

for (const [name, { cause, play: misbehave }] of Object.entries(misbehaviours)) {
  test(`a ${name} bot loses by ${cause}, and the series goes on`, async (t) => {
    const bot = await fakeBot(t, misbehave);
    const timeout = cause === 'timeout' ? 200 : 60000;
    const { games } = await palestraJson(
      'nibbles',
      'builtin:flood',
      bot.url,
      '--timeout',
      timeout,
      '--games',
      2,
    );
    assert.deepEqual(
      games.map(({ turns, causes }) => [turns, causes]),
      Array(2).fill([1, { 2: cause }]),
    );
  });
}

test('a port with no bot is unreachable, and one with another protocol a bad answer', async (t) => {
  const other = await rawBot(t, (question, socket) => socket.write('SSH-2.0-OpenSSH\r\n'));
  const { causes, losses } = await play(`localhost:${await freePort()}`, other.url, ...patient);
  assert.deepEqual(causes, { 1: 'unreachable', 2: 'bad-answer' });
  assert.match(losses[1].detail, /not HTTP: SSH-2.0/);
});

test('a late answer is never taken for a later turn', async (t) => {
  // Each answer is held back until the next request comes, and would be a fault if it were read.
  let late;
  const bot = await fakeBot(t, (question, response) => {
    late?.end('late');
    late = response;
  });
  const file = scratch(t).path('game.json');
  const { turns } = await play(
    bot.url,
    'builtin:flood',
    '--timeout',
    100,
    '--on-fault',
    'straight',
    '--replay',
    file,
  );
  assert.ok(turns > 1);
  const faults = JSON.parse(readFileSync(file)).turns.map((turn) => turn.faults[0].cause);
  assert.deepEqual(faults, Array(turns).fill('timeout'));
});
