// ./run docker up --entries DIR: builds and starts every entry, then reports those that die.
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';

import { checkedMemory, composeOf, endpointsOf, readEntries } from './entries.mjs';

/** @typedef {import('./entries.mjs').Entry} Entry */

const output = resolve(process.env.PALESTRA_CONTEST_DIR ?? 'build/contest');
const composeFile = join(output, 'compose.json');

const say = (/** @type {string} */ text) => console.error(`==> ${text}`);

/** @param {string} name */
const setting = (name) =>
  process.env[name] ?? readFileSync('docker/.env', 'utf8').match(`(?:^|\n)${name}=(.*)`)?.[1];

/** @param {Entry[]} entries */
function writeContest(entries) {
  writeFileSync(composeFile, JSON.stringify(composeOf(entries), null, 2));
  writeFileSync(join(output, 'endpoints.json'), `${JSON.stringify(endpointsOf(entries), null, 2)}\n`);
}

/** Runs docker compose into a log, and gives whether it worked. @param {string} log @param {string[]} args */
function compose(log, ...args) {
  const files = ['-f', 'docker/compose.yaml', '-f', composeFile];
  const result = spawnSync('docker', ['compose', ...files, ...args], {
    maxBuffer: 1 << 26,
    timeout: 3_600_000,
  });
  writeFileSync(log, `${result.stdout}${result.stderr}`);
  return result.status === 0;
}

/** One at a time, so that one entry's failure stops no other. @param {Entry} entry */
function buildAndStart({ name, service, memory, hostPort }) {
  const log = join(output, `${service}.log`);
  say(`Building ${name}`);
  const failed = !compose(log, 'build', service)
    ? 'build'
    : !compose(log, 'up', '--detach', service)
      ? 'start'
      : '';
  say(
    failed
      ? `${name} did not ${failed}, and does not play. See ${log}`
      : `${name} is on port ${hostPort}, with ${memory}`,
  );
  return !failed;
}

/** @param {Entry[]} entries @param {string} since */
async function reportDeaths(entries, since) {
  const filters = ['label=com.docker.compose.project=palestra', 'event=oom', 'event=die'].flatMap((each) => [
    '--filter',
    each,
  ]);
  const events = spawn('docker', ['events', '--since', since, '--format', '{{json .}}', ...filters], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for await (const line of createInterface(events.stdout)) {
    const { Action, Actor } = JSON.parse(line);
    const entry = entries.find(({ service }) => service === Actor.Attributes['com.docker.compose.service']);
    if (entry && Action === 'oom')
      say(`${entry.name} was killed for using more than its ${entry.memory} of memory.`);
    if (entry && Action === 'die')
      say(`${entry.name} stopped with status ${Actor.Attributes.exitCode}. Docker restarts it.`);
  }
}

async function main() {
  const text = /** @type {const} */ ({ type: 'string' });
  const { values } = parseArgs({ options: { entries: text, memory: text, 'first-port': text } });
  if (!values.entries) throw new Error('give --entries DIR.');
  const firstPort = Number(values['first-port'] ?? 9101);
  if (!Number.isInteger(firstPort) || firstPort < 1024 || firstPort > 65000)
    throw new Error('--first-port must be from 1024 to 65000.');
  const folder = resolve(process.env.PALESTRA_CALLER_DIR ?? '.', values.entries);
  const memory = checkedMemory(values.memory ?? setting('BOT_MEMORY'), '--memory');
  const entries = readEntries(folder, { memory, firstPort }, say);

  const since = new Date().toISOString();
  mkdirSync(output, { recursive: true });
  writeContest(entries);
  const playing = entries.filter(buildAndStart);
  if (playing.length === 0) throw new Error(`no entry of ${folder} can play.`);
  writeContest(playing);
  say('Building and starting the page');
  const log = join(output, 'page.log');
  if (!compose(log, 'up', '--build', '--detach', '--wait', '--force-recreate', '--remove-orphans', 'page')) {
    throw new Error(`the page did not start. See ${log}`);
  }
  say(
    `${playing.length} of ${entries.length} entries play; they are listed in ${join(output, 'endpoints.json')}`,
  );
  say('Watching for crashes. Ctrl-C stops watching, and ./run docker down ends the contest. Open:');
  console.log(`http://localhost:${setting('PAGE_PORT')}`);
  await reportDeaths(playing, since);
}

main().catch((error) => {
  console.error(`./run docker: ${error.message}`);
  process.exitCode = 2;
});
