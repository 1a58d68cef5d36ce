// The League screen loses nothing, and each act of the host does what it says.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { fakeBot, isProbe, misbehaviours, playClockwise } from '../support/bots.mjs';
import {
  league,
  linesOf,
  newSnakeLeague,
  quickDarwin,
  spendthrift,
  startSnakes,
} from '../support/league.mjs';
import {
  atRest,
  builtinJournal,
  exportJournal,
  importJournal,
  leagueWhere,
  openLeague,
  teamsAreTicked,
} from '../support/league_page.mjs';
import { configure } from '../support/nibbles_page.mjs';
import { launchBrowser, openPage, pageOnDisk, site } from '../support/page.mjs';
import { freePort, palestraJson, scratch } from '../support/programs.mjs';

const browser = await launchBrowser();
after(() => browser.close());

async function withdraw(page, entrant, warning = 'It plays no more matches') {
  await page.click(`entrant-${entrant}`);
  await page.click('league.retire');
  await page.shows(warning);
  await page.click('league.retire-confirm');
  await page.until(({ controls, state }) => !controls['league.retire-confirm'] && state.league.settled);
}

test('a show that is left or reloaded goes on where it was, to the final, under the numbers of the tables', async (t) => {
  const page = await openLeague(t, browser);
  const journal = await builtinJournal(t, 'cup', 9);
  await league('run', journal, '--max-matches', 10);
  await importJournal(page, journal);
  const onScreen = async () => (await page.until(({ state }) => state.show?.match && state.show)).match;
  const shown = [];
  await page.press('s');
  await page.press('-');
  for (;;) {
    const { phase, match } = await page.until(
      ({ state }) => (state.show.match || state.show.phase === 'podium') && state.show,
    );
    if (phase === 'podium') break;
    shown.push(match);
    await page.shows(`Match ${match} · `);
    // Play has run ahead of the screen by now, so that a result could be skipped.
    await leagueWhere(
      page,
      ({ matches, finished, settled }) => settled && (finished || matches > 10 + shown.length),
    );
    if (shown.length === 1) {
      await page.press('Escape');
      await page.press('s');
    } else {
      await page.reload();
      await page.click('offer/league.resume');
    }
    assert.equal(await onScreen(), match);
    await page.until(async ({ state }) => state.show.match !== match || (await page.press('n')));
  }
  await page.click('league.leave-show');
  const played = linesOf(await exportJournal(t, page)).flatMap(({ type, match }) =>
    type === 'match' ? [match] : [],
  );
  assert.deepEqual(shown, played.slice(10));
  assert.ok(shown.at(-1) > played.length, 'the byes have numbers');
});

test('withdrawing and voiding say what they will do, and a show of nobody says so', async (t) => {
  const page = await openLeague(t, browser);
  const journal = await builtinJournal(t, 'round-robin', 3);
  await league('run', journal);
  const { table } = await importJournal(page, journal);
  const last = table.at(-1);
  const entrant = linesOf(journal)
    .filter(({ type }) => type === 'enter')
    .findIndex(({ name }) => name === last.name);
  await withdraw(page, entrant, `so the others lose ${String(2 - last.points).replace('.5', '½')} in all`);
  await page.shows('Points won against an entrant that has withdrawn do not count');

  await page.click('league.view/cross');
  await page.click(`cell-${entrant}-${(entrant + 1) % 3}`);
  await page.click('league.void');
  await page.shows(`${last.name} has withdrawn, so this match cannot be played again`);
  await page.click('league.back');
  await page.click('league.view/standings');
  for (const other of [1, 2]) await withdraw(page, (entrant + other) % 3);
  await page.press('s');
  await page.shows('Everybody has withdrawn');
});

for (const format of ['round-robin', 'cup', 'ladder']) {
  test(`a ${format} that everybody left before play has a podium with nobody on it`, async (t) => {
    const journal = await builtinJournal(t, format, 3);
    for (const { type, name } of linesOf(journal))
      if (type === 'enter') await league('retire', journal, name);
    const page = await openLeague(t, browser);
    await importJournal(page, journal);
    await page.press('s');
    await page.shows('Everybody has withdrawn');
  });
}

