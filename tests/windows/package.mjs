// The zip for Windows, unpacked in the folder PALESTRA_UNPACKED. It runs on Windows, or under tests/windows/wine.sh.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';

import { eventClient, quickNibbles } from '../support/event.mjs';
import { quickDarwin, spendthrift, startSnake } from '../support/league.mjs';
import { freePort, launchFor, palestraJson, root, scratch, until } from '../support/programs.mjs';

const unpacked = resolve(process.env.PALESTRA_UNPACKED);
const home = join(unpacked, readdirSync(unpacked)[0]);
const onWindows = process.platform === 'win32';
const withLinux = { skip: onWindows && 'skipped: it compares with the program for Linux' };
const env = onWindows
  ? { PATH: `${home};${process.env.PATH}` }
  : { WINEPATH: `Z:${home.replaceAll('/', '\\')}` };

const start = (t, name, args, cwd) =>
  onWindows ? launchFor(t, name, args, { cwd, env }) : launchFor(t, 'wine', [name, ...args], { cwd, env });

async function succeeded(running) {
  const { status, stdout, stderr } = await running.ended;
  assert.equal(status, 0, stdout + stderr);
  return stdout + stderr;
}

const exe = join(home, 'palestra.exe');
const json = async (t, args, cwd) => {
  const running = start(t, exe, [...args, '--json'], cwd);
  await succeeded(running);
  return JSON.parse(running.output.stdout);
};

/** Runs a line as if it were typed into cmd. */
const typed = (t, files, line) => {
  files.write('typed.cmd', `@echo off\r\n${line.replaceAll('%', '%%')}\r\n`);
  return succeeded(start(t, 'cmd', ['/c', 'typed.cmd'], files.folder));
};

test('the replays of the first release verify', async (t) => {
  for (const name of ['darwin-replay-v1.json', 'nibbles-replay-v1.json'])
    assert.equal((await json(t, ['replay', 'verify', name], join(root, 'tests/stored'))).ok, true);
});

test('each game gives the same document as on Linux', withLinux, async (t) => {
  const bots = ['hunter.txt', 'swarm.txt'].map((name) => join(root, 'web/bots', name));
  for (const args of [
    ['nibbles', 'builtin:flood', 'builtin:random', '--seed', 7],
    ['compare', 'builtin:flood', 'builtin:random', '--game', 'battlesnake', '--games', 10, '--seed', 7],
    ['darwin', 'match', ...bots, '--seed', 7, '--settings', '{"wins":1,"max_cycles":2000}'],
    ['darwin', 'run', join(root, 'web/worlds/meadow.json'), '--cycles', 500, '--seed', 7],
  ]) {
    const withoutTimes = (document) =>
      JSON.stringify(document, (key, value) => (/seconds?$|_ms$/.test(key) ? undefined : value));
    assert.equal(withoutTimes(await json(t, args)), withoutTimes(await palestraJson(...args)));
  }
});

test('a journal goes back and forth', withLinux, async (t) => {
  const files = scratch(t);
  const [mixed, plain] = [files.path('mixed.jsonl'), files.path('plain.jsonl')];
  const bots = [1, 5, 10, 20, 40].map((thrust) => files.write(`bot ${thrust}.txt`, spendthrift(thrust)));
  const rules = ['--game', 'darwin', '--format', 'round-robin', '--seed', 3, '--settings', quickDarwin];
  await json(t, ['league', 'new', mixed, ...rules, ...bots]);
  await palestraJson('league', 'run', mixed, '--max-matches', 3, '--jobs', 1);
  await json(t, ['league', 'run', mixed, '--max-matches', 3, '--jobs', 1]);
  await palestraJson('league', 'run', mixed, '--jobs', 1);
  await palestraJson('league', 'new', plain, ...rules, ...bots);
  await palestraJson('league', 'run', plain, '--jobs', 1);
  assert.equal(readFileSync(mixed, 'utf8'), readFileSync(plain, 'utf8'));
});

