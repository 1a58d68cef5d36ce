import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { fakeBot } from '../support/bots.mjs';
import { freePort, launch, palestraJson, root, scratch, sleep, until } from '../support/programs.mjs';

/** ./run with a record of its own, so that it leaves alone any that a person has started. */
function runner(t) {
  const env = { PALESTRA_RUN_RECORD: scratch(t).path('run.pid') };
  return (...args) => {
    const running = launch(join(root, 'run'), args, { env });
    t.after(() => running.stop());
    return running;
  };
}

async function startOnFreePorts(run, ...command) {
  const ports = new Set();
  while (ports.size < 3) ports.add(await freePort());
  const [page, js, ts] = ports;
  const running = run(...command, '--port', page, '--js-port', js, `--ts-port=${ts}`, '--serial', 'none');
  await running.printed(/Ready.*\n/, 900_000);
  return { running, ports: [page, js, ts] };
}

async function assertClosed(ports) {
  for (const port of ports) await assert.rejects(fetch(`http://127.0.0.1:${port}/`));
}

test('./run serves the page and two bots that play, until ./run stop', async (t) => {
  const run = runner(t);
  const { running, ports } = await startOnFreePorts(run);
  assert.match(await (await fetch(`http://127.0.0.1:${ports[0]}/`)).text(), /<title>Palestra/);
  const { endpoints } = await (await fetch(`http://127.0.0.1:${ports[0]}/endpoints.json`)).json();
  const { score } = await palestraJson(
    'nibbles',
    ...endpoints.map(({ url }) => url),
    '--size',
    '6x6',
    '--timeout',
    60000,
  );
  assert.deepEqual(
    score.map(({ faults }) => faults),
    [0, 0],
  );

  assert.match((await run().ended).stderr, /already running/);
  assert.equal((await run('stop').ended).status, 0);
  const { status, stdout } = await running.ended;
  assert.deepEqual({ status, stdout }, { status: 0, stdout: `http://localhost:${ports[0]}\n` });
  await assertClosed(ports);
  assert.match((await run('stop').ended).stderr, /Nothing/);
});

test('./run dev restarts a starter whose source is touched, and Ctrl-C ends all that it started', async (t) => {
  const { running, ports } = await startOnFreePorts(runner(t), 'dev');
  const source = join(root, 'docker/bots/js/bot.js');
  const { atime, mtime } = statSync(source);
  const starts = () => running.output.stderr.split(`:${ports[1]}/`).length - 1;
  await until(() => starts() > 0, 'the first start');
  const before = starts();
  // Its own times, so that the build sees no change. Node may not be watching yet, so once is not enough.
  await until(async () => {
    utimesSync(source, atime, mtime);
    for (let wait = 0; wait < 50 && starts() === before; wait++) await sleep(100);
    return starts() > before;
  }, 'a restart');
  await running.stop('SIGINT');
  await assertClosed(ports);
});

test('a busy port is named, with the option that changes it', async (t) => {
  const { port } = await fakeBot(t);
  const args = ['--port', await freePort(), '--js-port', await freePort(), '--ts-port', port];
  const { status, stderr } = await runner(t)(...args).ended;
  assert.equal(status, 2);
  assert.match(stderr, new RegExp(`port ${port} is in use.*--ts-port`));
});

for (const [name, fields, refused] of [
  ['Ubuntu 22.04', 'ID=ubuntu\nVERSION_ID="22.04"', true],
  ['Debian 11', 'ID=debian\nVERSION_ID="11"', true],
  ['Linux Mint 21', 'ID=linuxmint\nVERSION_ID="21.3"\nUBUNTU_CODENAME=jammy', true],
  ['Ubuntu 24.04', 'ID=ubuntu\nVERSION_ID="24.04"\nUBUNTU_CODENAME=noble', false],
  ['Debian 12', 'ID=debian\nVERSION_ID="12"', false],
  ['Debian testing', 'ID=debian', false],
  ['Fedora', 'ID=fedora\nVERSION_ID=9', false],
]) {
  test(`./run ${refused ? 'refuses' : 'accepts'} ${name}`, (t) => {
    const file = scratch(t).path('os-release');
    writeFileSync(file, `PRETTY_NAME="${name}"\n${fields}\n`);
    const script = 'source scripts/lib/common.sh; source scripts/lib/install.sh; refuse_old_system "$1"';
    const { status, stderr } = spawnSync('bash', ['-c', script, '-', file], { cwd: root, encoding: 'utf8' });
    assert.equal(status, refused ? 2 : 0, stderr);
    if (refused) assert.match(stderr, new RegExp(`${name} is too old.*Debian 12, Ubuntu 24.04`));
  });
}
