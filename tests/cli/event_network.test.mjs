// An event whose teams really have other addresses. tests/support/event_room.mjs plays it, inside a network
// namespace that reaches nothing else.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';

import { launch, root } from '../support/programs.mjs';

const alone = ['--user', '--map-root-user', '--net'];
const trial = await launch('unshare', [...alone, 'ip', 'link', 'add', 'name', 'va', 'type', 'veth']).ended;
const skip =
  trial.status !== 0 && `skipped: this system allows no network namespaces (${trial.stderr.trim()})`;

test('teams on other addresses sign up by port, are given remedies, and move', { skip }, async () => {
  const room = join(root, 'tests/support/event_room.mjs');
  const env = { NODE_TEST_CONTEXT: undefined };
  const { status, stdout, stderr } = await launch('unshare', [...alone, process.execPath, room], { env })
    .ended;
  assert.equal(status, 0, stdout + stderr);
});
