// What the browser tests and benchmarks of Nibbles share.
import { startBridge } from './bridge.mjs';
import { openPage } from './page.mjs';
import { palestraJson, scratch } from './programs.mjs';

/**
 * Opens the page with these players ({ url, name }), served by the real bridge. Given a `url` it opens that
 * instead, and imports the players.
 */
export async function openNibbles(t, browser, players, url = undefined, options = {}) {
  const endpoints = players.map(({ url, name, color }, i) => ({
    url,
    color,
    name: name ?? (url.startsWith('http') ? `bot ${i + 1}` : ''),
  }));
  const file = scratch(t).write('endpoints.json', { endpoints });
  if (!url) {
    const bridge = await startBridge(t, ['--endpoints', file, '--serial', 'none']);
    const page = await openPage(t, browser, bridge.url, { refuse: null, ...options });
    if (players.length > 0) await page.until(({ controls }) => controls['0/playing']);
    return Object.assign(page, { endpointsFile: file });
  }
  const page = await openPage(t, browser, url, options);
  if (players.length === 0) return page;
  for (const i of [0, 1]) await page.click(`${i}/playing`);
  await page.upload('players.import', { 'endpoints.json': JSON.stringify({ endpoints }) });
  await page.shows(`New players from endpoints.json: ${players.length}`);
  return page;
}

/** `pace` is a share of its slider. The timeout is long unless given, so that a busy machine fails no test. */
export async function configure(page, { preset, end, pace, timeout = 60000, ...numbers }) {
  await page.click('tab/settings');
  for (const [name, value] of Object.entries({ ...numbers, timeout_ms: timeout })) {
    await page.type(`${['games', 'seed'].includes(name) ? 'settings' : 'rules'}.${name}`, value);
  }
  if (preset) await page.choose('rules.preset', preset);
  if (end) await page.choose('rules.end', end);
  if (pace !== undefined) await page.click('settings.pace', pace);
  await page.click('tab/players');
}

/** Presses Start, and gives the outcome of the game. */
export async function playToEnd(page) {
  const { run } = (await page.frame()).state.nibbles;
  await page.click('snakes.start');
  return page.until(
    ({ state: { nibbles } }) => nibbles.run !== run && !nibbles.running && nibbles.over && nibbles.outcome,
  );
}

/** Saves the replay in view, and gives it with what `palestra replay verify` says of it. */
export async function savedReplay(t, page) {
  await page.click('tab/game');
  const { bytes } = await page.download('game.save');
  const file = scratch(t).write('replay.json', bytes);
  return { file, replay: JSON.parse(bytes), verified: await palestraJson('replay', 'verify', file) };
}
