// One job on each screen with fingers alone, on a phone.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { unfitForFingers } from '../support/accessibility.mjs';
import { darwinState } from '../support/darwin_page.mjs';
import { evolveState, openEvolve } from '../support/evolve_page.mjs';
import { atRest } from '../support/league_page.mjs';
import { configure } from '../support/nibbles_page.mjs';
import { launchBrowser, openPage, pageOnDisk, phone, sidewaysPhone } from '../support/page.mjs';

const browser = await launchBrowser();
after(() => browser.close());

const suitsFingers = async (page) => assert.deepEqual(await unfitForFingers(page), []);
const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

async function visit(page, ...ids) {
  for (const id of ids) {
    await page.click(id);
    await suitsFingers(page);
  }
}

async function pinch(page, [x, y], ...reaches) {
  const apart = (reach) => [
    [x - reach, y],
    [x + reach, y],
  ];
  await page.fingers('Start', ...apart(reaches[0]));
  for (const reach of reaches.slice(1)) await page.fingers('Move', ...apart(reach));
  await page.fingers('End');
}

test('swipes steer a snake of Nibbles', async (t) => {
  const page = await openPage(t, browser, pageOnDisk, phone);
  for (const id of ['0/playing', '1/playing']) await page.click(id);
  await page.choose('players.add-other', 'person:arrows');
  await visit(page, 'tab/kit', 'tab/settings');
  await configure(page, { width: 16, height: 16, seed: 1 });
  // A step starts a game that is paused, so that each swipe has a turn of its own.
  await page.click('snakes.step');
  const board = page.raw.getByRole('img', { name: /^A board/ });
  const head = async (turn) => {
    await page.until(({ state }) => state.nibbles.turnInView === turn);
    return (await board.getAttribute('aria-label')).match(/Arrows is at column (\d+), row (\d+)/).slice(1);
  };
  const start = await head(0);
  await page.click('snakes.step');
  let place = await head(1);
  let way = [place[0] - start[0], place[1] - start[1]];
  for (const turn of [2, 3, 4]) {
    way = [-way[1], way[0]];
    const [x, y] = middleOf(await board.boundingBox());
    await page.drag([x, y], [x + 60 * way[0], y + 60 * way[1]]);
    await page.click('snakes.step');
    const next = await head(turn);
    assert.deepEqual([next[0] - place[0], next[1] - place[1]], [way[0] + 0, way[1] + 0]);
    place = next;
  }
  await visit(page, 'tab/game', 'tab/why');
});

test('a game of Battlesnake is played and wound back, sideways', async (t) => {
  const page = await openPage(t, browser, pageOnDisk, sidewaysPhone);
  await visit(page, 'screen/battlesnake', 'tab/settings');
  await configure(page, { width: 7, height: 7, seed: 3, pace: 1 });
  await page.click('snakes.start');
  const turns = await page.until(({ state: { battlesnake } }) => battlesnake.over && battlesnake.turnInView);
  const track = await page.control('snakes.scrubber');
  const [x, y] = middleOf(track);
  await page.drag([track.x + track.width - 9, y], [x, y]);
  assert.ok(Math.abs((await page.frame()).state.battlesnake.turnInView - turns / 2) <= 1 + turns / 50);
  await suitsFingers(page);
});

test("fingers zoom and move Darwin's field, and elsewhere a pinch is the browser's", async (t) => {
  const page = await openPage(t, browser, `${pageOnDisk}#darwin`, phone);
  await suitsFingers(page);
  await page.click('darwin.step');
  await darwinState(page, ({ settled, zoom }) => settled && zoom === 1);
  const [x, y] = middleOf(await page.control('darwin.arena'));
  await pinch(page, [x, y], 30, 60, 90);
  const { left } = await darwinState(page, ({ zoom }) => Math.abs(zoom - 3) < 0.01);
  await page.drag([x, y], [x + 50, y]);
  assert.equal(Math.round((await darwinState(page)).left - left), 50);
  assert.equal(await page.raw.evaluate(() => visualViewport.scale), 1);

  await page.click('darwin.zoom-all');
  await visit(page, 'tab/inspect', 'darwin.next-bot');
  const { bot } = await darwinState(page, (state) => state.bot && state.settled);
  await page.click('darwin.next-bot');
  await darwinState(page, (state) => state.bot?.serial !== bot.serial);
  await visit(page, 'tab/ledger', 'tab/rules', 'mode/write');

  await pinch(page, [180, 26], 20, 40, 60, 80, 100);
  await page.raw.waitForFunction(() => visualViewport.scale > 1.5);
});

