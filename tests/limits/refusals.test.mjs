// Past each limit of docs/limits.md that the CLI has, it exits with 2 and names the limit, within a cap on memory and
// CPU time. It is the optimised build, since the sanitizers cannot run under such a cap. The limits on connections
// are tried in tests/bridge, tests/cli/nibbles_http.test.mjs and tests/cli/nibbles.test.mjs.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { launch, program, root, scratch } from '../support/programs.mjs';

// A thread's stack would not fit under the cap, so none can start.
const caps = [`--as=${768 << 20}`, `--stack=${1024 << 20}:`, '--cpu=30'];
const endless = '/dev/zero';

const stored = (name) => JSON.parse(readFileSync(join(root, 'tests/stored', name), 'utf8'));
const [game, match] = [stored('nibbles-replay-v1.json'), stored('darwin-replay-v1.json')];
const many = (count, item) => Array(count).fill(item);
const text = (length) => 'x'.repeat(length);
const player = (fields) => [{ url: 'builtin:flood', ...fields }, { url: 'builtin:flood' }];
const species = (fields) => ({ bots: [{ dna: 'start stop', ...fields }] });

const snakes = 'builtin:flood builtin:random';
const newLeague = 'league new l.jsonl --game nibbles';
const settings = (values) => `darwin match bot.txt bot.txt --settings ${JSON.stringify(values)}`;

/** By area: a command, what its message must hold, and the content of the file `in`. */
const refusals = {
  'any input': [
    ['replay verify in', 'nested more than 32 deep', '['.repeat(1e6)],
    ['replay verify in', 'more than 3000000 values', `[${'{"":0},'.repeat(4e6)}0]`],
    [`nibbles ${snakes} --seed 9007199254740992`, '0 to 9007199254740991'],
    [`nibbles ${snakes} --jobs 1025`, '1 to 1024'],
    [`nibbles ${snakes} --games 2 --jobs 2`, 'will not start 2 threads'],
  ],
  Nibbles: [
    [`nibbles ${snakes} --size 201x5`, '5 to 200'],
    [`nibbles ${many(17, 'builtin:flood').join(' ')}`, '2 to 16'],
    [`nibbles ${snakes} --timeout 3600001`, '1 to 3600000'],
    [`nibbles ${snakes} --games 10000001`, '1 to 10000000'],
    [`compare ${snakes} --games 1000001`, 'to 1000000'],
    [`nibbles --endpoints ${endless}`, 'limit of 4 MB'],
    ['nibbles --endpoints in', 'the limit is 2000', many(2001, { url: 'builtin:flood' })],
    ['nibbles --endpoints in', 'the limit is 256', player({ name: text(257) })],
    ['nibbles --endpoints in', 'the limit is 64', player({ color: text(65) })],
    ['nibbles --endpoints in', 'the limit is 2048', player({ description: text(2049) })],
    [`${newLeague} builtin:flood localhost:1/${text(2048)}`, 'over 2048 bytes'],
    [`replay verify ${endless}`, 'limit of 32 MB'],
    [`replay request ${endless} --turn 1 --player 1`, 'limit of 32 MB'],
    ['replay verify in', 'the limit is 200000', { ...game, turns: many(200_001, 0) }],
  ],
  Darwin: [
    [`dna lint ${endless}`, 'limit of 1 MB'],
    ['dna lint in', 'limit of 1 MB', Buffer.from(`start stop '${'é'.repeat(600_000)}`, 'latin1')],
    ['dna lint in', 'more than 1000 definitions', 'def a 1\n'.repeat(1001)],
    [`darwin match ${many(21, 'bot.txt').join(' ')}`, '2 to 20'],
    [settings({ founders: 1001 }), '1 to 1000'],
    [settings({ algae: 1001 }), '0 to 1000'],
    [settings({ max_rounds: 1001 }), '1 to 1000'],
    [settings({ max_cycles: 1_000_001 }), '0 to 1000000'],
    [settings({ max_bots: 25_001 }), '0 to 25000'],
    [settings({ width: 32_001 }), '200 to 32000'],
    [settings({ speed_cap: 1001 }), '1 to 1000'],
    [settings({ shot: 100_001 }), '0 to 100000'],
    [settings({ cost_multiplier: 1001 }), '0 to 1000'],
    ['replay verify in', 'the limit is 2000', { ...match, rounds: many(2001, 0) }],
    [`darwin run ${endless}`, 'limit of 16 MB'],
    ['darwin run in', 'the limit is 5000', { bots: many(5001, { dna: '' }) }],
    ['darwin run in', '20000 bots at most', { algae: 1, ...species({ count: 20_000 }) }],
    ['darwin run in', '0 to 10000000', { cycles: 10_000_001, ...species() }],
    ['darwin run in', '4000000 words', { bots: many(5000, { file: 'long.txt' }) }],
    ['darwin run in', '32 MB of DNA', { bots: many(5000, { file: 'wordy.txt' }) }],
    ['darwin run in', 'the limit is 1000', { watch: many(1001, 1), ...species() }],
    ['darwin run in', 'the limit is 10000', { changes: many(10_001, { cycle: 0 }), ...species() }],
    ['darwin run in --replicates 1001', '1 to 1000'],
    ['darwin breed bot.txt --against long.txt --out b --matches 1000001', '2 to 1000000'],
    [`darwin breed bot.txt --out b --against ${many(101, 'bot.txt').join(' ')}`, '1 to 100 rivals'],
    ['darwin run in', 'the 1000 cells', species({ memory: { ...many(1001, 1) } })],
  ],
  leagues: [
    [`${newLeague} in builtin:flood`, 'the limit is 2000', many(2000, { url: 'builtin:flood' })],
    [`${newLeague} in --meetings 3`, 'the limit is 5000000', many(2000, { url: 'builtin:flood' })],
    [`${newLeague} ${snakes} --meetings 1001`, '1 to 1000'],
    [`${newLeague} ${snakes} --games 1001`, '1 to 1000'],
    [`${newLeague} ${snakes} --format swiss --rounds 1001`, '0 to 1000'],
    [`${newLeague} ${snakes} --format cup --group-size 33`, '3 to 32'],
    [`${newLeague} ${snakes} --seeding ${endless}`, 'limit of 1 MB'],
    [`${newLeague} ${snakes} --seeding in`, 'the 2000 entrants', 'a\n'.repeat(500_000)],
    [`league standings ${endless}`, 'limit of 64 MB'],
    [`${newLeague} builtin:flood run:${text(2048)}`, 'up to 2048 characters'],
    [`tune run:x --against builtin:flood --param ${many(17, 'A=1:9').join(' ')}`, 'the limit is 16'],
    ['league run l.jsonl --shard 1/100001 --out part', '1 to 100000'],
  ],
};

for (const [area, cases] of Object.entries(refusals)) {
  test(`past each limit of ${area}, the refusal names it`, async (t) => {
    const { folder, write } = scratch(t);
    write('bot.txt', 'start stop');
    write('long.txt', '1 '.repeat(32_000));
    write('wordy.txt', `start stop '${text(1e6)}`);
    for (const [command, message, content = ''] of cases) {
      write('in', content);
      const args = [...caps, program('palestra', 'native'), ...command.split(' ')];
      const { status, stderr } = await launch('prlimit', args, { cwd: folder }).ended;
      assert.ok(status === 2 && stderr.includes(message), `${command.slice(0, 80)}: ${status}: ${stderr}`);
    }
  });
}
