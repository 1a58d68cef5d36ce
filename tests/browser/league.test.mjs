// The League screen, as a host uses it.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import {
  league,
  leagueJson,
  linesOf,
  quickDarwin,
  resealed,
  spendthrift,
  startSnake,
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
import { launchBrowser, openPage, Page, pageOnDisk } from '../support/page.mjs';
import { root, scratch, until } from '../support/programs.mjs';

const browser = await launchBrowser();
after(() => browser.close());

async function darwinJournal(t, format, ...options) {
  const { path, write } = scratch(t);
  const files = [160, 20, 80, 40].map((thrust) => write(`t${thrust}.txt`, spendthrift(thrust)));
  await league('new', path('l.jsonl'), '--game', 'darwin', '--format', format, ...options, ...files);
  return path('l.jsonl');
}

test('a cup of HTTP bots outlives a dead bot and a reload, reaches the podium, and agrees with the CLI', async (t) => {
  const { bots, endpoints } = await startSnakes(t, 6);
  const page = await openLeague(t, browser, endpoints);
  await page.shows('Entrants: 6');
  await page.click('league.format/cup');
  await page.type('league.title', 'Friday Cup');
  await page.type('rules.games', 2);
  await page.type('rules.timeout_ms', 60_000);
  await page.shows('10 matches');

  // Flo, the best, dies in her second match.
  bots[5].before = ({ ticks }) =>
    ticks === 2 && bots[5].requests.filter((snake) => snake.ticks === 2).length > 2 && bots[5].stop();
  await page.click('league.start');
  await page.shows('Nothing listening');
  const held = await leagueWhere(page, ({ matches, settled }) => matches === 5 && settled);
  assert.deepEqual(held.down, [5]);
  assert.match(await page.spoken(), /Flo is down/);

  await page.reload();
  await page.shows('5 of 10 matches');
  await page.click('offer/league.resume');
  assert.deepEqual((await leagueWhere(page, () => true)).table, held.table);

  await page.click('league.show');
  await page.type('down-5/league.new-url', (await startSnake(t, 7)).url);
  await page.until(({ state }) => state.show?.phase === 'match');
  await page.press('p');
  await page.until(({ state }) => state.show.paused);
  await page.press('p');
  await page.click('league.skip');
  await until(async () => /Group B: .*Flo 2.*\. Flo wins/.test(await page.spoken()), 'the result');
  await page.until(
    async ({ state }) => state.show.phase === 'podium' || (await page.press('n')),
    'the podium',
  );
  await page.shows('Flo is the champion');
  await page.click('league.leave-show');

  const shown = await atRest(page);
  assert.deepEqual(
    shown.table.slice(0, 3).map(({ name }) => name),
    ['Flo', 'Ed', 'Di'],
  );
  const journal = await exportJournal(t, page);
  const standings = await leagueJson('standings', journal);
  assert.deepEqual([standings.finished, standings.matches, standings.table], [true, 10, shown.table]);
  assert.deepEqual(
    linesOf(journal)
      .filter(({ type }) => type === 'url')
      .map(({ entrant }) => entrant),
    [6],
  );
  const csv = await page.download('league.export-standings');
  assert.equal(csv.name, 'friday-cup-standings.csv');
  assert.equal(csv.bytes.toString(), `\ufeff${await league('standings', journal, '--csv')}`);
  assert.equal(
    (await page.download('league.export-report')).bytes.toString(),
    await league('report', journal),
  );

  // A result can be watched when its bots are gone.
  for (const bot of bots) bot.stop();
  await page.click('league.view/bracket');
  await page.click('match-10');
  await page.shows('Match 10 · Final');
  await page.shows(/^Game 1 of 2 · Ed /);
});

test('opened from disk, the first click plays a league, and a match can be voided', async (t) => {
  const page = await openPage(t, browser, `${pageOnDisk}#league`);
  await page.type('rules.width', 6);
  await page.type('rules.height', 6);
  await page.click('league.start');
  const { table, matches } = await atRest(page);
  assert.ok(matches >= 3);

  await page.click('league.view/cross');
  await page.click('cell-0-1');
  await page.click('league.void');
  await page.type('league.reason', 'wrong build');
  await page.click('league.void-confirm');
  await page.shows(`${matches - 1} of ${matches} matches`);
  await page.press('p');
  assert.deepEqual((await atRest(page)).table, table);
  await page.click('league.tab/manage');
  await page.shows(/was voided \(wrong build\)/);
});

