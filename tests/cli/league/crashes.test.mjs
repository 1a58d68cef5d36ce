// No result is lost, and none is played twice, whatever happens to the process or the disk.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';

import {
  builtins,
  formats,
  league,
  leagueFails,
  leagueJson,
  newSnakeLeague,
  resultsIn,
  startSnake,
  startSnakes,
} from '../../support/league.mjs';
import { launch, launchFor, program, scratch, until } from '../../support/programs.mjs';

const sortedLines = (path) => readFileSync(path, 'utf8').split('\n').sort();

for (const format of formats) {
  test(`a ${format} survives kill -9, a torn line and a full disk`, async (t) => {
    const { path, write } = scratch(t);
    const { bots, endpoints } = await startSnakes(t, 6);
    const [journal, unbroken] = [path('l.jsonl'), path('unbroken.jsonl')];
    await newSnakeLeague(
      journal,
      format,
      write('endpoints.json', endpoints),
      ...(format === 'single' ? ['--seats', 2] : []),
    );
    copyFileSync(journal, unbroken);
    const expected = await leagueJson('run', unbroken, '--jobs', 1);

    // The bots pull the plug in the middle of a game, once there is one more result.
    for (let kill = 0; kill < 2; kill++) {
      const before = resultsIn(journal).length;
      const running = launchFor(t, program('palestra'), ['league', 'run', journal, '--jobs', 1 + kill]);
      for (const bot of bots)
        bot.before = () => resultsIn(journal).length > before && running.stop('SIGKILL');
      const { stdout, signal } = await running.ended;
      assert.equal(signal, 'SIGKILL');
      const saved = resultsIn(journal).map(({ match }) => match);
      for (const [, shown] of stdout.matchAll(/^ *(\d+) {2}/gm)) assert.ok(saved.includes(Number(shown)));
    }
    for (const bot of bots) bot.before = () => {};

    truncateSync(journal, statSync(journal).size - 30);
    const kept = resultsIn(journal).length;
    const room = `--fsize=${statSync(journal).size}`;
    const full = await launch('prlimit', [room, program('palestra'), 'league', 'run', journal, '--jobs', 1])
      .ended;
    assert.equal(full.status, 2);
    assert.match(full.stderr, /was cut short[^]*cannot be written.*Make room/);
    assert.equal(full.stdout, '');

    const resumed = await leagueJson('run', journal, '--jobs', 3);
    assert.deepEqual(resumed, { ...expected, played: expected.played - kept });
    assert.deepEqual(sortedLines(journal), sortedLines(unbroken));
  });
}

test('damage further up is reported by line, and the file is left as it is', async (t) => {
  const { path } = scratch(t);
  const journal = path('l.jsonl');
  await newSnakeLeague(journal, 'round-robin', ...builtins(4));
  assert.equal((await leagueJson('run', journal, '--max-matches', 3)).matches, 3);
  const damaged = readFileSync(journal, 'utf8').replace('"scores":[', '"scores":[1');
  writeFileSync(journal, damaged);
  for (const command of [['run'], ['standings'], ['retire', 'flood']]) {
    assert.match(
      await leagueFails(2, command[0], journal, ...command.slice(1)),
      /l\.jsonl: line 6: it is damaged/,
    );
  }
  assert.equal(readFileSync(journal, 'utf8'), damaged);
});

test('a journal that went through Windows is carried on', async (t) => {
  const { path, write } = scratch(t);
  await newSnakeLeague(path('l.jsonl'), 'swiss', ...builtins(4));
  await league('run', path('l.jsonl'), '--max-matches', 3);
  const text = '\ufeff' + readFileSync(path('l.jsonl'), 'utf8').trimEnd().replaceAll('\n', '\r\n');
  const { table } = await leagueJson('run', path('l.jsonl'));
  for (const encoding of ['utf8', 'utf16le']) {
    const copy = write(`${encoding}.jsonl`, Buffer.from(text, encoding));
    await league('run', copy);
    assert.deepEqual((await leagueJson('standings', copy)).table, table);
  }
});

test('a second writer is refused, a reader is not, and Ctrl-C prints the command that resumes', async (t) => {
  const { path } = scratch(t);
  const journal = path("Ana's cup.jsonl");
  const bot = await startSnake(t);
  bot.before = ({ ticks }) => ticks === 2 && new Promise(() => {});
  await newSnakeLeague(journal, 'hill', '--timeout', 600_000, bot.url, 'builtin:flood');
  const running = launchFor(t, program('palestra'), ['league', 'run', journal, '--jobs', 2]);
  await until(() => bot.requests.some(({ ticks }) => ticks === 2), 'the match to begin');

  assert.match(await leagueFails(2, 'run', journal), /another process is writing to it/);
  assert.equal((await leagueJson('standings', journal)).finished, false);

  const { status, stderr } = await running.stop('SIGINT');
  assert.equal(status, 130);
  const [, command] = stderr.match(/To resume: palestra (league run .* --jobs 2)\n/);
  bot.before = () => {};
  const resumed = await launch('sh', ['-c', `"$0" ${command}`, program('palestra')]).ended;
  assert.match(resumed.stdout, /Finished after 1 match\./);
});
