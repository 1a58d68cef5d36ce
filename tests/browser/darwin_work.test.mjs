// An author's work on the Darwin screen is never lost, scattered, or shown as something else's.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { after, test } from 'node:test';

import { ownBot } from '../support/darwin.mjs';
import { darwinState, goUnlimited, openDarwin, seekCycle } from '../support/darwin_page.mjs';
import { launchBrowser, Page } from '../support/page.mjs';
import { palestra, palestraJson, scratch } from '../support/programs.mjs';

const browser = await launchBrowser();
after(() => browser.close());

const pushing = (thrust) => `cond start ${thrust} .up store stop`;
const editorHas = (page, hasText) => page.raw.locator('.cm-content', { hasText }).waitFor();
const stateIs = (page, key, wanted) => darwinState(page, (state) => String(state[key]) === String(wanted));

async function typeAtTop(page, text) {
  await page.raw.locator('.cm-content').click();
  await page.raw.keyboard.press('Control+Home');
  await page.raw.keyboard.insertText(text);
}

test('files update their bots, and deletions, renames and another tab keep ticks and text', async (t) => {
  const { write, path } = scratch(t);
  const page = await openDarwin(t, browser);
  mkdirSync(path('bots/old'), { recursive: true });
  for (const [name, text] of Object.entries({ 'a.txt': pushing(1), 'old/a.txt': pushing(2), 'a.png': 'x' }))
    write(`bots/${name}`, text);
  await page.type('darwin.search', 'zzz');
  await page.drop(path('bots'));
  await page.click('a/darwin.plays');
  await stateIs(page, 'own', ['a', 'a 2']);
  await page.drop(path('bots'));
  await page.shows('unchanged: 2');
  await page.drop(write('a.txt', pushing(3)));
  await page.shows('updated from their files: 1 (a)');
  assert.equal(String((await page.download('a/darwin.download')).bytes), pushing(3));

  const other = new Page(await page.raw.context().newPage());
  await other.goto(page.raw.url());
  await other.click('hunter/darwin.edit');
  await other.type('darwin.name', 'mine');
  await other.choose('darwin.rival', 'a');
  await page.raw.bringToFront();
  await stateIs(page, 'ticked', ['mine', 'searcher', 'a']);
  await page.click('a/darwin.delete');
  await stateIs(page, 'ticked', ['mine', 'searcher']);
  await page.press('Control+z');
  assert.equal((await stateIs(page, 'ticked', ['mine', 'searcher', 'a'])).rival, 'a');

  await page.click('a/darwin.edit');
  await typeAtTop(page, "' slip\n");
  await page.click('tab/bots');
  for (const id of ['darwin.new', 'a 2/darwin.edit', 'darwin.new', 'a/darwin.edit']) await page.click(id);
  await editorHas(page, 'slip');
  await page.raw.locator('.cm-content').press('Control+z');
  await editorHas(page, /^cond start 3/);
  await other.raw.bringToFront();
  await stateIs(other, 'own', ['a', 'a 2', 'mine', 'New bot']);
  await other.click('tab/bots');
  assert.equal(String((await other.download('a/darwin.download')).bytes), pushing(3));
});

test('figures say what has changed since, and slips lead to their lines', async (t) => {
  const page = await openDarwin(t, browser, { seed: 7, max_cycles: 20 });
  await page.click('mode/write');
  await page.choose('darwin.rival', 'searcher');
  await page.click('rival/darwin.run-trial');
  await page.shows('hardly harm each other');
  await page.choose('darwin.rival', 'swarm');
  await page.shows('Another rival');
  await page.click('tab/rules');
  await page.choose('darwin.preset', 'no-costs');
  await page.click('tab/trials');
  await page.shows('Under other rules');

  await typeAtTop(page, '\n\nstart 1 .down store stop\n');
  await page.shows('Before your edit');
  await page.shows('Warnings: 1 · go to line 3');
  await page.click('darwin.warnings');
  await page.raw.locator('.cm-panel-lint', { hasText: 'did you mean .dn?' }).waitFor();
  await page.raw.locator('.cm-activeLine', { hasText: '.down' }).waitFor();
  await typeAtTop(page, '40000\n');
  await page.raw.locator('.cm-lintRange-error', { hasText: '40000' }).waitFor();

  await page.click('tab/bots');
  await page.click('swarm/darwin.edit');
  assert.deepEqual((await darwinState(page, ({ editor }) => editor.name === 'swarm')).trials, {});
});

