// A full room for half an hour: 100 teams whose bots restart, 500 spectators, and a server that is killed 50 times.
// MINUTES shortens it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Agent, get } from 'node:http';
import { test } from 'node:test';

import { startEvent } from '../support/event.mjs';
import { startSnake } from '../support/league.mjs';
import { scratch, sleep, until } from '../support/programs.mjs';
import { median, reportRatio, reportValue } from '../support/report.mjs';

const minutes = Number(process.env.MINUTES ?? 30);
const [teamCount, spectatorCount, kills] = [100, 500, 50];
const rules = ['--game', 'nibbles', '--size', '20x20', '--games', 2];

/** Follows the stream across restarts. Only a spectator with `onResult` reads what it is sent. */
function spectate(t, port, onResult) {
  const spectator = { connected: false };
  let request;
  const connect = () => {
    let text = '';
    request = get({ host: '127.0.0.1', port, path: '/api/stream', agent: false }, (response) => {
      spectator.connected = response.statusCode === 200;
      response.on('error', () => {});
      if (!onResult) return response.resume();
      response.setEncoding('utf8').on('data', (chunk) => {
        const blocks = (text + chunk).split('\n\n');
        text = blocks.pop();
        for (const block of blocks.filter((each) => each.startsWith('event: result')))
          onResult(JSON.parse(block.split('data: ')[1]));
      });
    });
    request.on('error', () => {});
    request.on('close', () => {
      spectator.connected = false;
      if (!spectator.gone) setTimeout(connect, 500 + 1000 * Math.random());
    });
  };
  connect();
  t.after(() => {
    spectator.gone = true;
    request.destroy();
  });
  return spectator;
}

/** The median time of the table, and of the static file that is nearest to it in size. */
async function timeTable(event) {
  const agent = new Agent({ keepAlive: true });
  const timed = (path) =>
    new Promise((resolve) => {
      const start = performance.now();
      let bytes = 0;
      get(event.url + path, { agent }, (response) =>
        response
          .on('data', (chunk) => (bytes += chunk.length))
          .on('end', () => resolve({ path, bytes, ms: performance.now() - start })),
      );
    });
  const table = await timed('/api/standings');
  const files = await Promise.all(['/event.css', '/strings.js', '/team.js', '/viewer.js'].map(timed));
  const [file] = files.sort((a, b) => Math.abs(a.bytes - table.bytes) - Math.abs(b.bytes - table.bytes));
  const pairs = [];
  for (let count = 0; count < 1000; count++) pairs.push([await timed(table.path), await timed(file.path)]);
  agent.destroy();
  const [own, baseline] = [0, 1].map((side) => median(pairs.map((pair) => pair[side].ms)));
  reportRatio(`the table (${table.bytes} bytes) and a file (${file.bytes})`, own, baseline, 'ms', {
    atMost: 2,
  });
  return own / baseline;
}

async function allMatches(event) {
  const all = [];
  for (
    let more = await event.matches();
    more.length > 0;
    more = await event.matches(`before=${all.at(-1).match}`)
  )
    all.push(...more);
  return all;
}

test('an event under load loses nothing that it has acknowledged', async (t) => {
  const folder = scratch(t).path('night');
  let event = await startEvent(t, folder, rules, { rest: 3000 });
  const teams = [];
  for (let number = 0; number < teamCount; number++) {
    const bot = await startSnake(t, 3 + (number % 12), 'Up');
    // The bots' lists of requests would fill this process.
    bot.before = () => void (bot.requests.length = bot.asked.length = 0);
    teams.push({ bot, ...(await event.signUp({ name: `Team ${number}`, port: bot.port })) });
  }
  const announced = new Map();
  const spectators = Array.from({ length: spectatorCount }, (_, index) =>
    spectate(t, event.port, index === 0 && ((match) => announced.set(match.match, match))),
  );

  let peakMegabytes = 0;
  const notePeak = () => {
    const status = readFileSync(`/proc/${event.running.child.pid}/status`, 'utf8');
    peakMegabytes = Math.max(peakMegabytes, status.match(/VmHWM:\s*(\d+)/)[1] / 1024);
  };
  // The first 80 teams never restart.
  const restless = teams.slice(80);
  let changes = 0;
  for (let kill = 0; kill < kills; kill++) {
    for (const end = Date.now() + (minutes * 60_000) / kills; Date.now() < end; changes++) {
      const { bot } = restless[changes % restless.length];
      await bot.stop();
      await sleep(1000 * Math.random());
      await bot.start();
      // The kill follows the last of these answers at once.
      const team = teams[changes % teamCount];
      team.name = (
        await event.ok('PUT', `teams/${team.id}`, { ...team, body: { name: `Name ${changes}` } })
      ).name;
    }
    notePeak();
    assert.equal((await event.running.stop('SIGKILL')).signal, 'SIGKILL');
    event = await startEvent(t, folder, rules, { port: event.port, rest: 3000 });
    const { table } = await event.standings();
    for (const { id, name } of teams) assert.equal(table.find((row) => row.id === id).name, name);
  }
  await until(() => spectators.every(({ connected }) => connected), 'the spectators to return');
  const ratio = await timeTable(event);

  // Practice goes on while the list is fetched, so only what was announced before must be in it.
  const earlier = [...announced];
  const matches = new Map((await allMatches(event)).map((match) => [match.match, match]));
  const essence = ({ seats }) => seats.map(({ id, place, score }) => [id, place, score]);
  for (const [number, match] of earlier) {
    assert.ok(matches.has(number), `match ${number} of ${matches.size} is lost`);
    assert.deepEqual(essence(matches.get(number)), essence(match));
  }
  const faulted = [...matches.values()]
    .filter(({ rated }) => rated)
    .flatMap(({ seats }) => seats.filter(({ faults }) => faults));
  const { table } = await event.standings();
  await event.host('final', { format: 'cup', show: false });
  await until(async () => (await event.standings()).phase === 'finished', 'the final', 600_000);
  notePeak();

  reportValue(
    'practice matches',
    matches.size,
    `matches, of which ${earlier.length} were checked against the stream`,
  );
  reportValue('changes that were acknowledged and kept', changes, 'changes');
  reportValue('the fewest matches of a team', Math.min(...table.map(({ played }) => played)), 'matches');
  reportValue('faults in rated matches', faulted.length, 'faults', { atMost: 0 });
  reportValue("the server's peak memory", peakMegabytes, 'MB', { atMost: 200 });
  assert.deepEqual(faulted, []);
  assert.ok(announced.size > 0 && peakMegabytes < 200 && ratio <= 2);
});