test("the page carries on the CLI's Darwin journal, with no frames drawn, to the CLI's very results", async (t) => {
  const journal = await darwinJournal(t, 'ladder', '--settings', quickDarwin);
  await league('run', journal, '--max-matches', 2);
  const page = await openLeague(t, browser);
  assert.equal((await importJournal(page, journal)).matches, 2);

  // A hidden tab gets no frames.
  await page.raw.evaluate(() => {
    const draw = window.requestAnimationFrame;
    const held = [];
    window.requestAnimationFrame = (callback) => held.push(callback);
    window.showTab = () => held.forEach((window.requestAnimationFrame = draw).bind(window));
  });
  await page.raw.keyboard.press('p');
  await until(async () => /t20 is the champion/.test(await page.spoken()), 'the league to end');
  await page.raw.evaluate(() => window.showTab());

  await page.click('league.latest/match-1');
  await page.shows(/^Round 2 · t20 is left alone/);
  assert.ok(!(await page.frame()).texts.some((text) => text.includes('differently')));
  await page.click('league.look-closer');
  await page.until(({ state }) => state.screen === 'darwin');
  await page.shows(/^Round 2 · cycle/);
  await page.click('screen/league');
  await page.click('league.back');

  await page.click('league.tab/manage');
  await page.upload('league.add-dna', { 't5.txt': spendthrift(5) });
  await page.shows('t5 entered');
  await page.press('p');
  await atRest(page);
  await league('add', journal, scratch(t).write('t5.txt', spendthrift(5)));
  await league('run', journal);
  const results = (file) =>
    linesOf(file)
      .filter(({ type }) => type === 'match')
      .sort((a, b) => a.match - b.match);
  assert.deepEqual(results(await exportJournal(t, page)), results(journal));
});

test('a league that another engine began opens with a warning', async (t) => {
  const stored = readFileSync(join(root, 'tests/stored/darwin-journal-v1.jsonl'), 'utf8');
  const page = await openPage(t, browser, `${pageOnDisk}#league`);
  await importJournal(
    page,
    scratch(t).write('l.jsonl', resealed(stored.replaceAll('"engine":1', '"engine":7'))),
  );
  await page.shows(/version 7 of the engine.*version 1 plays the rest/);
});

test('a built-in that the host has entered is listed once', async (t) => {
  const page = await openLeague(t, browser, { endpoints: [{ name: 'champion', url: 'builtin:champion' }] });
  const { texts } = await page.until((frame) => frame.controls['champion/enter']?.value === 'on' && frame);
  assert.equal(texts.filter((text) => text === 'champion').length, 1);
});

test('a folder of DNA is entered without its bad files, which are named', async (t) => {
  const { folder, path, write } = scratch(t);
  mkdirSync(path('old'));
  ['a.txt', 'b.txt', 'old/c.txt'].forEach((name, i) => write(name, spendthrift(10 + i)));
  write('old/copy.txt', spendthrift(10));
  write('notes.md', 'Not DNA.');
  mkdirSync(path('.trash'));
  write('.trash/d.txt', spendthrift(20));
  const page = await openLeague(t, browser);
  await page.click('league.game/darwin');
  const [chooser] = await Promise.all([
    page.raw.waitForEvent('filechooser'),
    page.click('league.add-folder'),
  ]);
  await chooser.setFiles(folder);
  await page.shows('Files left out: 1');
  await page.shows(/copy\.txt: it is the same DNA as/);
  await page.shows('Entrants: 3');
});

test('a bot that was changed meanwhile enters as it now is', async (t) => {
  const page = await openPage(t, browser, `${pageOnDisk}#darwin`);
  const { write } = scratch(t);
  await page.control('darwin.add-files');
  await page.drop(write('a.txt', spendthrift(10)), write('b.txt', spendthrift(11)));
  await page.control('a/darwin.delete');
  for (const id of [
    'screen/league',
    'league.game/darwin',
    'league.game/nibbles',
    'screen/darwin',
    'a/darwin.delete',
  ])
    await page.click(id);
  await page.drop(write('a.txt', spendthrift(12)));
  await page.control('a/darwin.delete');
  for (const id of ['screen/league', 'league.game/darwin', 'league.start']) await page.click(id);
  await atRest(page);
  const { dna } = linesOf(await exportJournal(t, page)).find(({ name }) => name === 'a');
  assert.equal(dna, spendthrift(12));
});