test('accents, spaces and *.txt work on the command line', async (t) => {
  const files = scratch(t);
  mkdirSync(files.path('Mis bots'));
  for (const [index, name] of ['Ñandú', 'Čáp', '蛇'].entries())
    files.write(`Mis bots/${name}.txt`, spendthrift(10 + index));
  const journal = 'Liga de otoño.jsonl';
  const rules = ['--game', 'darwin', '--format', 'round-robin', '--settings', quickDarwin];
  await json(t, ['league', 'new', `..\\${journal}`, ...rules, '*.txt'], files.path('Mis bots'));
  const { table } = await json(t, ['league', 'run', journal], files.folder);
  assert.deepEqual(table.map(({ name }) => name).sort(), ['Ñandú', 'Čáp', '蛇']);
  assert.ok(readdirSync(files.folder).includes(journal));
  const fromFolder = await json(t, ['league', 'new', 'Año.jsonl', ...rules, 'Mis bots'], files.folder);
  assert.match(JSON.stringify(fromFolder), /Ñandú/);
});

test('a printed command can be typed into cmd', async (t) => {
  const files = scratch(t);
  const line =
    'palestra league new "my league.jsonl" --game nibbles --format single builtin:flood builtin:random';
  const [next] = (await typed(t, files, line)).match(/palestra league run "[^"]*"/);
  await typed(t, files, next);
  assert.equal((await json(t, ['league', 'standings', 'my league.jsonl'], files.folder)).finished, true);
});

test('a bot that is a program plays, and does not outlive a host that is killed', async (t) => {
  const files = scratch(t);
  const served = 'run:palestra bot serve builtin:flood --port %PORT%';
  const { score } = await json(
    t,
    ['nibbles', served, 'builtin:clockwise', '--timeout', 20_000],
    files.folder,
  );
  assert.equal(score[0].faults, 0);

  // This is how `tune` gives a bot its numbers.
  files.write('tuned.cmd', '@palestra bot serve builtin:%WHO% --port %PORT%\r\n');
  const tuned = 'run:export WHO=flood; tuned.cmd';
  await json(t, ['nibbles', tuned, 'builtin:clockwise', '--timeout', 20_000], files.folder);

  const port = await freePort();
  const answers = () => fetch(`http://127.0.0.1:${port}/`).then(Boolean, () => false);
  // It listens on a port that we know, and so the host goes on waiting for it.
  const host = start(t, exe, ['nibbles', served.replace('%PORT%', port), 'builtin:flood'], files.folder);
  await until(answers, 'the bot to start');
  host.child.kill('SIGKILL');
  await until(async () => !(await answers()), 'the bot to end');
});

test('the bridge serves the page that is beside it', async (t) => {
  const port = await freePort();
  const bridge = start(t, join(home, 'palestra-bridge.exe'), ['--port', port], scratch(t).folder);
  await bridge.printed(/http:/);
  const page = await (await fetch(`http://127.0.0.1:${port}/`)).text();
  assert.match(page, /<title>Palestra/);
  assert.equal((await fetch(`http://127.0.0.1:${port}/endpoints.json`)).status, 200);
});

test('an event runs to its report', async (t) => {
  const files = scratch(t);
  const args = ['event', 'Noche de código 🐍', ...quickNibbles, '--host', '127.0.0.1', '--port', 0, '--json'];
  const { url, host_key: key } = JSON.parse(
    (await start(t, exe, args, files.folder).printed(/^\{.*\}\n/))[0],
  );
  const event = eventClient(url, key);
  for (const [index, name] of ['Añá', 'Bo'].entries())
    await event.signUp({ name, port: (await startSnake(t, 2 + index)).port });
  await event.until(({ table }) => table.every(({ played }) => played > 0));
  await event.host('final', { show: false });
  await event.until(({ phase }) => phase === 'finished');
  assert.match(readFileSync(files.path('Noche de código 🐍/report.html'), 'utf8'), /Añá/);
});
