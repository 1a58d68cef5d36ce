// One job on each screen through roles and names alone, as a screen reader has them, with axe-core on the way.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { seriousFaults } from '../support/accessibility.mjs';
import { startEvent } from '../support/event.mjs';
import { startSnake } from '../support/league.mjs';
import { launchBrowser, openPage, pageOnDisk } from '../support/page.mjs';
import { scratch, until } from '../support/programs.mjs';

const browser = await launchBrowser();
after(() => browser.close());

async function openReader(t, screen, options) {
  const page = await openPage(t, browser, pageOnDisk, options);
  const find = (role, name, within = page.raw) => within.getByRole(role, { name, exact: true });
  const reader = {
    page,
    find,
    async use(role, name, within) {
      await find(role, name, within).and(page.raw.locator(':not([aria-disabled])')).dispatchEvent('click');
      await page.frame();
    },
    async fill(name, text) {
      await find('textbox', name).fill(String(text));
      await page.press('Enter');
    },
    async audit() {
      await page.frame();
      assert.deepEqual(await seriousFaults(page.raw), []);
    },
    /** Each row's cells, the headings first. */
    table: (name) =>
      find('table', name).evaluate((table) =>
        [...table.children].map((row) => [...row.children].map((cell) => cell.textContent)),
      ),
  };
  await reader.use('tab', screen);
  await reader.audit();
  return reader;
}

test('Nibbles is set up and played, its board is described, and the focus follows both ways', async (t) => {
  const { page, find, use, fill, audit } = await openReader(t, 'Nibbles');
  await use('tab', 'Settings');
  assert.equal(await find('tab', 'Settings').getAttribute('aria-selected'), 'true');
  await fill('Board width', 6);
  await fill('Board height', 5);
  await find('img', 'An empty board of 6 by 5.').waitFor();
  await use('combobox', 'Growth');
  await audit();
  await use('option', 'Lagash');
  assert.equal(await find('combobox', 'Growth').textContent(), 'Lagash');
  await use('checkbox', /^No timeout/);
  assert.ok(await find('checkbox', /^No timeout/).isChecked());

  await find('slider', 'Pace').focus();
  await page.until(({ controls }) => controls['settings.pace'].focused);
  await page.press('End');
  assert.equal(await find('slider', 'Pace').getAttribute('aria-valuetext'), 'Unlimited');
  await page.press('Tab');
  assert.equal(await page.raw.getAttribute(':focus', 'aria-label'), 'Players');

  await use('button', 'Start');
  await find('status')
    .getByText(/on turn \d+/)
    .waitFor();
  await find('slider', 'Turn in view').fill('1');
  await find(
    'img',
    /^A board of 6 by 5 at turn 1, .* flood is at column \d, row \d \(Length \d\)\.$/,
  ).waitFor();
  await use('tab', 'Game');
  await audit();
});

test('a player of Battlesnake is added, renamed and sent out to play', async (t) => {
  const { find, use, fill, audit } = await openReader(t, 'Battlesnake');
  await use('combobox', /^A built-in/);
  await use('option', 'Built-in: any safe move');
  await use('button', 'Edit', find('group', 'random'));
  await audit();
  await fill('Name', 'Ana');
  assert.ok(await find('checkbox', 'Ana').isChecked());
  await use('button', 'One turn on');
  await find('img', /^A board of 11 by 11 at turn 0, .* Ana is at .*Health 100 · Length 3/).waitFor();
  await use('tab', 'Why');
  await audit();
});

