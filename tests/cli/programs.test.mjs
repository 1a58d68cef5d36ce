// Players that the host starts itself.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { leagueFails, leagueJson } from '../support/league.mjs';
import { launchFor, palestra, palestraJson, program, root, scratch, until } from '../support/programs.mjs';

const script = join(root, 'tests/support/servers/moody.mjs');
const moody = (settings = '') => `run:${settings} node '${script}'`;
const game = ['--size', '8x8', '--rules', 'tron', '--seed', 2];
const patient = [...game, '--timeout', 60000];

/** The options that keep the logs in a scratch folder, and the ids of the bots that have started. */
function logsFor(t) {
  const { folder } = scratch(t);
  const text = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  return {
    options: ['--logs', folder],
    pids: () =>
      text()
        .join('')
        .match(/(?<=^pid )\d+$/gm) ?? [],
  };
}
const isRunning = (pid) => existsSync(`/proc/${pid}`);

test('each job has its own copy, the results are those of one, and all are stopped afterwards', async (t) => {
  const logs = logsFor(t);
  const series = (...args) => palestraJson('nibbles', ...args, 'builtin:flood', ...patient, '--games', 12);
  const result = await series(moody(), '--jobs', 3, ...logs.options);
  assert.deepEqual(result.games, (await series('builtin:clockwise')).games);
  assert.match(readFileSync(result.logs[0].file, 'utf8'), /^pid/);
  assert.equal(logs.pids().length, 3);
  assert.deepEqual(logs.pids().filter(isRunning), []);
});

test('no process outlives a host that is killed, not even one in a session of its own', async (t) => {
  const logs = logsFor(t);
  const bot = `run:HANG_ON=2 setsid node '${script}' & exit`;
  const host = launchFor(t, program('palestra'), [
    'nibbles',
    bot,
    'builtin:flood',
    ...patient,
    ...logs.options,
  ]);
  const pid = await until(() => logs.pids()[0], 'the bot to start');
  assert.ok(isRunning(pid));
  await host.stop('SIGKILL');
  await until(() => !isRunning(pid), 'the bot to be ended');
});

test('a bot that does not start is reported with the end of its output', async (t) => {
  const failure = async (bot, ...more) => {
    const { status, stdout, stderr } = await palestra(
      'nibbles',
      bot,
      'builtin:flood',
      '--json',
      ...logsFor(t).options,
      ...more,
    );
    assert.deepEqual([status, stdout], [2, '']);
    return stderr;
  };
  assert.match(await failure('run:echo no such module; exit 3'), /ended with status 3.*\n +no such module/);
  assert.match(await failure('run:sleep 100', '--start-timeout', 1), /variable PORT.*printed nothing/);
  assert.match(await failure(moody('AT=/other')), /HTTP 404.*@\/path/);
  await palestraJson(
    'nibbles',
    `${moody('AT=/other')} @/other`,
    'builtin:flood',
    ...patient,
    ...logsFor(t).options,
  );
});

for (const [name, setting, options, cause, detail] of [
  ['crashes', 'CRASH_ON=2', patient, 'unreachable', /ended with status 1/],
  ['passes --memory', 'HOARD_ON=2', [...patient, '--memory', 150], 'unreachable', /memory limit of 150 MB/],
]) {
  test(`a bot that ${name} loses that game, is named, and is restarted`, async (t) => {
    const logs = logsFor(t);
    const args = [
      'nibbles',
      moody(setting),
      'builtin:flood',
      ...options,
      '--games',
      2,
      '--jobs',
      1,
      '--json',
    ];
    const { stdout, stderr } = await palestra(...args, ...logs.options);
    for (const { turns, losses } of JSON.parse(stdout).games) {
      assert.deepEqual([turns, losses[0].cause], [2, cause]);
      assert.match(losses[0].detail, detail);
    }
    assert.match(stderr, /was restarted/);
    assert.equal(logs.pids().length, 2);
  });
}

test('a league runs its commands only with --allow-run, and a crash there loses one game', async (t) => {
  const files = scratch(t);
  const [journal, mark] = [files.path('league.jsonl'), files.path('ran')];
  const list = files.write('endpoints.json', [{ name: 'Ana', url: moody(`touch '${mark}'; CRASH_ON=2`) }]);
  await leagueJson('new', journal, '--game', 'nibbles', ...patient, '--games', 2, list, 'builtin:flood');
  const refusals = [
    await leagueFails(2, 'run', journal),
    await leagueFails(2, 'run', journal, '--shard', '1/1', '--out', files.path('part')),
    (await palestra('nibbles', '--endpoints', list, 'builtin:flood')).stderr,
    (await palestra('gauntlet', 'builtin:flood', list)).stderr,
  ];
  for (const refusal of refusals) assert.match(refusal, /\n {2}run:touch .*\n.*--allow-run/);
  assert.ok(!existsSync(mark));

  const { table } = await leagueJson('run', journal, '--allow-run', ...logsFor(t).options);
  assert.deepEqual([table[1].name, table[1].faults], ['Ana', { unreachable: 2 }]);
});

test('tune gives each value in the environment, finds a known best, and checks it on fresh seeds', async (t) => {
  const search = [
    'tune',
    moody(),
    '--param',
    'SKILL=0:80',
    '--against',
    'builtin:random',
    '--games',
    64,
    '--check-games',
    60,
  ];
  const { best, start, check } = await palestraJson(
    ...search,
    '--size',
    '12x12',
    '--rules',
    'tron',
    '--seed',
    1,
    '--timeout',
    60000,
    ...logsFor(t).options,
  );
  assert.deepEqual(start, { SKILL: 40 });
  assert.ok(best.SKILL > 50, String(best.SKILL));
  assert.ok(check.elo > 0 && check.interval[0] < check.elo, JSON.stringify(check));
});
