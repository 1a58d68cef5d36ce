// A league from its first entry to its reports.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

import {
  builtins,
  formats,
  league,
  leagueFails,
  leagueJson,
  linesOf,
  newSnakeLeague,
  quickDarwin,
  resultsIn,
  spendthrift,
} from '../../support/league.mjs';
import { palestra, palestraJson, scratch } from '../../support/programs.mjs';

const newDarwinLeague = (path, format, ...more) =>
  leagueJson(
    'new',
    path,
    '--game',
    'darwin',
    '--format',
    format,
    '--seed',
    1,
    '--settings',
    quickDarwin,
    ...more,
  );

const namesOf = ({ table }) => table.map(({ name }) => name);

for (const format of formats) {
  test(`a Darwin ${format} is won by the thriftiest bot`, async (t) => {
    const { path, write } = scratch(t);
    const files = [160, 20, 80].map((thrust) => write(`t${thrust}.txt`, spendthrift(thrust)));
    await newDarwinLeague(path('l.jsonl'), format, ...files);
    const standings = await leagueJson('run', path('l.jsonl'));
    assert.equal(standings.finished, true);
    assert.equal(standings.matches, resultsIn(path('l.jsonl')).length);
    const [first] = standings.table;
    assert.deepEqual([first.name, first.lost, first.won], ['t20', 0, first.played]);
    assert.ok(first.interval[0] < first.elo && first.elo < first.interval[1] && first.elo > 1500);
  });
}

test('a folder is read with its subfolders, and bad files are named or skipped', async (t) => {
  const { folder, path, write } = scratch(t);
  mkdirSync(path('old'));
  write('a.txt', spendthrift(10));
  write('old/a.TXT', spendthrift(90));
  write('old/copy.txt', Buffer.from('\ufeff' + spendthrift(10).replaceAll('\n', '\r\n'), 'utf16le'));
  write('notes.txt', 'Bring a projector.');
  write('photo.txt', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 1, 2, 3]));
  write('CREDITS.md', 'Not DNA, and not taken for it.');
  const args = ['new', path('l.jsonl'), '--game', 'darwin', '--format', 'ladder', folder];
  const refusal = await leagueFails(2, ...args);
  for (const expected of [
    /copy\.txt: it is the same DNA as .*a\.txt/,
    /notes\.txt: it has no genes/,
    /photo\.txt/,
    /--skip-bad/,
  ]) {
    assert.match(refusal, expected);
  }
  assert.equal(existsSync(path('l.jsonl')), false);
  const { entrants, skipped } = await leagueJson(...args, '--skip-bad');
  assert.deepEqual([entrants, skipped.length], [['a', 'a (2)'], 3]);
});

test('DNA is frozen at entry, a revision plays only what is missing, and a season is seeded from the last', async (t) => {
  const { path, write } = scratch(t);
  const journal = path('l.jsonl');
  const [a, b, c] = [
    ['a', 160],
    ['b', 40],
    ['c', 80],
  ].map(([name, thrust]) => write(`${name}.txt`, spendthrift(thrust)));
  await newDarwinLeague(journal, 'round-robin', a, b, c);
  write('a.txt', spendthrift(10));
  assert.deepEqual(namesOf(await leagueJson('run', journal)), ['b', 'c', 'a']);
  assert.equal(linesOf(journal)[1].dna, spendthrift(160));
  assert.match(linesOf(journal)[1].hash, /^[0-9a-f]{16}$/);

  assert.match(await leagueFails(2, 'add', journal, b), /same DNA/);
  await league('add', journal, a, '--replaces', 'a');
  const revised = await leagueJson('run', journal);
  assert.deepEqual([revised.played, namesOf(revised)], [2, ['a (2)', 'b', 'c', 'a']]);
  assert.match(await league('acts', journal), /a retired: replaced by a revision\n.*a \(2\) entered/);

  const next = await newDarwinLeague(path('next.jsonl'), 'cup', '--seeding', journal);
  assert.deepEqual(next.entrants, ['a (2)', 'b', 'c']);
  const listed = await newDarwinLeague(
    path('listed.jsonl'),
    'cup',
    '--seeding',
    write('list', 'C\r\nb.txt\r\n'),
    a,
    b,
    c,
  );
  assert.deepEqual(listed.entrants, ['c', 'b', 'a']);
  assert.match(
    await leagueFails(2, 'add', path('next.jsonl'), write('d.txt', spendthrift(5))),
    /takes no newcomers/,
  );
});

test('a Nibbles match is pairs of games with the same starts and the seats swapped', async (t) => {
  const { path } = scratch(t);
  await league(
    'new',
    path('l.jsonl'),
    '--game',
    'nibbles',
    '--games',
    4,
    '--seed',
    1,
    'builtin:flood',
    'builtin:random',
  );
  await league('run', path('l.jsonl'));
  const { replays, seats } = await leagueJson('replay', path('l.jsonl'), 1);
  const starts = replays.map(({ players }) => players.map(({ start }) => start));
  assert.deepEqual(starts[0], starts[1]);
  assert.deepEqual(starts[2], starts[3]);
  assert.notDeepEqual(starts[0], starts[2]);
  assert.deepEqual(
    replays.map(({ players }) => players[0].name),
    ['flood', 'random', 'flood', 'random'],
  );
  assert.equal(seats[0].score + seats[1].score, 4);

  assert.match(
    await league('replay', path('l.jsonl'), 1, '--game', 3, '--out', path('game.json')),
    /Game 3: snake/,
  );
  const verified = await palestraJson('replay', 'verify', path('game.json'));
  assert.equal(verified.turns, replays[2].result.turns);
});

