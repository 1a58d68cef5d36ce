// The Darwin screen, as an author uses it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import {
  darwinState,
  goUnlimited,
  noticesGone,
  openDarwin,
  reloadLibrary,
  seekCycle,
} from '../support/darwin_page.mjs';
import { launchBrowser } from '../support/page.mjs';
import { palestra, palestraJson, root, scratch } from '../support/programs.mjs';

const browser = await launchBrowser();
after(() => browser.close());

const [hunter, searcher] = ['hunter', 'searcher'].map((name) => join(root, `web/bots/${name}.txt`));
const settings = { max_cycles: 300, wins: 2 };
const cliOptions = ['--seed', 7, '--settings', JSON.stringify(settings)];
const hashesOf = ({ rounds }) => rounds.map(({ hash }) => hash);

test('a bot is dropped in, edited, tried, played, inspected and kept', async (t) => {
  const folder = scratch(t);
  const dna =
    "' Ñandú, el más rápido\r\ncond *.eye5 0 = start 40 .aimdx store stop\r\ncond *.robage 0 < start 9 .up store stop\r\n";
  const page = await openDarwin(t, browser, { seed: 7, ...settings });
  await page.drop(folder.write('nandu.txt', Buffer.from(dna, 'latin1')));
  await page.click('nandu/darwin.edit');
  const editor = page.raw.locator('.cm-content');
  await editor.getByText('Ñandú, el más rápido').waitFor();

  await editor.click();
  await page.raw.keyboard.press('Control+End');
  await page.raw.keyboard.insertText('cond *.eye5 40 > start -1 .shoot stor');
  await darwinState(page, ({ editor }) => editor.warnings > 0);
  await page.raw.locator('.cm-lintRange-warning', { hasText: 'stor' }).waitFor();
  await page.raw.keyboard.type('e stop');
  await darwinState(page, ({ editor }) => editor.warnings === 0);
  await page.raw.locator('.cm-lintRange-warning').first().waitFor({ state: 'detached' });

  await page.click('alga/darwin.run-trial');
  const { trials } = await darwinState(page, ({ trials }) => trials.alga);
  await page.click('tab/bots');
  const edited = folder.write('edited.txt', (await page.download('nandu/darwin.download')).bytes);
  assert.deepEqual(trials.alga, (await palestraJson('dna', 'try', edited, ...cliOptions)).alga);

  await page.click('nandu/darwin.plays');
  await page.click('mode/watch');
  await goUnlimited(page);
  await page.click('darwin.start');
  const { hashes } = await darwinState(page, ({ over }) => over);
  await page.shows('wins the match');
  const cli = await palestraJson('darwin', 'match', hunter, searcher, edited, ...cliOptions);
  assert.deepEqual(hashes, hashesOf(cli));

  await seekCycle(page, 50);
  await page.press('n');
  const { bot } = await darwinState(page, ({ bot, settled }) => bot && settled);
  await page.press('n');
  await darwinState(page, (state) => state.bot.serial !== bot.serial);
  await noticesGone(page);
  await page.raw.mouse.click(bot.x, bot.y);
  await darwinState(page, (state) => state.bot?.serial === bot.serial);
  assert.ok(bot.energy > 0 && Math.abs(bot.balance - bot.energy) < 0.01, JSON.stringify(bot));
  await page.click('tab/ledger');
  await page.choose('darwin.ledger-of', '2');
  await page.shows('DNA comparisons');
  await page.control('2/darwin.gene');
  await page.shows('never fires');

  await reloadLibrary(page);
  await page.click('mode/write');
  await editor.getByText('Ñandú').waitFor();
  assert.match(await editor.innerText(), /-1 \.shoot store stop/);
});

