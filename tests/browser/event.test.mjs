// A whole contest night through its pages: three teams on laptops, a phone, the host and the projector.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { startEvent } from '../support/event.mjs';
import { quickDarwin, spendthrift, startSnake } from '../support/league.mjs';
import { launchBrowser } from '../support/page.mjs';
import { root, scratch, sleep, until } from '../support/programs.mjs';

const browser = await launchBrowser();
test.after(() => browser.close());

const darwinRules = ['--game', 'darwin', '--settings', quickDarwin];
const laptop = { viewport: { width: 1280, height: 800 } };
const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

/** A device of its own, with its own storage. An uncaught error fails the test. */
async function device(t, url, options) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(120_000);
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error().stack));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

/** Also checks that the page needs no scrolling sideways. */
async function photograph(page, name) {
  const folder = join(root, 'build/screenshots');
  mkdirSync(folder, { recursive: true });
  await page.screenshot({ path: join(folder, `event-${name}.png`), fullPage: true });
  assert.ok((await page.evaluate('document.documentElement.scrollWidth')) <= page.viewportSize().width, name);
}

test('a night from sign-up to the report', async (t) => {
  const files = scratch(t);
  const rules = [
    '--game',
    'nibbles',
    '--title',
    'Hack night',
    '--size',
    '12x12',
    '--games',
    2,
    '--timeout',
    20_000,
  ];
  let event = await startEvent(t, files.path('night'), rules, { rest: 500 });
  const host = await device(t, `${event.url}/host#${event.hostKey}`, laptop);
  const [projector] = await Promise.all([
    host.waitForEvent('popup'),
    host.getByRole('link', { name: 'Open the projector' }).click(),
  ]);
  await projector.setViewportSize({ width: 1920, height: 1080 });
  await sees(projector, event.url);
  assert.ok(!host.url().includes(event.hostKey) && !projector.url().includes(event.hostKey));
  const spectator = await device(t, event.url, { ...phone, locale: 'es' });
  await sees(spectator, 'Nombre del equipo');

  const teams = [];
  for (const [index, name] of ['Ana', '<b>Bo</b>', 'Cy'].entries()) {
    const bot = await startSnake(t, 2 + 2 * index);
    const page = await device(t, event.url, index === 0 ? phone : laptop);
    await page.getByLabel("Your team's name").fill(name);
    await page.getByLabel('Emoji').fill(['🦎', '🐙', '🦊'][index]);
    await page.getByLabel("Your bot's port").fill(String(bot.port));
    await press(page, 'Sign up');
    await sees(page, `It is up, at ${bot.url}`);
    teams.push({ bot, page });
  }
  const [ana, bo] = teams;
  await spectator.getByRole('rowheader', { name: '<b>Bo</b>' }).waitFor();
  await event.until(({ table }) => table.every(({ played }) => played >= 4));

  await t.test('a team checks its bot, challenges, and looks at a loss', async () => {
    await press(bo.page, 'Check my bot');
    await bo.page.locator('#findings strong').first().waitFor();
    await bo.page.getByLabel('Rival').selectOption('clockwise');
    await press(bo.page, 'Challenge');
    await sees(bo.page, 'not rated');
    await photograph(bo.page, 'team');

    await ana.page
      .getByRole('link', { name: /^Watch match/ })
      .first()
      .click();
    await press(ana.page, "Show this turn's request");
    await sees(ana.page, '"snake":');
    const shown = Number((await ana.page.locator('.caption').textContent()).match(/turn (\d+)/)[1]);
    assert.equal(JSON.parse(await ana.page.locator('#request pre').textContent()).snake.ticks, shown + 1);
    await photograph(ana.page, 'watch-phone');
    await ana.page.goBack();
    await ana.bot.stop();
    await sees(ana.page, 'listen on 0.0.0.0');
    await photograph(ana.page, 'team-phone');
    await ana.bot.start();
    await sees(ana.page, 'It is up');
  });

  await t.test('every page carries on when the server is killed and started again', async () => {
    await event.running.stop('SIGKILL');
    await sees(host, 'The server does not answer');
    event = await startEvent(t, files.path('night'), rules, { port: event.port, rest: 500 });
    await host.locator('#offline').waitFor({ state: 'hidden' });
    await press(host, 'Rename: <b>Bo</b>');
    await host.getByRole('dialog').getByRole('textbox').fill('Bo');
    await press(host, 'OK');
    await spectator.getByRole('rowheader', { name: '🐙 Bo' }).waitFor();
    await host.getByLabel('Minutes left').fill('20');
    await press(host, 'Set the deadline');
    await sees(projector, /1\d:\d\d left/);
    for (const [name, page] of Object.entries({ host, projector, phone: spectator }))
      await photograph(page, name);
    await host.setViewportSize(phone.viewport);
    await photograph(host, 'host-phone');
  });

  await t.test('the final is shown, across a reload of the projector, and ends in a report', async () => {
    await press(host, 'Final');
    await press(host, 'OK');
    await spectator.getByRole('heading', { name: 'La final' }).waitFor();
    await projector.reload();
    await projector.getByText(/turn \d/).waitFor();
    await press(host, 'Pause');
    const { matches } = await event.until(({ paused }) => paused);
    await sees(projector, 'The final (paused)');
    // A whole match of these bots is shown in less time.
    await sleep(5000);
    assert.equal((await event.standings()).matches, matches);
    await press(host, 'Resume');
    await event.until(({ bracket }) => bracket.some(({ open }) => !open));
    await photograph(projector, 'projector-final');
    await photograph(spectator, 'phone-final');
    await projector.locator('#podium').waitFor();
    assert.deepEqual(await projector.locator('#podium li').allTextContents(), ['🦊 Cy', '🐙 Bo', '🦎 Ana']);
    await photograph(projector, 'podium');

    const [download] = await Promise.all([
      spectator.waitForEvent('download'),
      spectator.locator('#report a').click(),
    ]);
    await download.saveAs(files.path('mailed.html'));
    await event.running.stop();
    const reader = await device(t, pathToFileURL(files.path('mailed.html')).href, laptop);
    await reader.getByRole('button', { name: 'Watch' }).last().click();
    await press(reader, 'One step on');
    await reader.getByRole('img', { name: /Cy/ }).first().waitFor();
    await photograph(reader, 'report');
    await reader.setViewportSize(phone.viewport);
    await photograph(reader, 'report-phone');
  });
});

