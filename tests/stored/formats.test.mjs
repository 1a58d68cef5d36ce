// The files beside this one were written by the first release, and must never be written again.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { league, leagueJson, linesOf, resealed, resultsIn } from '../support/league.mjs';
import { palestra, palestraJson, root, scratch } from '../support/programs.mjs';

const stored = (name) => join(root, 'tests/stored', name);
const textOf = (name) => readFileSync(stored(name), 'utf8');
const copyOf = (files, name) => files.write(name, textOf(name));
const scores = ({ table }) =>
  table.map(({ name, played, points }) => `${name} ${points}/${played}`).join(', ');

test('endpoints.json gives every field of every player', async (t) => {
  const journal = scratch(t).path('l.jsonl');
  await league('new', journal, '--game', 'nibbles', stored('endpoints-v1.json'));
  const fields = ({ name, description, color, url, stateless = false }) => [
    name,
    description,
    color,
    url,
    stateless,
  ];
  assert.deepEqual(
    linesOf(journal).slice(1).map(fields),
    JSON.parse(textOf('endpoints-v1.json')).endpoints.map(fields),
  );
});

test('a Nibbles replay verifies, with its fault', async () => {
  const game = await palestraJson('replay', 'verify', stored('nibbles-replay-v1.json'));
  assert.deepEqual([game.turns, game.causes], [13, { 1: 'bad-answer', 2: 'head-on', 3: 'head-on' }]);
  assert.equal(game.losses[0].detail, 'HTTP 500: out of ideas');
});

test('a Darwin replay verifies, cycle by cycle', async () => {
  const { ok, names, winner } = await palestraJson('replay', 'verify', stored('darwin-replay-v1.json'));
  assert.deepEqual([ok, names[winner]], [true, 'defender']);
});

test('a Nibbles journal gives its table, acts and games, takes its part, and plays on', async (t) => {
  const journal = copyOf(scratch(t), 'nibbles-journal-v1.jsonl');
  assert.equal(
    scores(await leagueJson('standings', journal)),
    'Flood 0.5/1, clockwise 0.5/2, Chance 0/1, Latecomer 0/0, Ñandú 👾 0.5/2',
  );
  const { acts } = await leagueJson('acts', journal);
  assert.deepEqual(
    acts.map(({ type }) => type),
    ['url', 'void', 'retire', 'enter'],
  );
  assert.equal((await leagueJson('merge', journal, stored('nibbles-part-v1.jsonl'))).merged, 2);
  for (const { match, record } of resultsIn(journal).filter(({ match }) => match !== 2)) {
    const { replays } = await leagueJson('replay', journal, match);
    assert.deepEqual(
      replays.map(({ result }) => 2 * result.turns),
      record.games.map(({ moves }) => moves.length),
    );
  }
  const { finished, played } = await leagueJson('run', journal);
  assert.deepEqual([finished, played], [true, 3]);
});

test('a Darwin journal gives its table, each match plays again to the same hashes, and it plays on', async (t) => {
  const journal = copyOf(scratch(t), 'darwin-journal-v1.jsonl');
  assert.equal(
    scores(await leagueJson('standings', journal)),
    'defender 2/2, hunter 1/2, searcher 0/1, ambusher 0/1',
  );
  const hashes = ({ rounds }) => rounds.map(({ hash }) => hash);
  for (const { match, record } of resultsIn(journal)) {
    assert.deepEqual(hashes((await leagueJson('replay', journal, match)).replays[0]), hashes(record));
  }
  const { status, stdout, stderr } = await palestra('league', 'run', journal, '--json');
  assert.deepEqual([status, stderr, JSON.parse(stdout).finished], [0, '', true]);
});

const journalCommands = [
  ...['run', 'standings', 'status', 'matches', 'acts', 'report'].map((name) => `league ${name} FILE`),
  'league run FILE --shard 1/1 --out NEW',
  'league merge FILE PART',
  'league add FILE builtin:flood',
  'league replay FILE 1',
  'league retire FILE Flood',
  'league url FILE Flood localhost:1',
  'league void FILE 1',
  'league new NEW --game nibbles builtin:flood builtin:random --seeding FILE',
];
const commandsThatOpen = {
  'endpoints-v1.json': [
    'nibbles --endpoints FILE',
    'league new NEW --game nibbles FILE',
    'league add JOURNAL FILE',
  ],
  'nibbles-replay-v1.json': ['replay verify FILE', 'replay request FILE --turn 1 --player 1'],
  'darwin-replay-v1.json': ['replay verify FILE'],
  'nibbles-journal-v1.jsonl': journalCommands,
  'darwin-journal-v1.jsonl': journalCommands.slice(0, 1),
  'nibbles-part-v1.jsonl': ['league merge JOURNAL FILE', 'league run JOURNAL --shard 1/2 --out FILE'],
};

