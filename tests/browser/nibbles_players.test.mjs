// A host keeps the list of players.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { after, test } from 'node:test';

import { fakeBot, misbehaviours, playClockwise } from '../support/bots.mjs';
import { configure, openNibbles } from '../support/nibbles_page.mjs';
import { launchBrowser } from '../support/page.mjs';
import { freePort, scratch } from '../support/programs.mjs';

const browser = await launchBrowser();
after(() => browser.close());

/** The names in the list, once it has that many. */
const listed = (page, count) =>
  page.until(({ controls }) => {
    const names = Object.entries(controls).flatMap(([id, { label }]) =>
      id.endsWith('/playing') ? [label] : [],
    );
    return names.length === count && names;
  });

test('each bot gets a state and a remedy, and the host decides about those that are not ready', async (t) => {
  const bots = [
    await fakeBot(t),
    { url: `http://localhost:${await freePort()}/nextMove` },
    await fakeBot(t, playClockwise, { cors: false }),
    { url: 'http://localhost:6000/nextMove' },
    await fakeBot(t, misbehaviours.failing.play),
    await fakeBot(t, misbehaviours.silent.play),
  ];
  const page = await openNibbles(t, browser, bots, undefined, { relay: false });
  await configure(page, { timeout: 5000 });
  await page.click('snakes.start');
  await page.shows('Not ready: bot 2, bot 3, bot 4, bot 5, bot 6.');
  const { texts } = await page.frame();
  const states = [
    'Ready',
    'Nothing listening',
    'No CORS headers',
    'Blocked by the browser',
    'Wrong answer',
    'No answer',
  ];
  assert.deepEqual(
    texts.filter((text) => states.includes(text)),
    states,
  );
  for (const remedy of [
    /localhost.*0\.0\.0\.0.*firewall/,
    /Access-Control-Allow-Origin/,
    /port 6000/,
    /HTTP 500: <b>%s oops/,
  ]) {
    await page.shows(remedy);
  }
  await page.click('lineup.without');
  const { places } = await page.until(({ state }) => state.nibbles.outcome);
  assert.equal(Object.keys(places).length, 2);
});

test('with none of the listed bots running, one click plays built-ins and says so', async (t) => {
  const page = await openNibbles(t, browser, [{ url: `http://localhost:${await freePort()}/nextMove` }]);
  await page.click('snakes.start');
  await page.shows('None of the listed bots is running');
  await page.until(({ state }) => state.nibbles.outcome?.turns > 0);
});

test('changes are remembered beside the file, whose edits show on a reload', async (t) => {
  const { url } = await fakeBot(t);
  const odd = '<b>%s##x {name} 蛇👾';
  const page = await openNibbles(t, browser, [
    { url, name: 'kept' },
    { url, name: 'dropped' },
  ]);
  await page.type('players.new-url', 'not a url');
  await page.shows("is not a bot's URL");
  await page.type('players.new-url', url.replace('http://', ' '));
  await page.click('2/players.edit');
  await page.type('2/players.name', odd, 'Tab');
  await page.type('2/players.color', 'blurple');
  await page.shows('“blurple” is not a colour');
  await page.type('2/players.color', 'RebeccaPurple');
  await page.click('0/players.remove');
  await page.click('notice/0/control.undo');
  await page.click('1/players.remove');
  assert.deepEqual(await listed(page, 2), ['kept', odd]);

  const endpoints = [
    { url, name: 'renamed' },
    { url, name: 'dropped' },
  ];
  writeFileSync(page.endpointsFile, Buffer.from(`\ufeff${JSON.stringify({ endpoints })}`, 'utf16le'));
  await page.reload();
  assert.deepEqual(await listed(page, 2), ['renamed', odd]);
  await page.shows(odd);

  const exported = await page.download('players.export');
  assert.deepEqual(JSON.parse(exported.bytes).endpoints[1], {
    id: 2,
    name: odd,
    color: 'RebeccaPurple',
    url,
  });
  await page.click('1/players.remove');
  await page.drop(scratch(t).write(exported.name, exported.bytes));
  assert.deepEqual(await listed(page, 2), ['renamed', odd]);

  writeFileSync(page.endpointsFile, '{"endpoints": [\n{"url": "builtin:flood"},\n]}');
  await page.reload();
  await page.shows('endpoints.json: line 3, column 1');
  assert.deepEqual(await listed(page, 1), [odd]);
});