test('a world of Evolve is begun, and one of its bots is picked on the field', async (t) => {
  const page = await openEvolve(t, browser, phone);
  await visit(page, 'meadow/begin');
  await page.until(({ state }) => state.evolve.cycle > 0);
  await page.click('evolve.play');
  await evolveState(page, ({ paused }) => paused);
  const field = await page.control('darwin.arena');
  // A world is crowded, so a few taps find somebody.
  let taps = 0;
  await page.until(async ({ state }) => {
    if (state.evolve.selected) return true;
    await page.click('darwin.arena', 0.2 + ((++taps * 23) % (field.width * 0.6)) / field.width);
    await evolveState(page);
  });
  await visit(page, 'tab/change', 'view/charts', 'view/tree', 'view/genes', 'mode/breed');
});

test('the pads take several fingers at once', async (t) => {
  const page = await openPage(t, browser, `${pageOnDisk}#pads`, phone);
  await visit(page, 'pads.tab/hardware', 'pads.test');
  const places = [];
  for (const pad of 'qezc') places.push(middleOf(await page.control(`pad/${pad}`)));
  const counted = (count) =>
    page.until(({ texts }) => texts.filter((text) => /: 1$/.test(text)).length === count);
  await page.fingers('Start', ...places.slice(0, 3));
  await counted(3);
  await page.fingers('Start', ...places);
  await counted(4);
  await page.fingers('End');

  await visit(page, 'pads.test', 'pads.tab/game', 'pads.start');
  const target = await page.until(({ state }) => state.pads.phase === 'waiting' && state.pads.lights);
  await page.raw.touchscreen.tap(...middleOf(await page.control(`pad/${target}`)));
  await page.until(({ state }) => state.pads.hits === 1);
});

test('a league is set up, played and watched', async (t) => {
  const page = await openPage(t, browser, `${pageOnDisk}#league`, phone);
  await visit(page, 'league.format/round-robin');
  await page.type('rules.width', 6);
  await page.type('rules.height', 6);
  await page.click('league.start');
  await atRest(page);
  await visit(
    page,
    'entrant-0',
    'league.view/cross',
    'league.view/ratings',
    'league.view/matches',
    'match-1',
  );
  await page.shows('Match 1');
  await visit(page, 'league.back', 'league.show', 'league.leave-show');
});

test('a long press shows a tip and presses nothing, and a list that is flung goes on', async (t) => {
  const page = await openPage(t, browser, `${pageOnDisk}#darwin`, phone);
  const place = middleOf(await page.control('darwin.restart'));
  const { presses, controls } = await page.frame();
  await page.fingers('Start', place);
  await page.shows(controls['darwin.restart'].label);
  await page.fingers('End');
  assert.equal((await page.frame()).presses, presses);

  // The events' own times give the speed, whatever the machine's load.
  const session = await page.raw.context().newCDPSession(page.raw);
  const start = Date.now() / 1000;
  for (const [step, type] of ['Start', 'Move', 'Move', 'Move', 'End'].entries()) {
    const touchPoints = type === 'End' ? [] : [{ x: 4, y: 400 - 30 * step }];
    await session.send('Input.dispatchTouchEvent', {
      type: `touch${type}`,
      touchPoints,
      timestamp: start + step / 60,
    });
  }
  await page.until((frame) => frame.controls['darwin.restart'].y < controls['darwin.restart'].y - 250);
});
