import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { darwinState } from '../support/darwin_page.mjs';
import { downloadWorld, evolveState, openEvolve, runTo } from '../support/evolve_page.mjs';
import { launchBrowser, Page, pageOnDisk } from '../support/page.mjs';
import { palestraJson, root, scratch } from '../support/programs.mjs';

const browser = await launchBrowser();
after(() => browser.close());

const storedWorld = readFileSync(join(root, 'tests/stored/darwin-world-v1.json'), 'utf8');
const run = (...args) => palestraJson('darwin', 'run', ...args);

test('a ready world starts with one click, takes changes, survives a reload, and repeats in the CLI', async (t) => {
  const page = await openEvolve(t, browser);
  await page.click('meadow/begin');
  await page.until(({ state }) => state.evolve.cycle > 0);
  await page.click('evolve.play');
  const { cycle } = await evolveState(page, ({ paused }) => paused);
  await page.click('tab/change');
  await page.type('darwin.field.sun', 55);
  await page.type('darwin.price.store', 0.5);
  await page.choose('evolve.newcomer', 'swarm');
  await page.click('evolve.drop-in');
  await page.shows(`Cycle ${cycle}: Sunlight = 55`);
  await page.shows(`Cycle ${cycle}: 10 of swarm dropped in`);
  const before = await runTo(page, cycle + 150);

  await page.reload();
  assert.equal((await evolveState(page, ({ id }) => id)).hash, before.hash);
  const { write } = scratch(t);
  const world = write('w', (await downloadWorld(page, 'world')).bytes);
  const { hash } = await runTo(page, cycle + 250);
  assert.equal((await run(world, '--cycles', 100)).hash, hash);
  assert.equal((await run(write('s', (await downloadWorld(page, 'json')).bytes))).hash, hash);
  assert.match(
    String((await downloadWorld(page, 'csv')).bytes),
    new RegExp(`^${cycle + 250},swarm,\\d+,`, 'm'),
  );
});