test('a bot that is down before play holds the league until the host chooses', async (t) => {
  const { bots, endpoints } = await startSnakes(t, 3);
  bots[0].stop();
  const page = await openLeague(t, browser, endpoints);
  await teamsAreTicked(page);
  await page.type('rules.timeout_ms', 60_000);
  await page.click('league.start');
  await page.shows('Some bots are down');
  assert.equal((await page.frame()).state.league.matches, 0);
  await page.click('down-0/league.on-down/forfeit');
  const { name, lost } = (await atRest(page)).table[2];
  assert.deepEqual([name, lost], ['Ana', 2]);
});

test('a bot on a port that browsers bar is told from one that is off', async (t) => {
  const { endpoints } = await startSnakes(t, 3);
  endpoints.endpoints[0].url = 'http://localhost:6000/nextMove';
  const page = await openLeague(t, browser, endpoints, { relay: false });
  await page.shows('Blocked by the browser');
  await teamsAreTicked(page);
  await page.type('rules.timeout_ms', 60_000);
  await page.click('league.start');
  await page.shows('Some bots are down');
  await page.shows('Browsers never connect to port 6000');
});

test("the next season keeps the last one's rounds and rules", async (t) => {
  const rules = ['--rules', 'plain', '--settings', JSON.stringify({ founders: 2, wins: 1, max_cycles: 10 })];
  const journal = await darwinJournal(t, 'swiss', '--rounds', 1, ...rules);
  await league('run', journal);
  const page = await openLeague(t, browser);
  await importJournal(page, journal);
  await page.click('league.next-season');
  await page.shows('Bare rules, for trying the engine.');
  await page.click('league.start');
  assert.equal((await atRest(page)).matches, 2);
  const [last, next] = [journal, await exportJournal(t, page)].map((file) => linesOf(file)[0]);
  assert.deepEqual([next.schedule, next.rules], [last.schedule, last.rules]);
});

test('a second tab can only look, with Web Locks or without', async (t) => {
  const page = await openLeague(t, browser);
  await importJournal(page, await builtinJournal(t, 'swiss', 4));
  const openAgain = async (script) => {
    const tab = new Page(await page.raw.context().newPage());
    if (script) await tab.raw.addInitScript(script);
    await tab.goto(page.raw.url());
    await tab.click('offer/league.resume');
    return tab;
  };
  const locked = await openAgain();
  await locked.shows('Another tab has this league');
  assert.equal((await locked.frame()).controls['league.play'].enabled, false);
  await locked.raw.close();

  const lockless = await openAgain(() => delete Navigator.prototype.locks);
  await leagueWhere(lockless, () => true);
  await page.click('league.play');
  const { table } = await atRest(page);
  await lockless.click('league.play');
  await lockless.shows('Another tab has this league');
  await lockless.raw.close();
  await page.reload();
  await page.click('lobby/saved');
  await page.click('0/league.open');
  assert.deepEqual((await atRest(page)).table, table);
});

test('when storage is full the league pauses, warns, and loses nothing', async (t) => {
  const page = await openLeague(t, browser);
  await importJournal(page, await builtinJournal(t, 'hill', 5));
  await page.raw.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    window.makeRoom = () => void (IDBObjectStore.prototype.add = add);
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('no room', 'QuotaExceededError');
    };
  });
  await page.click('league.play');
  await page.shows('storage is full or denied');
  assert.equal((await leagueWhere(page, ({ running }) => !running)).matches, 1);
  await page.click('league.play');
  const { table } = await atRest(page);

  await page.raw.evaluate(() => window.makeRoom());
  await page.click('league.save-again');
  await page.until(({ controls, state }) => !controls['league.save-again'] && state.league.settled);
  await page.reload();
  await page.click('lobby/saved');
  await page.click('0/league.open');
  assert.deepEqual((await atRest(page)).table, table);
});

test('700 entrants can be searched, and a damaged journal is refused by its line', async (t) => {
  const journal = await builtinJournal(t, 'swiss', 700);
  const page = await openLeague(t, browser);
  await page.click('lobby/saved');
  await page.upload('league.import', {
    'bad.jsonl': readFileSync(journal, 'utf8').replace('"flood"', '"fludd"'),
  });
  await page.shows('bad.jsonl: line 3: it is damaged');
  await page.upload('league.import', { 'later.jsonl': '{"format":"palestra-league","version":2}\n' });
  await page.shows('palestra-league version 2');
  await importJournal(page, journal);
  await page.type('league.search', 'CLOCKWISE (175)');
  await page.click('entrant-699');
  await page.click('league.retire');
  await page.click('league.retire-confirm');
  await page.shows('withdrawn');
});
