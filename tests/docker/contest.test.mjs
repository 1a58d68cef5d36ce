// ./run docker, against a stand-in for the docker command. tests/docker/images.sh builds and runs the real images.
import assert from 'node:assert/strict';
import { chmodSync, mkdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';

import { launch, root, scratch } from '../support/programs.mjs';

const event = (Action, service) =>
  JSON.stringify({
    Action,
    Actor: { Attributes: { 'com.docker.compose.service': service, exitCode: '137' } },
  });

function contest(t, entries, version = 'v2.24.7') {
  const files = scratch(t);
  const docker = files.write(
    'docker',
    `#!/bin/sh
echo "$*" >>"${files.path('calls')}"
case "$*" in
  "compose version --short") echo ${version} ;;
  *"build entry-"*broken) echo "no such package"; exit 1 ;;
  events*) echo '${event('oom', 'entry-4-greedy')}'; echo '${event('die', 'entry-4-greedy')}' ;;
esac`,
  );
  chmodSync(docker, 0o755);
  for (const [name, dockerfile] of Object.entries(entries)) {
    mkdirSync(files.path(`entries/${name}`), { recursive: true });
    if (dockerfile) files.write(`entries/${name}/Dockerfile`, dockerfile);
  }
  const env = { PATH: files.folder + delimiter + process.env.PATH, PALESTRA_CONTEST_DIR: files.path('out') };
  return {
    files,
    run: (...args) => launch(join(root, 'run'), ['docker', ...args], { env, cwd: files.folder }).ended,
    written: (name) => JSON.parse(readFileSync(files.path(`out/${name}`))),
  };
}

test('a compose that is too old is named, with the version that is needed', async (t) => {
  const { status, stderr } = await contest(t, {}, '2.24.6').run('dev');
  assert.notEqual(status, 0);
  assert.match(stderr, /2\.24\.7 or later, and found 2\.24\.6/);
});

test('each entry gets a port and a memory limit; failures are named, and the rest play', async (t) => {
  const { files, run, written } = contest(t, {
    'Año ${HOME}': 'FROM x\r\nEXPOSE 8000\r\n',
    broken: 'FROM x',
    empty: null,
    greedy: 'FROM x',
  });
  files.write(
    'entries/entries.json',
    Buffer.from('\ufeff{"greedy": {"Memory": "300 MB", "name": "🐷", "port": null}}', 'utf16le'),
  );
  const { status, stdout, stderr } = await run('up', '--entries', 'entries');
  assert.deepEqual({ status, stdout }, { status: 0, stdout: 'http://localhost:9090\n' });
  for (const line of [
    /empty has no Dockerfile/,
    /broken did not build/,
    /🐷 was killed for using more than its 300m/,
  ])
    assert.match(stderr, line);
  assert.match(readFileSync(files.path('out/entry-2-broken.log'), 'utf8'), /no such package/);

  assert.deepEqual(
    written('endpoints.json').endpoints.map(({ name, url }) => [name, url]),
    [
      ['Año ${HOME}', 'http://localhost:9101/nextMove'],
      ['🐷', 'http://localhost:9104/nextMove'],
    ],
  );
  const { services, configs } = written('compose.json');
  assert.deepEqual(
    Object.values(services).map(({ ports, mem_limit, restart }) => [ports[0], mem_limit, restart]),
    [
      ['127.0.0.1:9101:8000', '192m', 'unless-stopped'],
      ['127.0.0.1:9104:9091', '300m', 'unless-stopped'],
    ],
  );
  assert.match(configs.players.content, /Año \$\$\{HOME\}/);
});

test('bad settings are refused before anything is built', async (t) => {
  const { files, run } = contest(t, { team: 'FROM x' });
  for (const [settings, message] of [
    ['{"teem": {}}', /no subfolder "teem"/],
    ['{"team": {"memory": "lots"}}', /team: "lots" is not a memory size/],
    ['{"team": {"ram": "1g"}}', /"ram" is not known/],
    ['{"team":', /entries.json: it must be plain JSON/],
    ['{"team": {"name": "}"},\n"team": {}}', /line 2: "team" appears twice/],
    [
      Buffer.from('{"team": {"name": "\xc3\xa9",\n"color": "\xe9"}}', 'latin1'),
      /line 2: a character here is not UTF-8/,
    ],
  ]) {
    files.write('entries/entries.json', settings);
    const { status, stderr } = await run('up', '--entries', 'entries');
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
  assert.doesNotMatch(readFileSync(files.path('calls'), 'utf8'), /build/);
});

test('up, dev and down drive compose, and down removes only our images', async (t) => {
  const { files, run } = contest(t, {});
  for (const action of ['up', 'dev', 'down']) assert.equal((await run(action)).status, 0);
  const calls = readFileSync(files.path('calls'), 'utf8');
  for (const call of [
    /up --build --detach --wait/,
    /up --build --watch/,
    /yaml down/,
    /image prune .* label=palestra/,
  ])
    assert.match(calls, call);
});
