// The CLI against the servers that contestants really write, sound and broken.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer as createHttpsServer } from 'node:https';
import { networkInterfaces } from 'node:os';
import { test } from 'node:test';

import { clockwise, fakeBot, misbehaviours, playClockwise, rawBot } from '../support/bots.mjs';
import { freePort, launch, palestraJson, program, scratch } from '../support/programs.mjs';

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
  'an empty 204 for straight on'(question, socket) {
    const straight = clockwise(question) === question.snake.direction;
    socket.write(straight ? 'HTTP/1.1 204 No Content\r\n\r\n' : withLength(answerTo(question)));
  },
};
for (const [name, dialect] of Object.entries(dialects)) {
  test(`a bot may answer with ${name}`, async (t) => assertPlaysSoundly((await rawBot(t, dialect)).url));
}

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