test('a scenario opens with its files, the ledger explains a mutant, and it is sent on', async (t) => {
  const { write } = scratch(t);
  const dna = 'start 1 50 store 2 51 store 3 52 store stop';
  const scenario = {
    rules: 'classic',
    field: [3000, 3000],
    seed: 4,
    cycles: 200,
    settings: { mutation_multiplier: 20_000, store: 0.5 },
    bots: [{ file: 'idler.txt', count: 6 }],
  };
  const page = await openEvolve(t, browser);
  await page.upload('evolve.open', { 'lab.json': JSON.stringify(scenario) });
  await page.shows('lab.json needs the file idler.txt');
  await page.click('notice/0/control.close');
  await page.drop(write('idler.txt', dna), write('lab.json', scenario));
  const { hash } = await evolveState(page, ({ paused, cycle }) => paused && cycle === 200);
  assert.equal(hash, (await run(write('lab.json', scenario))).hash);

  await page.choose('evolve.coloring', 'mutations');
  await evolveState(page, ({ scale }) => scale[1] > scale[0]);
  await page.press('n');
  await page.shows(/^idler #\d/);
  await page.click('view/charts');
  await page.shows('Mean DNA length');
  await page.click('view/tree');
  await page.click('1/subspecies');
  await evolveState(page, ({ measured, effects }) => measured && effects === 2);
  await page.shows(/^Spends [\d.]+ ± [\d.]+ less energy a cycle \(of 1\.5\)/);
  const { bytes } = await page.download('darwin.download');
  assert.match(String(bytes), /^'#generation: 0\n'#mutations: [1-9]/);

  await page.click('evolve.send.trials');
  const { own, editor } = await darwinState(page, ({ trials }) => trials.alone);
  assert.deepEqual([own, editor.name], [['idler g0'], 'idler g0']);
  await page.click('screen/evolve');
  await page.click('evolve.send.league');
  await page.until(
    ({ state, controls }) =>
      state.screen === 'league' && Object.values(controls).some(({ label }) => label === 'idler g0'),
  );
});

test('a damaged world changes nothing, two tabs make two worlds, and a deleted one comes back', async (t) => {
  const page = await openEvolve(t, browser);
  await page.upload('evolve.open', { 'old.world': storedWorld });
  const { hash } = await evolveState(page, ({ cycle }) => cycle === 500);
  assert.equal(hash, JSON.parse(storedWorld).hash);
  await page.click('tab/worlds');
  await page.upload('evolve.open', { 'cut.world': storedWorld.slice(0, 4000) });
  await page.shows('cut.world: this saved world is damaged');
  assert.equal((await evolveState(page)).hash, hash);

  const other = new Page(await page.raw.context().newPage());
  await other.goto(`${pageOnDisk}#evolve`);
  await evolveState(other, ({ cycle }) => cycle === 500);
  await runTo(other, 520);
  await page.raw.bringToFront();
  await page.press('.');
  const cycles = ({ stored }) => stored.map(({ cycle }) => cycle).join();
  await evolveState(page, (state) => cycles(state) === '501,520');

  await page.click('0/darwin.delete');
  await evolveState(page, (state) => cycles(state) === '520' && !state.id);
  await page.click('app.undo');
  await evolveState(page, (state) => cycles(state) === '501,520');
  await page.click('1/reopen');
  await evolveState(page, ({ cycle }) => cycle === 520);
});

test('breeding resumes after a reload, and gives the bot that the CLI breeds', async (t) => {
  const { write, path } = scratch(t);
  const wasteful = (amount) => `start\n  ${amount} .mkslime store\n  100 .strbody store\nstop\n`;
  const files = [write('parent.txt', wasteful(100)), write('rival.txt', wasteful(40))];
  const page = await openEvolve(t, browser);
  await page.drop(...files);
  await page.click('mode/breed');
  await page.choose('evolve.parent', 'parent');
  for (const name of ['ambusher', 'defender', 'rival', 'searcher', 'swarm'])
    await page.click(`${name}/rival`);
  await page.type('evolve.matches', 300);
  await page.type('darwin.seed-field', 6);
  await page.click('evolve.breed');
  await evolveState(page, ({ breeding }) => breeding.matches > 0 && breeding.stored);
  await page.reload();
  await page.click('mode/breed');
  // A quick machine may have finished already.
  if (!(await evolveState(page, ({ breeding }) => breeding)).breeding.check)
    await page.click('evolve.breed-pause');
  const { breeding } = await evolveState(page, (state) => state.breeding.check);
  await page.shows('The gain is real');

  const args = [files[0], '--against', files[1], '--matches', 300, '--seed', 6, '--out', path('bred.txt')];
  assert.equal(breeding.check.elo, (await palestraJson('darwin', 'breed', ...args)).check.elo);
  assert.equal(
    String((await page.download('darwin.download')).bytes),
    readFileSync(path('bred.txt'), 'utf8'),
  );
});

test("a breeding that replaces another tab's offers that one back", async (t) => {
  const first = await openEvolve(t, browser);
  const second = new Page(await first.raw.context().newPage());
  await second.goto(first.raw.url());
  const breed = async (page, parent) => {
    await page.choose('evolve.parent', parent);
    await page.click('evolve.breed');
    await page.click('evolve.breed-pause');
    await evolveState(page, ({ breeding }) => !breeding.running && breeding.stored);
  };
  for (const page of [first, second]) await page.click('mode/breed');
  await breed(first, 'hunter');
  await breed(second, 'swarm');
  await second.shows('The earlier breeding of hunter was replaced');
  await second.press('Control+z');
  await second.shows('Breeding hunter');
  await evolveState(second, ({ breeding }) => breeding.stored);
  await first.reload();
  await first.click('mode/breed');
  await first.shows('Breeding hunter');
});