test('the form outlives a reload with its files, and can be cleared and had back', async (t) => {
  const page = await openLeague(t, browser);
  const files = Object.fromEntries([1, 2, 3, 4].map((n) => [`${n}.txt`, spendthrift(n)]));
  await page.click('league.game/darwin');
  await page.upload('league.add-dna', files);
  for (const id of ['2/enter', '4/league.seed-higher', 'league.format/swiss']) await page.click(id);
  await page.type('league.title', 'Kept');
  await page.type('darwin.field.wins', 1);
  await page.upload('league.add-dna', { '1.txt': spendthrift(9) });
  const form = async () => {
    const { controls } = await page.until((frame) => frame.controls['4/enter'] && frame);
    return Object.entries(controls).flatMap(([id, { value }]) =>
      /^(notice|app)/.test(id) ? [] : [`${id}=${value}`],
    );
  };
  const before = await form();
  await page.type('darwin.field.max_cycles', 10);
  await page.reload();
  const withCycles = before.map((line) => line.replace(/max_cycles=.*/, 'max_cycles=10'));
  assert.deepEqual(await form(), withCycles);

  await page.click('league.reset');
  assert.equal((await page.frame()).controls['4/enter'], undefined);
  await page.click('app.undo');
  assert.deepEqual(await form(), withCycles);
  await page.click('league.start');
  await atRest(page);
  await page.shows(/^Byes$/);
  const entrants = linesOf(await exportJournal(t, page)).filter(({ type }) => type === 'enter');
  assert.deepEqual(
    entrants.map(({ dna }) => dna),
    [9, 4, 3].map(spendthrift),
  );
});

test('a journal that comes back from the CLI continues its league', async (t) => {
  const page = await openLeague(t, browser);
  const journal = await builtinJournal(t, 'ladder', 4);
  await importJournal(page, journal);
  await league('run', journal);
  await page.click('league.tab/manage');
  await page.click('league.close');
  await importJournal(page, journal);
  await page.shows('has taken the rest from the file');
  await atRest(page);
  assert.equal(readFileSync(await exportJournal(t, page), 'utf8'), readFileSync(journal, 'utf8'));
  await page.click('league.close');
  await page.shows('Saved (1)');
});

test("a new URL shows everywhere, and another entrant's is taken only on purpose", async (t) => {
  const { bots, endpoints } = await startSnakes(t, 3);
  bots[0].stop();
  const page = await openLeague(t, browser, endpoints);
  await teamsAreTicked(page);
  await page.click('league.start');
  await page.control('down-0/league.new-url');
  await page.type('down-0/league.new-url', bots[1].url);
  await page.shows('That is the address of Bo');
  await page.press('s');
  const elsewhere = `http://127.0.0.1:${await freePort()}/nextMove`;
  await page.type('down-0/league.new-url', elsewhere);
  await leagueWhere(page, ({ settled }) => settled);
  await page.press('Escape');
  await page.until(({ controls }) => controls['down-0/league.new-url']?.value === elsewhere);
});

test("a bot's faults show in the table and with its matches", async (t) => {
  const bot = await fakeBot(t, (...call) =>
    (isProbe(call[0]) ? playClockwise : misbehaviours.html.play)(...call),
  );
  const page = await openLeague(t, browser, { endpoints: [{ name: 'Wrong', url: bot.url }] });
  await page.shows('Ready');
  await page.type('rules.width', 6);
  await page.type('rules.timeout_ms', 60_000);
  await page.click('league.start');
  await atRest(page);
  await page.shows(/^Faults$/);
  await page.click('entrant-0');
  await page.shows('Games with a fault (a bad answer: 12)');
  await page.click('league.view/cross');
  await page.click('cell-0-1');
  await page.shows('Faults of Wrong (a bad answer: 4)');
});

test('on plain http the page says what the browser withholds', async (t) => {
  // The browser is handed the page, and asks no server for it.
  const page = await openPage(t, browser, pageOnDisk);
  const endpoints = [{ url: `http://127.0.0.1:${await freePort()}/nextMove` }];
  await page.raw.route('http://palestra.test/**', (route) =>
    route.fulfill(
      route.request().url().endsWith('.json') ? { json: { endpoints } } : { path: join(site, 'index.html') },
    ),
  );
  await page.goto('http://palestra.test/');
  await page.shows('Chrome may silently block calls to local bots');
  await page.click('screen/league');
  await page.click('league.start-show');
  await page.shows('cannot keep the screen on');
  await page.press('Escape');
  await page.click('league.tab/manage');
  await page.shows('may delete them when the disk runs low');
});

test('a comparison against a field gives the figures of the CLI, and its losses can be watched', async (t) => {
  const page = await openLeague(t, browser);
  await page.click('screen/nibbles');
  await configure(page, { width: 8, height: 8, seed: 5 });
  for (const id of ['tab/kit', 'kit.tool/compare', 'compare.sequential', 'compare.field'])
    await page.click(id);
  await page.choose('kit.bot', 'builtin:random');
  await page.choose('kit.rival', 'builtin:flood');
  await page.type('compare.games', 20);
  await page.click('compare.run');
  const { games, elo } = await page.until(({ state }) => state.compare?.running === false && state.compare);
  const players = ['builtin:random', 'builtin:flood', '--against', 'builtin:clockwise'];
  const inCli = await palestraJson('compare', ...players, '--size', '8x8', '--seed', 5, '--games', 20);
  assert.deepEqual([games, elo], [inCli.games, inCli.elo]);

  await page.click('compare.watch');
  await page.shows(`${Math.round(elo)} Elo`);
  await page.click('loss-0');
  const [{ match, game }] = inCli.losses;
  await page.shows(`Match ${match} · `);
  await page.shows(new RegExp(`^Game ${game} of 2 · `));
});

