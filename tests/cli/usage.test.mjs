import assert from 'node:assert/strict';
import { test } from 'node:test';

import { palestra } from '../support/programs.mjs';

test('--version names the program', async () => {
  const { status, stdout } = await palestra('--version');
  assert.equal(status, 0);
  assert.match(stdout, /^palestra \d+\.\d+\.\d+\n$/);
});

test('a mistyped option gets a suggestion', async () => {
  const { status, stdout, stderr } = await palestra('--verison');
  assert.equal(status, 2);
  assert.equal(stdout, '');
  assert.match(stderr, /Did you mean --version\?/);
});