test("the CLI's replay opens, winds both ways, pauses on a gene or a cell, and saves the same", async (t) => {
  const folder = scratch(t);
  const path = folder.path('match.json');
  const walker = folder.write(
    'walker.txt',
    'cond start 5 .up store stop cond *.robage 60 = start 9 .aimdx store stop',
  );
  assert.equal(
    (await palestra('darwin', 'match', walker, walker, ...cliOptions, '--replay', path)).status,
    0,
  );
  const page = await openDarwin(t, browser);
  await page.drop(path);
  await darwinState(page, ({ cycle }) => cycle > 0);
  await page.press(',');
  await darwinState(page, ({ paused, settled }) => paused && settled);
  await page.type('darwin.go-round', 1);
  const early = await seekCycle(page, 40);
  assert.notDeepEqual((await seekCycle(page, 250)).species, early.species);
  assert.deepEqual((await seekCycle(page, 40)).species, early.species);

  await page.press('n');
  assert.deepEqual((await darwinState(page, ({ bot }) => bot)).bot.fired, [1]);
  await page.click('9/darwin.watch');
  await page.click('darwin.stop-cells');
  await page.click('darwin.start');
  await page.shows('Paused because .robage changed');
  assert.equal((await darwinState(page)).cycle, 41);
  await page.click('9/darwin.unwatch');

  await page.click('2/darwin.stop-gene');
  await page.click('darwin.start');
  await page.shows('Paused because gene 2 fired in walker');
  assert.deepEqual((await darwinState(page)).bot.fired, [1, 2]);
  await page.click('2/darwin.stop-gene');

  await page.click('tab/match');
  await goUnlimited(page);
  await page.click('darwin.start');
  await darwinState(page, ({ over }) => over);
  assert.deepEqual(JSON.parse((await page.download('darwin.save')).bytes), JSON.parse(readFileSync(path)));
  assert.doesNotMatch(await page.spoken(), /departs/);
});

test('the bot in the editor is compared with its rival', async (t) => {
  const page = await openDarwin(t, browser, { seed: 7, max_cycles: 20 });
  await page.click('mode/write');
  await page.click('tab/compare');
  await page.choose('darwin.rival', 'ambusher');
  await page.click('compare.sequential');
  await page.type('compare.games', 4);
  await page.click('compare.run');
  await page.until(({ texts }) =>
    texts.some(
      (text) =>
        /^Won (\d+), drew (\d+), lost (\d+)/
          .exec(text)
          ?.slice(1)
          .reduce((sum, count) => sum + Number(count), 0) === 4,
    ),
  );
  await page.until(({ state }) => !state.compare.running && !state.compare.stale);
  await page.raw.locator('.cm-content').fill('cond start 5 .up store stop');
  await page.shows('These figures are from before');
});

test('700 files load, a bad one is named, and a deletion can be undone', async (t) => {
  const folder = scratch(t);
  const files = Array.from({ length: 700 }, (_, i) =>
    folder.write(`bot${i}.txt`, `cond start ${i} .up store stop`),
  );
  const page = await openDarwin(t, browser);
  const own = (await darwinState(page)).bots;
  await page.control('darwin.add-files');
  await page.drop(folder.write('blank.txt', ''), ...files);
  await page.shows('blank.txt: it is empty');
  await darwinState(page, ({ bots }) => bots === own + 700);
  await reloadLibrary(page);

  await page.type('darwin.search', 'BOT699');
  await page.click('bot699/darwin.delete');
  await page.shows('No bot has such a name');
  await page.click('notice/0/control.undo');
  await page.click('bot699/darwin.copy');
  await page.click('bot699 2/darwin.edit');
  await page.type('darwin.name', 'Última');
  await reloadLibrary(page);
  await darwinState(page, ({ bots }) => bots === own + 701);
  await page.type('darwin.search', 'ltima');
  assert.equal(
    String((await page.download('Última/darwin.download')).bytes),
    'cond start 699 .up store stop',
  );
});

test("the editor shows the bot that has taken a deleted one's name", async (t) => {
  const { write } = scratch(t);
  const page = await openDarwin(t, browser);
  for (const thrust of [11, 22]) {
    await page.control('darwin.add-files');
    await page.drop(write('a.txt', `cond start ${thrust} .up store stop`));
    await page.click('a/darwin.edit');
    await page.raw.locator('.cm-content', { hasText: `${thrust} .up` }).waitFor();
    await page.click('mode/watch');
    await page.click('a/darwin.delete');
  }
  await page.drop(write('endpoints.json', { format: 'palestra-endpoints', version: 1, endpoints: [] }));
  await page.shows('palestra-darwin-replay');
});

test('the legend names the last kind of shot in the smallest window, in both languages', async (t) => {
  const page = await openDarwin(t, browser);
  await page.shows(/^sperm$/);
  await page.click('language/es');
  await page.shows(/^esperma$/);
});

test('two bots that take each other for family are compared against a field instead', async (t) => {
  const page = await openDarwin(t, browser, { seed: 7, max_cycles: 20 });
  await page.click('mode/write');
  await page.click('tab/compare');
  await page.choose('darwin.rival', 'searcher');
  await page.click('compare.sequential');
  await page.type('compare.games', 2);
  await page.click('compare.run');
  await page.shows(/hardly harm each other.*Play both against other bots/s);
  await page.click('compare.field');
  await page.click('compare.run');
  await page.shows(/^Against swarm: searcher/);
});
