// What a host, a bot author and a maker see. Each tour gets `open`, which opens the page, and `look`, which takes a
// picture. They go by ids and state, so that they work in either language.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { battlesnakeBot, firstFreeMove } from '../../support/battlesnake.mjs';
import { fakeBot, playClockwise } from '../../support/bots.mjs';
import { startBridge } from '../../support/bridge.mjs';
import { darwinState, goUnlimited, seekCycle } from '../../support/darwin_page.mjs';
import { evolveState, runTo } from '../../support/evolve_page.mjs';
import { builtins, newSnakeLeague, league } from '../../support/league.mjs';
import { configure, playToEnd } from '../../support/nibbles_page.mjs';
import { pageOnDisk } from '../../support/page.mjs';
import { freePort, root, scratch } from '../../support/programs.mjs';

/** A bridge whose list has a sound bot, one that is switched off, and a built-in. */
async function bridgeWithPlayers(t) {
  const endpoints = [
    { name: '👾', description: 'Team Ñandú', color: 'tomato', url: (await fakeBot(t, playClockwise)).url },
    { name: 'Night owls', url: `http://127.0.0.1:${await freePort()}/nextMove` },
    { name: 'champion', url: 'builtin:champion-easy' },
  ];
  return startBridge(t, ['--endpoints', scratch(t).write('endpoints.json', { endpoints })]);
}

async function nibbles({ t, open, look }) {
  const page = await open((await bridgeWithPlayers(t)).url);
  const lookAt = async (id, name) => (await page.click(id), look(name));
  await page.control('2/playing');
  await look('players');
  await lookAt('tab/game', 'no-game');
  await lookAt('tab/why', 'no-game-to-explain');
  await lookAt('tab/settings', 'settings');
  await configure(page, { width: 16, height: 12, preset: 'lagash', end: 'last-standing', seed: 7, pace: 1 });
  await page.click('0/players.edit');
  await page.type('0/players.url', 'ftp://host');
  await look('editing-a-player');
  await page.click('0/control.cancel');
  await page.choose('players.add-other', 'builtin:flood');
  await page.click('snakes.start');
  await page.control('lineup.without');
  await look('not-ready');
  await lookAt('1/players.remove', 'notice');
  await page.click('tab/game');
  await playToEnd(page);
  await look('result');
  await lookAt('0/game.to-crash', 'why');
  await page.click('tab/kit');
  await page.click('check.run');
  await page.until(({ texts }) => texts.some((text) => /^(It can|Puede)/.test(text)));
  await look('check');
  await page.click('kit.tool/compare');
  await page.choose('kit.rival', 'builtin:random');
  await page.click('compare.sequential');
  await page.type('compare.games', 20);
  await page.click('compare.run');
  await page.until(({ state }) => state.compare?.running === false);
  await page.control('kit.api');
  await look('compare');
  // On a phone the button for Undo has taken the place of the one for the keys.
  await page.raw.keyboard.press('?');
  await look('keys');
}

async function battlesnake({ t, open, look }) {
  const bot = await battlesnakeBot(t, (state, response) =>
    response.end(JSON.stringify({ move: firstFreeMove(state), shout: 'Out of my way' })),
  );
  const page = await open(`${(await bridgeWithPlayers(t)).url}/#battlesnake`);
  const lookAt = async (id, name) => (await page.click(id), look(name));
  await page.type('players.new-url', bot.url);
  for (const name of ['flood', 'random', 'flood']) await page.choose('players.add-other', `builtin:${name}`);
  await look('players');
  await configure(page, { shrink_every: 5, seed: 7, pace: 1 });
  await page.click('tab/settings');
  await page.choose('rules.mode', 'royale');
  await look('settings');
  await page.click('tab/game');
  await page.click('snakes.start');
  await page.until(({ state }) => state.battlesnake.over);
  await look('result');
  await page.click('snakes.scrubber', 0.2);
  await look('looking-back');
  await lookAt('0/game.to-crash', 'why');
}

async function darwin({ t, open, look }) {
  const page = await open(`${pageOnDisk}#darwin`);
  const lookAt = async (id, name) => (await page.click(id), look(name));
  await look('bots');
  await lookAt('tab/match', 'no-match');
  await lookAt('tab/rules', 'rules');
  for (const [id, value] of Object.entries({ 'seed-field': 7, 'field.wins': 2, 'field.max_cycles': 600 }))
    await page.type(`darwin.${id}`, value);
  await page.control('darwin.defaults');
  await look('more-rules');
  await goUnlimited(page);
  await page.click('darwin.start');
  await darwinState(page, ({ over }) => over);
  await look('match');
  await seekCycle(page, 100);
  await lookAt('tab/inspect', 'no-bot');
  await page.press('n');
  await darwinState(page, ({ bot, settled }) => bot && settled);
  await look('inspect');
  await lookAt('tab/ledger', 'ledger');

  const { write } = scratch(t);
  const slips = 'cond *.eye55 0 > start 10 .eye5 store -1 .shoot stor stop\n';
  await page.drop(
    write('draft.txt', slips + readFileSync(join(root, 'web/bots/hunter.txt'))),
    write('blank.txt', ''),
  );
  await page.click('draft/darwin.edit');
  await page.raw.locator('.cm-lintRange-warning').first().hover();
  await page.raw.waitForSelector('.cm-tooltip-lint');
  await look('write');
  await page.raw.locator('.cm-content').press('Control+f');
  await page.click('darwin.run-all');
  await darwinState(page, ({ trials }) => trials.rival);
  await look('trials');
  await lookAt('tab/compare', 'compare');
  await lookAt('app.keys', 'keys');
}

