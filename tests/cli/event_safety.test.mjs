// What an event refuses, and what it keeps to itself.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { text as textOf } from 'node:stream/consumers';
import { test } from 'node:test';
import { promisify } from 'node:util';

import { fakeBot } from '../support/bots.mjs';
import { startEvent } from '../support/event.mjs';
import { startSnake } from '../support/league.mjs';
import { freePort, scratch } from '../support/programs.mjs';

test('an event does not trust the room', async (t) => {
  const files = scratch(t);
  const event = await startEvent(t, files.path('night'));
  const hostile = '<img src=x> "{0}" %s </script>';
  const ana = await event.signUp({ name: hostile, port: (await startSnake(t, 3)).port });
  const bo = await event.signUp({ name: 'Bo', port: (await startSnake(t, 1)).port });
  const port = await freePort();
  const refuses = async (status, pattern, ...request) => {
    const answer = await event.ask(...request);
    assert.equal(answer.status, status, answer.body.error);
    assert.match(answer.body.error, pattern);
  };

  await t.test("only a team's key changes it, and only the host's does the host's acts", async () => {
    const body = { name: 'Mine' };
    await refuses(401, /team's key/, 'PUT', `teams/${ana.id}`, { body });
    await refuses(403, /team's key/, 'PUT', `teams/${ana.id}`, { key: bo.key, body });
    await refuses(403, /team's key/, 'GET', `teams/${ana.id}`, bo);
    await refuses(403, /host's key/, 'GET', 'host', bo);
    for (const act of ['final', 'pause', 'deadline', 'void', 'rename', 'remove', 'approve', 'key', 'shown'])
      await refuses(403, /host's key/, 'POST', `host/${act}`, { key: bo.key, body: { team: ana.id } });
    const { key } = await event.host('key', { team: bo.id });
    await refuses(403, /team's key/, 'GET', `teams/${bo.id}`, bo);
    bo.key = key;
    await event.ok('GET', `teams/${bo.id}`, bo);
  });

  await t.test('another address is not called until the host approves it', async () => {
    const elsewhere = await fakeBot(t, undefined, { host: '127.0.0.2' });
    const url = `http://127.0.0.2:${elsewhere.port}/nextMove`;
    const team = await event.signUp({ name: 'Cy', url });
    await refuses(409, /not yet approved/, 'POST', `teams/${team.id}/check`, team);
    const { matches } = await event.standings();
    await event.until((now) => now.matches > matches + 3);
    assert.equal(elsewhere.connections, 0);
    await refuses(409, /changed its address/, 'POST', 'host/approve', {
      key: event.hostKey,
      body: { team: team.id, url: `${url}2` },
    });
    await event.host('approve', { team: team.id, url });
    await event.until(({ table }) => table.find(({ id }) => id === team.id).played > 0);
    const moved = await event.ok('PUT', `teams/${team.id}`, { ...team, body: { url: `${url}2` } });
    assert.equal(moved.approved, false);
    const viaPath = await event.ok('PUT', `teams/${team.id}`, {
      ...team,
      body: { port, path: '@127.0.0.2/' },
    });
    assert.equal(new URL(viaPath.url).hostname, '127.0.0.1');
    await event.host('remove', { team: team.id });
  });

  await t.test('it runs no command and reads no file that it is sent', async () => {
    const mark = files.path('ran');
    await refuses(400, /never runs a command/, 'POST', 'teams', {
      body: { name: 'Di', url: `run:touch ${mark}` },
    });
    await refuses(400, /dna/, 'POST', 'teams', { body: { name: 'Di', dna: 'end' } });
    assert.equal(existsSync(mark), false);
    for (const path of ['host-key', 'event.jsonl', 'starters/..%2f..%2fhost-key'])
      assert.equal((await fetch(`${event.url}/${path}`)).status, 404);
  });

  await t.test('other web sites cannot post to it', async () => {
    const body = { name: 'Di', port };
    await refuses(403, /Other web sites/, 'POST', 'teams', {
      body,
      headers: { Origin: 'http://example.test' },
    });
    await refuses(415, /application\/json/, 'POST', 'teams', {
      body,
      headers: { 'Content-Type': 'text/plain' },
    });
    const [response] = await once(
      get(`${event.url}/api/standings`, { headers: { Host: 'example.test' } }),
      'response',
    );
    assert.equal(response.resume().statusCode, 403);
  });

  await t.test('bad input is refused by name, in both languages', async () => {
    await refuses(409, /Another team is called/, 'POST', 'teams', { body: { name: ' BO ', port } });
    await refuses(400, /1 to 40 characters/, 'POST', 'teams', { body: { name: 'x'.repeat(41), port } });
    await refuses(400, /port/, 'POST', 'teams', { body: { name: 'Di', port: 65536 } });
    await refuses(400, /request/, 'POST', 'teams', { body: '{"name":' });
    await refuses(404, /no games/, 'GET', 'matches/999999/replay');
    await refuses(400, /"team"/, 'GET', 'matches?team=x');
    await refuses(413, /over 16 kB/, 'POST', 'teams', { body: { name: 'x'.repeat(4 << 20) } });
    const { text } = (await event.ask('POST', 'teams', { body: { name: 'Bo', port } })).body;
    assert.match(text.es, /equipo/);
  });

  await t.test(
    'a client that sends all of a huge request before it reads still gets its refusal',
    async () => {
      const huge = 'x'.repeat(16 << 20);
      const rests = { 413: `Content-Length: ${huge.length}\r\n\r\n${huge}`, 431: `Cookie: ${huge}\r\n\r\n` };
      for (const [status, rest] of Object.entries(rests)) {
        const socket = connect(new URL(event.url).port, '127.0.0.1');
        await promisify(socket.write).call(socket, `POST /api/teams HTTP/1.1\r\nHost: localhost\r\n${rest}`);
        assert.match(await textOf(socket), new RegExp(`^HTTP/1.1 ${status} `));
      }
    },
  );

  await t.test('names stay text in the report', async () => {
    await event.host('final', { show: false });
    await event.until(({ phase }) => phase === 'finished');
    const report = readFileSync(files.path('night/report.html'), 'utf8');
    assert.ok(report.includes('&lt;img src=x&gt;') && !report.includes('<img'));
    assert.equal(report.split('</script>').length, 3);
  });
});