test('the ledger names the weapon that did the harm', async (t) => {
  const page = await openDarwin(t, browser, { seed: 7, max_cycles: 400, wins: 1 });
  await goUnlimited(page);
  await page.click('darwin.start');
  await darwinState(page, ({ over }) => over);
  await page.click('tab/ledger');
  const { texts } = await page.until(
    (frame) => frame.state.darwin.settled && frame.texts.includes('Food') && frame,
  );
  const bots = ['hunter', 'searcher'].map(ownBot);
  const { ledger } = await palestraJson(
    'darwin',
    'match',
    ...bots,
    '--seed',
    7,
    '--settings',
    '{"max_cycles":400,"wins":1}',
    '--ledger',
  );
  const { energy, body } = ledger[1].damage_by_weapon.body_shot.rivals;
  const shown = texts[texts.indexOf('Body shots (−6)') + 2];
  assert.ok(
    Math.abs((parseFloat(shown) * (shown.endsWith('k') ? 1000 : 1)) / (energy + 10 * body) - 1) < 0.01,
    shown,
  );
});

test('a replay shows its own rules and whole ledger, and its genes lead to one bot', async (t) => {
  const { write, path } = scratch(t);
  const walker = write('walker.txt', `${pushing(5)}\ncond *.robage 30 = start 9 .aimdx store stop`);
  const settings = JSON.stringify({ shot: 4, max_cycles: 50, wins: 9, min_rounds: 2, max_rounds: 2 });
  const match = [
    'darwin',
    'match',
    walker,
    write('rival.txt', pushing(1)),
    '--rules',
    'f2',
    '--seed',
    7,
    '--settings',
    settings,
  ];
  assert.equal((await palestra(...match, '--replay', path('m.json'))).status, 0);
  const page = await openDarwin(t, browser);
  await goUnlimited(page);
  await page.drop(path('m.json'));
  await page.shows('A draw at the limit of 2 rounds');
  await page.shows(/F2 with changes · Seed 7$/);
  await page.click('tab/rules');
  await page.until(({ texts }) => texts[texts.indexOf('A shot') - 1] === '4');

  await page.click('tab/ledger');
  await page.click('darwin.span/match');
  await page.choose('darwin.ledger-beside', '0');
  const { controls } = await page.frame();
  assert.deepEqual(
    [controls['darwin.ledger-of'].value, controls['darwin.ledger-beside'].value],
    ['rival', 'walker'],
  );
  await page.choose('darwin.ledger-of', '0');
  const { ledger } = await palestraJson(...match, '--ledger');
  await page.shows((ledger[0].income.founding / 1000).toFixed(1) + 'k');

  for (const gene of [1, 2]) {
    await page.click(`${gene}/darwin.gene`);
    await page.raw.locator('.cm-activeLine', { hasText: gene === 1 ? '5 .up' : '.robage' }).waitFor();
    await typeAtTop(page, `cond ${gene} 0 > start stop\n`);
    await page.click('mode/watch');
  }
  await stateIs(page, 'own', ['walker']);

  await page.click('2/darwin.stop-gene');
  await page.click('tab/bots');
  await page.drop(walker);
  await page.click('walker/darwin.plays');
  await page.click('darwin.start');
  await page.shows('Paused because gene 2 fired in walker');
  const { bot } = await darwinState(page, (state) => state.settled && state.bot);
  assert.deepEqual([bot.species, bot.fired], [2, [1, 2]]);
  await page.click('tab/inspect');
  await page.type('darwin.find-cell', '*.aimright');
  await page.control('5/darwin.watch');

  await page.press('Control+z');
  await darwinState(page, ({ seed, over }) => seed === 7 && over);
  await seekCycle(page, 0);
  await page.press(',');
  await darwinState(page, ({ round, cycle, settled }) => settled && round === 0 && cycle === 60);
});
