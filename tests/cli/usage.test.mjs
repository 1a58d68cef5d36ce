import assert from 'node:assert/strict';
import { test } from 'node:test';

import { launch, palestra, program } from '../support/programs.mjs';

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

test('a group named alone shows its help, with the whole command', async () => {
  const { status, stderr } = await palestra('bot');
  assert.equal(status, 2);
  assert.match(stderr, /Usage: palestra bot [^]*check/);
});

test('results that cannot be written are an error, however much there is of them', async () => {
  for (const games of [1, 200]) {
    const line = `"$0" nibbles builtin:random builtin:random --size 5x5 --games ${games} --json >/dev/full`;
    const { status, stderr } = await launch('sh', ['-c', line, program('palestra')]).ended;
    assert.equal(status, 2, stderr);
    assert.match(stderr, /could not be written/);
  }
});