test("the CLI's comparison of DNA opens, and its second game is shown with the seats swapped", async (t) => {
  const { path, write } = scratch(t);
  const files = [20, 160].map((thrust) => write(`t${thrust}.txt`, spendthrift(thrust)));
  await palestraJson('compare', ...files, '--games', 2, '--settings', quickDarwin, '--save', path('c.jsonl'));
  const page = await openLeague(t, browser);
  await importJournal(page, path('c.jsonl'));
  await page.shows('Won 2, drew 0, lost 0');
  await page.click('league.latest/match-1');
  await page.click('part-2');
  await page.shows(/^Round 2 · t20 is left alone/);
  assert.ok(!(await page.frame()).texts.some((text) => text.includes('differently')));
});

test('a round-robin can seat four a match and rate by games, as the CLI does', async (t) => {
  const page = await openLeague(t, browser, {
    endpoints: [...'abcde'].map((name) => ({ name, url: 'builtin:random' })),
  });
  await page.shows('Entrants: 5');
  await page.type('league.seats', 4);
  await page.choose('league.rate-by', 'games');
  await page.click('league.start');
  const { table } = await atRest(page);
  const journal = await exportJournal(t, page);
  assert.equal(linesOf(journal).at(-1).entrants.length, 4);
  assert.deepEqual(table, (await palestraJson('league', 'standings', journal)).table);
});

test('a long name can be read in full, an error leaves the podium, and the report fits a laptop', async (t) => {
  const { path, write } = scratch(t);
  const names = [...'ABC'].map((letter) => `${'The team with a very long name '.repeat(2)}${letter}`);
  await newSnakeLeague(
    path('l.jsonl'),
    'swiss',
    write('endpoints.json', { endpoints: names.map((name) => ({ name, url: 'builtin:random' })) }),
  );
  await league('run', path('l.jsonl'));
  const page = await openLeague(t, browser);
  await importJournal(page, path('l.jsonl'));
  const copies = ({ texts }) => texts.filter((text) => text === names[0]).length;
  const row = await page.control('entrant-0');
  const before = copies(await page.frame());
  await page.raw.mouse.move(row.x + 100, row.y + row.height / 2);
  await page.until((frame) => copies(frame) === before + 1, 'a tip');

  await page.drop(write('bad.json', '{'));
  await page.control('notice/0/control.close');
  await page.press('s');
  await page.raw.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 20_000;
  });
  assert.equal((await page.frame()).controls['notice/0/control.close'], undefined);

  await page.raw.setViewportSize({ width: 1280, height: 720 });
  await page.raw.goto('about:blank');
  await page.raw.setContent(await league('report', path('l.jsonl')));
  const overflows = await page.raw.$$eval('section', (all) =>
    all.map((each) => each.scrollWidth - each.clientWidth),
  );
  assert.deepEqual(new Set(overflows), new Set([0]));
});

test('a command in a list of players or in a journal is named, and never run', async (t) => {
  const { path, write } = scratch(t);
  const command = `run:touch ${path('ran')}`;
  const endpoints = { endpoints: [{ name: 'Stranger', url: command }, { url: 'builtin:flood' }] };
  const page = await openLeague(t, browser, endpoints);
  await page.click('screen/nibbles');
  await page.shows('A page cannot start a program');
  await configure(page, { width: 6, height: 6, pace: 1 });
  await page.click('snakes.start');
  await page.click('lineup.anyway');
  await page.until(({ state }) => state.nibbles.over);

  await page.click('screen/league');
  await newSnakeLeague(path('l.jsonl'), 'round-robin', write('endpoints.json', endpoints), '--allow-run');
  await importJournal(page, path('l.jsonl'));
  await page.click('league.play');
  await page.control('down-0/league.new-url');
  await page.shows('A page cannot start a program');
  assert.ok(!existsSync(path('ran')));
});

test('Manage lists every act of the host, however many', async (t) => {
  const journal = await builtinJournal(t, 'round-robin', 60);
  const names = linesOf(journal).flatMap(({ type, name }) => (type === 'enter' ? [name] : []));
  for (const name of names.slice(0, 55)) await league('retire', journal, name);
  const page = await openLeague(t, browser);
  await importJournal(page, journal);
  await page.click('league.tab/manage');
  const acts = new Set();
  await page.raw.mouse.move(850, 500);
  await page.until(async ({ texts }) => {
    for (const text of texts) if (text.endsWith(' withdrew')) acts.add(text);
    await page.raw.mouse.wheel(0, 500);
    return acts.size >= 55;
  });
});