test('a Darwin match is saved as a replay that verifies', async (t) => {
  const { path, write } = scratch(t);
  await newDarwinLeague(
    path('l.jsonl'),
    'single',
    write('a.txt', spendthrift(20)),
    write('b.txt', spendthrift(90)),
  );
  await league('run', path('l.jsonl'));
  assert.match(
    await league('replay', path('l.jsonl'), 1, '--out', path('match.json')),
    /Round 2: a wins by extinction/,
  );
  await palestraJson('replay', 'verify', path('match.json'));
  assert.match(
    await leagueFails(2, 'replay', path('l.jsonl'), 1, '--game', 2),
    /--game is only for a match of several games/,
  );
});

test('a void is played again with the same seed, and shows in the journal', async (t) => {
  const { path } = scratch(t);
  const journal = path('l.jsonl');
  await newSnakeLeague(journal, 'cup', ...builtins(4));
  const { table } = await leagueJson('run', journal);
  const voided = await leagueJson('void', journal, 2, '--reason', 'a cable came out');
  assert.deepEqual([voided.finished, voided.set_aside], [false, 4]);
  await leagueFails(1, 'status', journal);
  const again = await leagueJson('run', journal);
  assert.deepEqual([again.played, again.table], [1, table]);
  assert.equal(linesOf(journal).at(-2).reason, 'a cable came out');
});

test('--stateless also holds for the entrants of an earlier journal', async (t) => {
  const { path } = scratch(t);
  await newSnakeLeague(path('old.jsonl'), 'hill', ...builtins(2));
  await newSnakeLeague(path('new.jsonl'), 'cup', '--seeding', path('old.jsonl'), '--stateless');
  assert.deepEqual(
    linesOf(path('new.jsonl'))
      .slice(1)
      .map(({ stateless }) => stateless),
    [true, true],
  );
});

test('reports keep a name as text', async (t) => {
  const { path, write } = scratch(t);
  const journal = path('l.jsonl');
  const names = ['=1+1', '<b>👾', 'Plain'];
  await newSnakeLeague(
    journal,
    'swiss',
    write('endpoints.json', { endpoints: names.map((name) => ({ name, url: 'builtin:flood' })) }),
  );
  assert.match(await league('run', journal), /Buchholz[^]*<b>👾[^]*Finished after 3 matches/);
  assert.match(await league('standings', journal, '--csv'), /^rank,name,[^]*\n\d,'=1\+1,2,/);
  assert.match(await league('matches', journal, '--csv'), /,'=1\+1,/);
  const { matches } = await leagueJson('matches', journal, '--entrant', 'plain');
  assert.deepEqual(matches.map(({ state }) => state).sort(), ['played', 'played', 'walkover']);
  await league('report', journal, '--out', path('report.html'));
  assert.match(readFileSync(path('report.html'), 'utf8'), /&lt;b&gt;👾/);
});

test('no command writes over a journal', async (t) => {
  const { path, write } = scratch(t);
  const [played, journal] = [path('played.jsonl'), path('l.jsonl')];
  for (const each of [played, journal]) await newSnakeLeague(each, 'hill', ...builtins(2));
  await league('run', played);
  const before = readFileSync(journal, 'utf8');
  const dna = write('a.txt', spendthrift(90));
  for (const args of [
    ['league', 'report', journal, '--out'],
    ['league', 'report', played, '--out'],
    ['league', 'replay', played, 1, '--out'],
    ['nibbles', ...builtins(2), '--replay'],
    ['darwin', 'match', dna, dna, '--replay'],
  ]) {
    const { status, stdout, stderr } = await palestra(...args, journal);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /l\.jsonl: .*holds a league's results/);
  }
  assert.equal(readFileSync(journal, 'utf8'), before);
});

test('bad usage names the cause and makes no file', async (t) => {
  const { path } = scratch(t);
  const refusal = (...args) => leagueFails(2, 'new', path('l.jsonl'), '--game', 'nibbles', ...args);
  assert.match(await refusal('builtin:flood'), /at least 2 entrants/);
  assert.match(
    await refusal('--format', 'cup', '--rounds', 3, ...builtins(2)),
    /--rounds is only for --format swiss/,
  );
  assert.match(await refusal('--max-bots', 3, ...builtins(2)), /--max-bots is only for Darwin/);
  assert.match(await refusal('--rules', 'f1', ...builtins(2)), /--rules: .*classic/);
  assert.match(await refusal('--format', 'single', '--seats', 17, ...builtins(2)), /room for 16/);
  assert.match(await refusal('--seeding', '/dev/null', ...builtins(2)), /names nobody/);
  assert.match(await refusal('person:arrows', 'builtin:flood'), /is a person/);
  assert.match(await leagueFails(2, 'run', path('l.jsonl')), /l\.jsonl: cannot be opened/);
  assert.match(
    await leagueFails(2, 'new', path('no/l.jsonl'), '--game', 'nibbles', ...builtins(2)),
    /no\/l\.jsonl: cannot be written/,
  );

  await newSnakeLeague(path('l.jsonl'), 'hill', ...builtins(2));
  assert.match(await refusal(...builtins(2)), /exists already/);
  assert.match(
    await leagueFails(2, 'run', path('l.jsonl'), '--shard', '1/2'),
    /--shard and --out go together/,
  );
  assert.match(await leagueFails(2, 'replay', path('l.jsonl'), 1), /match 1 has no result/);
  assert.match(await leagueFails(2, 'void', path('l.jsonl'), 'final'), /MATCH: .*league matches/);
  assert.match(await leagueFails(2, 'retire', path('l.jsonl'), 'flod'), /Did you mean "flood"/);
  assert.match(
    await leagueFails(2, 'url', path('l.jsonl'), 'flood', 'http://127.0.0.1:1/'),
    /not an HTTP bot/,
  );
});