async function evolve({ open, look }) {
  const page = await open(`${pageOnDisk}#evolve`);
  const lookAt = async (id, name) => (await page.click(id), await evolveState(page), look(name));
  await look('worlds');
  await page.type('darwin.seed-field', 7);
  await page.click('meadow/begin');
  await page.until(({ state }) => state.evolve.cycle > 0);
  await page.click('evolve.play');
  await runTo(page, (await evolveState(page, ({ paused }) => paused)).cycle + 600);
  await look('field');
  await lookAt('tab/change', 'change');
  await page.click('tab/inspect');
  await lookAt('bot/darwin.next-bot', 'inspect');
  for (const view of ['charts', 'tree', 'genes']) await lookAt(`view/${view}`, view);
  await lookAt('mode/breed', 'breed');
  await lookAt('evolve.breed', 'breeding');
}

async function pads({ t, open, look }) {
  let page = await open(`${pageOnDisk}#pads`);
  const lookAt = async (id, name) => (await page.click(id), look(name));
  const target = () => page.until(({ state }) => state.pads.phase === 'waiting' && state.pads.lights);
  await look('standby');
  await lookAt('pads.tab/top-ten', 'no-scores');
  await lookAt('pads.tab/hardware', 'no-bridge');
  await page.click('pads.tab/game');
  await page.click('pads.mode/arcade');
  await page.click('pads.start');
  for (let hit = 0; hit < 3; hit++) await page.press(await target());
  await target();
  await look('arcade');
  await page.press('0');
  await lookAt('pads.tab/top-ten', 'top-ten');

  page = await open(`${(await bridgeWithPlayers(t)).url}/#pads`);
  await page.until(({ state }) => state.rig.control);
  await lookAt('pads.tab/hardware', 'bridge');
  await lookAt('pads.test', 'wiring-test');
}

async function cup({ t, open, look }) {
  const page = await open(`${(await bridgeWithPlayers(t)).url}/#league`);
  const lookAt = async (id, name) => (await page.click(id), look(name));
  await lookAt('lobby/saved', 'none-saved');
  await page.click('lobby/rules');
  await page.click('league.format/cup');
  await page.type('league.title', 'Friday Cup');
  for (const [id, value] of Object.entries({ 'rules.games': 2, 'rules.width': 10, 'rules.height': 10 }))
    await page.type(id, value);
  for (const name of ['clockwise', 'random', 'flood']) await page.type('league.player', `builtin:${name}`);
  await look('setup');
  await page.click('league.start');
  await page.control('down-1/league.on-down/forfeit');
  await look('bot-down');
  await page.press('p');
  await page.click('down-1/league.on-down/forfeit');
  await page.press('s');
  for (const phase of ['match', 'result', 'table', 'next']) {
    if (phase === 'result') await page.press('n');
    await page.until(({ state }) => state.show?.phase === phase && state.show.match > 0);
    await page.press('p');
    await look(`show-${phase}`);
    await page.press('p');
  }
  await page.until(
    async ({ state }) => state.show.phase === 'podium' || (await page.press('n')),
    'the podium',
    300_000,
  );
  await look('podium');
  await lookAt('league.leave-show', 'standings');
  for (const view of ['groups', 'ratings', 'matches', 'bracket']) await lookAt(`league.view/${view}`, view);
  await page.click('match-10');
  await lookAt('league.void', 'watch');
  await page.click('league.back');
  await lookAt('league.tab/manage', 'manage');
  await lookAt('league.close', 'saved');
  await lookAt('app.keys', 'keys');
}

async function formats({ t, open, look }) {
  const page = await open(`${pageOnDisk}#league`);
  const lookAt = async (id, name) => (await page.click(id), look(name));
  for (const [format, view] of Object.entries({
    swiss: 'cross',
    ladder: 'ladder',
    hill: 'hill',
    single: 'heats',
  })) {
    const journal = scratch(t).path('league.jsonl');
    await newSnakeLeague(journal, format, ...builtins(format === 'single' ? 20 : 8));
    await league('run', journal, '--max-matches', 10);
    await page.drop(journal);
    await page.click('entrant-0');
    if (format === 'swiss') await look('entrant');
    await lookAt(`league.view/${view}`, view);
    await page.click('league.tab/manage');
    await page.click('league.close');
    await page.control('league.import');
  }
  await page.click('lobby/rules');
  await page.click('league.game/darwin');
  await page.type('darwin.field.wins', 1);
  await page.type('darwin.field.max_cycles', 300);
  await look('darwin-setup');
  await page.click('league.start-show');
  await page.until(
    ({ state, texts }) => state.show?.phase === 'match' && texts.some((text) => / \d{3}$/.test(text)),
  );
  await page.press('p');
  await look('darwin-show');
}

export const tours = { nibbles, battlesnake, darwin, evolve, pads, cup, formats };
