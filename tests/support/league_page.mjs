// What the browser tests of the League screen share.
import { readFileSync } from 'node:fs';

import { startBridge } from './bridge.mjs';
import { builtins, newSnakeLeague } from './league.mjs';
import { openPage } from './page.mjs';
import { scratch } from './programs.mjs';

export async function openLeague(t, browser, endpoints = { endpoints: [] }, options = {}) {
  const file = scratch(t).write('endpoints.json', endpoints);
  const { url } = await startBridge(t, ['--endpoints', file, '--serial', 'none']);
  const page = await openPage(t, browser, `${url}/#league`, options);
  // Built-ins are ticked until the list has arrived.
  const name = endpoints.endpoints[0]?.name;
  if (name) await page.until(({ controls }) => controls[`${name}/enter`], 'the list of players');
  return page;
}

/** Waits until the open league's state passes the check, and gives that state. */
export const leagueWhere = (page, check) =>
  page.until(({ state }) => state.league && check(state.league) && state.league, `a league where ${check}`);

export const atRest = (page) => leagueWhere(page, ({ finished, settled }) => finished && settled);

export async function importJournal(page, path) {
  await page.click('lobby/saved');
  await page.upload('league.import', { 'league.jsonl': readFileSync(path) });
  return leagueWhere(page, ({ settled }) => settled);
}

export async function exportJournal(t, page) {
  await page.click('league.tab/manage');
  return scratch(t).write('exported.jsonl', (await page.download('league.export-journal')).bytes);
}

export async function builtinJournal(t, format, count) {
  const path = scratch(t).path('l.jsonl');
  await newSnakeLeague(path, format, ...builtins(count));
  return path;
}

/** Three built-ins are ticked until a bot has answered, so the count alone does not tell. */
export async function teamsAreTicked(page) {
  await page.until(({ controls }) => controls['Cy/enter']?.value === 'on', 'the teams to be ticked');
  await page.shows('Entrants: 3');
}
