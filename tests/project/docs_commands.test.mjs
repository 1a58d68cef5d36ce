// Every line of the manual's sh blocks is run here, page by page in a scratch folder, or by a file named here.
import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

import { spendthrift } from '../support/league.mjs';
import { commandsOf, pages } from '../support/manual.mjs';
import { freePort, launch, program, root, scratch } from '../support/programs.mjs';

/** The commands that cannot run here: each with the file that runs it, and what that file must hold. */
const runElsewhere = [
  [/^\.\/run$/, 'tests/project/run.test.mjs', "join(root, 'run')"],
  [/^\.\/run test( native)?$/, 'scripts/test.sh', 'step_native'],
  [/^\.\/run package$/, 'tests/install/fresh_machine.sh', './run package'],
  [/^cmake --install /, 'tests/browser/installed.test.mjs', "'--install'"],
  [/build\/match\b/, 'tests/browser/installed.test.mjs', 'examples/match'],
  [/^scripts\/league\/parallel\.sh /, 'tests/cli/league/shards.test.mjs', 'scripts/league/parallel.sh'],
  [/^scripts\/league\/slurm\.sh /, 'tests/cli/league/shards.test.mjs', 'scripts/league/slurm.sh'],
  [/^sudo apt install gcc-avr /, 'scripts/lib/install.sh', 'gcc-avr avr-libc arduino-core-avr'],
  [/^build\/sanitized\/bin\/uno-simulator /, 'tests/support/rig.mjs', "program('uno-simulator')"],
  [
    /palestra-bridge --serial PORT$/,
    'tests/hardware/serial.test.mjs',
    '--serial takes a link to a pseudo-terminal',
  ],
];

/** These need a board, a Docker engine or a Mac. Nothing runs them, and their pages say so. */
const untried = /^(avrdude |docker run |brew install |cmake --preset native )|--site palestra-VERSION-page/;

const runsHere =
  /^((build\/native\/bin\/)?palestra(-bridge)? |cp -r v1 |cd \S*my-snake && |cmake -S bridge\/firmware )/;
const keepsRunning = /palestra-bridge|palestra event|bot serve|npm start|my-snake && .*bot\.py/;

const commands = pages.flatMap(commandsOf);

test('every command of the manual is run by something', () => {
  const patterns = [...runElsewhere.map(([pattern]) => pattern), untried, runsHere];
  assert.deepEqual(
    commands.filter((command) => !patterns.some((pattern) => pattern.test(command))),
    [],
  );
  assert.deepEqual(
    patterns.filter((pattern) => !commands.some((command) => pattern.test(command))),
    [],
  );
  for (const [pattern, file, evidence] of runElsewhere) {
    assert.ok(readFileSync(join(root, file), 'utf8').includes(evidence), `${file} no longer runs ${pattern}`);
  }
});

/** A folder that looks like a checkout, with the files that the manual takes its reader to have. */
function readersFolder(t) {
  const { folder, path, write } = scratch(t);
  for (const made of ['build/native', 'bots']) mkdirSync(path(made), { recursive: true });
  symlinkSync(dirname(program('palestra', 'native')), path('build/native/bin'));
  for (const linked of ['web', 'bridge', 'node_modules']) symlinkSync(join(root, linked), path(linked));
  symlinkSync(join(root, 'tests/bridge/tones'), path('my-tracks'));
  copyFileSync(path('web/bots/searcher.txt'), path('mine.txt'));
  // Each outlasts those before it, so a ladder is climbed to the top and has no gaps in its numbers.
  ['a', 'b', 'c', 'd', 'e', 'hunter'].forEach((name, rung) =>
    write(`bots/${name}.txt`, spendthrift(180 - 20 * rung)),
  );
  write('hunter-v2.txt', spendthrift(60));
  return folder;
}

/** Keeps a command off the network, the devices and the usual ports, and lets a busy machine take its time. */
function confined(command, botPort) {
  assert.doesNotMatch(command.replace(/--allow-origin \S+/, ''), /\b909[012]\b/);
  return command
    .replace('npm install && ', '')
    .replace(
      /^(\S*palestra (?:nibbles|battlesnake play|compare|bot check|league new) .*:9093.*)/,
      '$1 --timeout 60000',
    )
    .replace(/\b9093\b/g, botPort)
    .replace('0.0.0.0', '127.0.0.1')
    .replace(/\/dev\/tty\w+/, 'no-board')
    .replace(/^\S*palestra-bridge.*/, '$& --port 0')
    .replace(/^palestra event.*/, '$& --host 127.0.0.1 --port 0');
}

/** Starts a line of shell, which is ended with all its children when test `t` ends. */
function startLine(t, line, folder) {
  const running = launch('bash', ['-o', 'pipefail', '-c', line], {
    cwd: folder,
    detached: true,
    env: {
      HOME: folder,
      PATH: `${join(folder, 'build/native/bin')}:${process.env.PATH}`,
      BOT_HOST: '127.0.0.1',
      npm_config_update_notifier: 'false',
    },
  });
  t.after(() => {
    if (running.child.exitCode === null) process.kill(-running.child.pid, 'SIGKILL');
    return running.ended;
  });
  return running;
}

for (const page of pages) {
  const lines = commandsOf(page).filter(
    (command) =>
      runsHere.test(command) &&
      !untried.test(command) &&
      !runElsewhere.some(([pattern]) => pattern.test(command)),
  );
  if (lines.length === 0) continue;
  test(`the commands of ${page.path} work, in their order`, async (t) => {
    const folder = readersFolder(t);
    const botPort = await freePort();
    for (const line of lines) {
      const running = startLine(t, confined(line, botPort), folder);
      if (keepsRunning.test(line)) {
        await running.printed(/http:\/\/\S+:\d+/);
      } else {
        const { status, stdout, stderr } = await running.ended;
        assert.equal(status, 0, `${line}\n${stdout}${stderr}`);
      }
    }
  });
}
