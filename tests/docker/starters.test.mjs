import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import Ajv from 'ajv/dist/2020.js';
import { parse } from 'yaml';

import { fakeBot, serveBuiltin, startStarter } from '../support/bots.mjs';
import { palestraJson, root } from '../support/programs.mjs';

const api = parse(readFileSync(join(root, 'web/openapi.yaml'), 'utf8'));
const ajv = new Ajv({ strict: false }).addSchema(api, 'api');
const operation = api.paths['/nextMove'].post;
const describes = (content, value) =>
  ajv.validate({ $ref: `api${content['application/json'].schema.$ref}` }, value);
const assertDescribed = (content, value) => assert.ok(describes(content, value), ajv.errorsText());

const post = (url, body) =>
  fetch(url.replace('localhost', '127.0.0.1'), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });

for (const language of ['js', 'ts']) {
  test(`the ${language} starter plays clockwise, also among 16 snakes on the largest board`, async (t) => {
    const { url } = await startStarter(t, language);
    const games = async (player, ...options) =>
      (await palestraJson('nibbles', player, ...options, '--seed', 1, '--timeout', 60000)).games;
    const small = ['builtin:flood', '--size', '7x9', '--rules', 'lagash', '--games', 8];
    assert.deepEqual(await games(url, ...small), await games('builtin:clockwise', ...small));
    const large = [...Array(15).fill('builtin:random'), '--size', '200x200', '--rules', 'tron'];
    assert.deepEqual(await games(url, ...large), await games('builtin:clockwise', ...large));

    const { example } = operation.requestBody.content['application/json'];
    assert.equal((await post(url, { ...example, padding: 'x'.repeat(3 << 20) })).status, 200);
  });
}

test('real requests and answers are as openapi.yaml describes them', async (t) => {
  const recorder = await fakeBot(t);
  const rivals = Array(11).fill('builtin:random');
  await palestraJson(
    'nibbles',
    recorder.url,
    ...rivals,
    '--end',
    'last-standing',
    '--rules',
    'lagash',
    '--seed',
    4,
    '--timeout',
    60000,
  );
  const questions = [...recorder.asked, operation.requestBody.content['application/json'].example];
  assert.ok(questions.length > 10);
  for (const question of questions) assertDescribed(operation.requestBody.content, question);
  assert.ok(
    !describes(operation.requestBody.content, {
      ...questions[0],
      snake: { ...questions[0].snake, length: null },
    }),
  );

  for (const bot of [
    await startStarter(t, 'js'),
    await startStarter(t, 'ts'),
    await serveBuiltin(t, 'builtin:flood'),
  ]) {
    for (const question of questions.slice(-5)) {
      const response = await post(bot.url, question);
      assert.equal(response.status, 200);
      assert.equal(response.headers.get('access-control-allow-origin'), '*');
      const answer = await response.json();
      assertDescribed(operation.responses['2XX'].content, answer);
      assert.ok(answer.direction);
    }
  }
});
