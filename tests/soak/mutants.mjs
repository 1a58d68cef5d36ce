// Worlds that mutate at up to the highest rate, under ASan and UBSan. PALESTRA_WORLDS sets how many.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { program } from '../support/programs.mjs';

test('every mutant runs, is written and loads again, and every world resumes', (t) => {
  const args = ['1000', process.env.PALESTRA_WORLDS ?? '200', '300'];
  const { problem, bot_cycles, mutants } = JSON.parse(
    execFileSync(program('mutant_soak'), args, { encoding: 'utf8' }),
  );
  t.diagnostic(`${mutants} mutants in ${bot_cycles} bot-cycles`);
  assert.equal(problem, '');
  assert.ok(mutants > 0);
});