test('a Darwin team uploads a file as Notepad saves it, and sees its lint', async (t) => {
  const files = scratch(t);
  const event = await startEvent(t, files.path('night'), darwinRules);
  await event.signUp({ name: 'Bo', dna: spendthrift(40) });
  const page = await device(t, event.url, phone);
  const dna = `\ufeff' Ñandú\r\ncond start 1 .nosuch store stop\r\n`;
  await page.getByLabel("Your team's name").fill('Ana');
  await page.getByLabel('A DNA file').setInputFiles(files.write('ana.txt', Buffer.from(dna, 'utf16le')));
  await page.waitForFunction("document.querySelector('textarea').value.includes('Ñandú')");
  await press(page, 'Sign up');
  await sees(page, /Line 2: .*nosuch/);
  await photograph(page, 'team-darwin');
  await page
    .getByRole('link', { name: /^Watch match/ })
    .first()
    .click();
  await page.getByRole('img', { name: /Ana/ }).waitFor();
  await page.getByRole('slider').press('End');
  await sees(page, /^Round \d+, cycle \d+: /);
  assert.match(await page.locator('.players').textContent(), /Ana · [1-9]/);
  await photograph(page, 'watch-darwin');
});

test("a team's page saves only what was edited on it, and follows the rest", async (t) => {
  const event = await startEvent(t, scratch(t).path('night'), darwinRules);
  const team = await event.signUp({ name: 'Ana', dna: spendthrift(40) });
  const page = await device(t, `${event.url}/team#${team.id}.${team.key}`, phone);
  await page.getByLabel('Emoji').fill('🦎');
  const { dna } = await event.ok('PUT', `teams/${team.id}`, { ...team, body: { dna: spendthrift(7) } });
  await press(page, 'Save');
  await sees(page, 'Saved as version 2.');
  const saved = await event.ok('GET', `teams/${team.id}`, team);
  assert.deepEqual([saved.emoji, saved.dna, await page.locator('textarea').inputValue()], ['🦎', dna, dna]);
});

test('in a full room every team is seen on the projector, and any match can be voided', async (t) => {
  const event = await startEvent(t, scratch(t).path('night'), darwinRules);
  for (let number = 1; number <= 18; number++)
    await event.signUp({ name: `The Wonderful Mambas of MMM ${number}`, dna: spendthrift(20 + number) });
  await event.until(({ matches }) => matches > 30);
  await event.host('pause', { paused: true });
  const projector = await device(t, `${event.url}/projector`, { viewport: { width: 1280, height: 720 } });
  const lastRow = projector.locator('tbody tr').last();
  await lastRow.waitFor();
  const cutOff =
    "(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)(document.querySelector('aside'))";
  assert.equal(await projector.evaluate(cutOff), 0);
  await photograph(projector, 'projector-full');
  await lastRow.locator('td:first-child', { hasText: '18' }).waitFor();

  const visitor = await device(t, event.url, phone);
  await sees(visitor, "Your team's name");
  await event.host('deadline', { seconds: 1 });
  await visitor.locator('#sign-up').waitFor({ state: 'hidden' });
  await sees(projector, 'Follow it at');

  const host = await device(t, `${event.url}/host#${event.hostKey}`, phone);
  await host.getByLabel('Up to number').fill('16');
  await host.getByRole('button', { name: 'Void: Match 2', exact: true }).waitFor();
  await press(host, 'Older');
  await press(host, 'Void: Match 1');
  await press(host, 'OK');
  await until(async () => (await event.matches('before=2'))[0].void, 'the match to be void');
  await photograph(host, 'host-older');
});

test('the projector says for whom the final waits', async (t) => {
  const event = await startEvent(t, scratch(t).path('night'));
  const bots = [await startSnake(t, 1), await startSnake(t, 2)];
  for (const [index, name] of ['Ana', 'Bo'].entries()) await event.signUp({ name, port: bots[index].port });
  await event.until(({ matches }) => matches > 0);
  const projector = await device(t, `${event.url}/projector`, laptop);
  await bots[1].stop();
  await event.host('final');
  await sees(projector, 'Group A: waiting for Bo');
});