for (const [name, commands] of Object.entries(commandsThatOpen)) {
  test(`a newer ${name.replace('-v1', '')} is refused by name, and left as it is`, async (t) => {
    const files = scratch(t);
    // If it were taken, no bot of its own could be called. A writer would cut a journal's torn end off.
    const changed = textOf(name)
      .replace(/("version": ?)1/, '$12')
      .replace('http://localhost:9091/nextMove', 'builtin:random');
    const newer = name.endsWith('.jsonl') ? `${resealed(changed)}{"type":` : changed;
    const [, format] = newer.match(/"format": ?"([^"]+)"/);
    const paths = {
      FILE: files.write('newer.json', newer),
      JOURNAL: copyOf(files, 'nibbles-journal-v1.jsonl'),
      PART: stored('nibbles-part-v1.jsonl'),
      NEW: files.path('new.jsonl'),
    };
    for (const command of commands) {
      const { status, stdout, stderr } = await palestra(
        ...command.split(' ').map((word) => paths[word] ?? word),
      );
      assert.deepEqual([status, stdout], [2, ''], command);
      assert.match(
        stderr,
        new RegExp(`newer.json: .*${format} version 2.*up to version 1. Upgrade`),
        command,
      );
    }
    assert.equal(readFileSync(paths.FILE, 'utf8'), newer);
    assert.equal(readFileSync(paths.JOURNAL, 'utf8'), textOf('nibbles-journal-v1.jsonl'));
    assert.equal(readdirSync(files.folder).length, 2);
  });
}

test("another engine's replay verifies if it plays the same, and otherwise names both versions", async (t) => {
  const { write } = scratch(t);
  const replay = { ...JSON.parse(textOf('darwin-replay-v1.json')), engine: 7 };
  assert.equal((await palestraJson('replay', 'verify', write('same.json', replay))).ok, true);
  // A change of price stands in for a change of the rules.
  replay.settings.age = 1;
  const { status, stderr } = await palestra('replay', 'verify', write('other.json', replay));
  assert.equal(status, 1);
  assert.match(stderr, /round 1, cycle 2: the world differs.*version 7 of the engine, and this is version 1/);
});

test("another engine's league keeps its results, and plays on with a warning", async (t) => {
  const files = scratch(t);
  const before = resealed(
    textOf('darwin-journal-v1.jsonl').replaceAll('"engine":1', '"engine":7').replace('"age":0.01', '"age":1'),
  );
  const journal = files.write('l.jsonl', before);
  assert.match(scores(await leagueJson('standings', journal)), /^defender 2\/2, hunter 1\/2/);
  assert.match(await league('replay', journal, 1), /Round 1: hunter wins/);
  const saving = await palestra('league', 'replay', journal, 1, '--out', files.path('r.json'));
  assert.equal(saving.status, 2);
  assert.match(saving.stderr, /round 1 does not play as it did. Version 7 of the engine played it/);

  const { status, stderr } = await palestra('league', 'run', journal);
  assert.equal(status, 0);
  assert.match(stderr, /version 7 of the engine.*results stand.*version 1 plays the rest/);
  assert.ok(readFileSync(journal, 'utf8').startsWith(before));
  assert.equal(resultsIn(journal).at(-1).record.engine, 1);
});

test('a last line that was cut short is named by readers too, and one that was edited is never dropped', async (t) => {
  const files = scratch(t);
  const whole = textOf('nibbles-journal-v1.jsonl');
  const torn = await palestra('league', 'standings', files.write('torn.jsonl', whole.slice(0, -20)));
  assert.equal(torn.status, 0);
  assert.match(torn.stderr, /torn.jsonl: line 13 was cut short/);
  const part = files.write('part.jsonl', textOf('nibbles-part-v1.jsonl').slice(0, -20));
  const merging = await palestra('league', 'merge', files.write('l.jsonl', whole), part);
  assert.match(merging.stderr, /part.jsonl: line 3 was cut short/);

  const edited = whole.replace(/\}\n$/, ',}\n');
  const { status, stderr } = await palestra('league', 'run', files.write('edited.jsonl', edited));
  assert.equal(status, 2);
  assert.match(stderr, /line 13: it is damaged/);
  assert.equal(readFileSync(files.path('edited.jsonl'), 'utf8'), edited);
});