test("Darwin's score and ledger are tables, and its field and charts are sentences", async (t) => {
  const { page, find, use, fill, audit, table } = await openReader(t, 'Darwin');
  await use('tab', 'Rules');
  await fill('Seed', 7);
  await use('button', 'One cycle');
  await fill('Go to cycle', 40);
  const { species } = await page.until(
    ({ state: { darwin } }) => darwin.settled && darwin.cycle === 40 && darwin,
  );
  const [head, hunter] = await table('Score');
  assert.deepEqual(head, ['Species', 'Bots', 'Energy', 'Won']);
  assert.deepEqual(hunter.slice(0, 2), ['hunter', String(species[0].bots)]);
  await find(
    'img',
    new RegExp(`^The field. Bots: ${species[0].bots + species[1].bots}, algae: \\d+`),
  ).waitFor();
  await find(
    'img',
    new RegExp(`^Chart: Bots, by cycle. hunter goes from \\d+ to \\d+, .* searcher goes`),
  ).waitFor();
  await audit();
  await use('tab', 'Ledger');
  assert.deepEqual((await table('Spending'))[0], ['Spending', 'hunter', 'searcher']);
  await audit();
  await use('radio', 'Write');
  await page.raw.waitForSelector('.cm-content');
  await audit();
});

test('a world of Evolve is begun and changed, and its charts are read', async (t) => {
  const { page, find, use, fill, audit } = await openReader(t, 'Evolve');
  await use('button', /^Meadow/);
  await use('button', 'Pause');
  await use('tab', 'Change');
  await fill('Sunlight', 55);
  await page.raw.getByText(/Sunlight = 55/).waitFor();
  await audit();
  await use('tab', 'Charts');
  await find('img', /^Chart: Mean DNA length\. .* goes from \d+/).waitFor();
  await use('radio', 'Breed');
  await audit();
});

test('the lit pad is found and pressed, and with reduced motion it does not blink', async (t) => {
  const { page, find, use, audit, table } = await openReader(t, 'Pads', { reducedMotion: 'reduce' });
  await use('button', 'Start');
  const lit = page.raw.locator('[aria-description*=Lit]');
  const clip = await lit.boundingBox();
  const pictureWhen = async (shining) => {
    await page.until(({ state }) => state.pads.duties.some((duty) => duty > 0) === shining);
    return page.raw.screenshot({ clip });
  };
  assert.ok((await pictureWhen(true)).equals(await pictureWhen(false)));
  await use('button', await lit.getAttribute('aria-label'));
  await find('status').getByText('Correct!').waitFor();
  await use('button', 'Stop');
  await use('tab', 'Top ten');
  const [head, best] = await table('Top ten');
  assert.equal(best[head.indexOf('Score')], '1');
  await audit();
});

test("a league's standings and cross table are tables, whose results can be watched", async (t) => {
  const { page, find, use, fill, audit, table } = await openReader(t, 'League');
  await use('radio', 'Round-robin');
  await fill('Board width', 6);
  await fill('Board height', 6);
  await use('button', 'Start');
  const league = await page.until(({ state: { league } }) => league?.finished && league.settled && league);
  const [head, ...rows] = await table('Standings');
  assert.deepEqual(
    rows.map((row) => [row[head.indexOf('Entrant')], Number(row[head.indexOf('Won')])]),
    league.table.map(({ name, won }) => [name, won]),
  );
  await audit();
  await use('tab', 'Cross table');
  const cross = await table('Cross table');
  assert.deepEqual(
    cross[0].slice(2),
    cross.slice(1).map((row) => row[1]),
  );
  assert.ok(cross.every((row) => row.length === cross[0].length));
  await audit();
  await find('table', 'Cross table').getByRole('button').first().dispatchEvent('click');
  await find('img', /^A board of 6 by 6/).waitFor();
  await audit();
});

test("axe-core finds no serious fault on an event's pages", async (t) => {
  const event = await startEvent(t, scratch(t).path('night'), undefined, { rest: 2000 });
  const teams = [];
  for (const name of ['Owls', 'Foxes'])
    teams.push(await event.signUp({ name, port: (await startSnake(t)).port }));
  await event.until(({ table }) => table[0]?.played > 0);
  const page = await browser.newPage();
  t.after(() => page.close());
  const [{ match }] = await event.matches();
  const paths = [
    '',
    `team#${teams[0].id}.${teams[0].key}`,
    `host#${event.hostKey}`,
    'projector',
    `watch#${match}`,
  ];
  for (const path of paths) {
    await page.goto(`${event.url}/${path}`);
    await until(async () => (await page.innerText('body')).includes('Owls'), `a team's name at /${path}`);
    assert.deepEqual(await seriousFaults(page), [], path);
  }
});
