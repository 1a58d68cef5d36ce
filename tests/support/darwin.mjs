// Finds DarwinBots for the tests.
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';

import { root } from './programs.mjs';

export const ownBot = (name) => join(root, 'web/bots', `${name}.txt`);

const folder = process.env.PALESTRA_BOTS ?? join(root, '../shared/darwin/bots');
const botsIn = (each) =>
  readdirSync(each)
    .filter((name) => name.endsWith('.txt'))
    .sort()
    .map((name) => join(each, name));

/** Other people's bots, which are never in the repository; none where their folder is absent. */
export const communityBots = existsSync(folder) ? [folder, join(folder, 'classic')].flatMap(botsIn) : [];

export const communityBot = (prefix) => communityBots.find((path) => basename(path).startsWith(prefix));

/** Skips test `t` if they are absent, which CI does not allow. Gives whether it did. */
export function skippedWithoutCommunity(t) {
  if (communityBots.length > 0) return false;
  assert.ok(!process.env.CI, "CI must run the tests that need the community's bots");
  t.skip(`skipped: the community's bots are not in ${folder}`);
  return true;
}
