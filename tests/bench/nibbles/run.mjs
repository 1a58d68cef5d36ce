import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

import { serveBuiltin } from '../../support/bots.mjs';
import { configure, openNibbles } from '../../support/nibbles_page.mjs';
import { launchBrowser } from '../../support/page.mjs';
import { launch, program, scratch, sleep } from '../../support/programs.mjs';
import { median, reportRatio, reportValue } from '../../support/report.mjs';

process.env.PALESTRA_PRESET = 'native';
const cleanups = [];
const t = { after: (cleanup) => cleanups.unshift(cleanup) };
const output = (name, ...args) =>
  execFileSync(program(name), args.map(String), { maxBuffer: 1 << 28 }).toString();

/** Runs the two measures in turn, several times, and gives the pair whose ratio is the median. */
async function medianPair(rounds, measure, baseline) {
  const pairs = [];
  for (let round = 0; round < rounds; round++) pairs.push([await measure(), await baseline()]);
  return median(pairs, ([a, b]) => a / b);
}

async function benchRules() {
  const rate = (side, turns) => () => JSON.parse(output('nibbles_rules_bench', side, turns)).rate;
  const [large, small] = await medianPair(3, rate(200, 19000), rate(30, 400));
  reportRatio('rules: 200x200 to length 3800, against 30x30 to 80', large, small, 'turns/CPU s');
}

async function benchCli(urls) {
  const games = 60;
  const files = scratch(t);
  const series = ['nibbles', ...urls, '--games', games, '--seed', 1, '--json'];
  const turns = JSON.parse(output('palestra', ...series, '--replay', files.path('{}.json'))).games.reduce(
    (sum, game) => sum + game.turns,
    0,
  );
  const replays = Array.from({ length: games }, (_, i) => files.path(`${i + 1}.json`));
  const cli = () => {
    const started = performance.now();
    output('palestra', ...series);
    return (turns * 1000) / (performance.now() - started);
  };
  const bare = () =>
    turns / Number(output('nibbles_bare_loop', ...urls.map((url) => new URL(url).port), ...replays));
  reportRatio('CLI against a bare socket loop', ...(await medianPair(5, cli, bare)), 'turns/s', {
    atLeast: 0.8,
  });
  return replays[0];
}

async function benchMemory(urls) {
  const args = [
    'nibbles',
    ...urls,
    '--games',
    10000,
    '--rules',
    'tron',
    '--size',
    '12x12',
    '--seed',
    1,
    '--json',
  ];
  const running = launch(program('palestra'), args);
  let peak = 0;
  while (running.child.exitCode === null) {
    peak = Number(
      readFileSync(`/proc/${running.child.pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)?.[1] ?? peak,
    );
    await sleep(20);
  }
  reportValue('CLI: peak memory over 10,000 HTTP games', peak / 1024, 'MB', { atMost: 60 });
}

/** Runs in the page: the least that a Worker can do to ask two bots. */
function bareFetchLoop({ urls, body, seconds }) {
  const loop = async ({ data }) => {
    const ask = async (url) =>
      (
        await fetch(url, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: data.body })
      ).text();
    let turns = 0;
    for (const end = performance.now() + data.seconds * 1000; performance.now() < end; turns++) {
      await Promise.all(data.urls.map(ask));
    }
    postMessage(turns / data.seconds);
    close();
  };
  const worker = new Worker(URL.createObjectURL(new Blob([`onmessage = ${loop}`])));
  worker.postMessage({ urls, body, seconds });
  return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
}

async function benchPage(urls, replay) {
  const seconds = 3;
  const browser = await launchBrowser();
  t.after(() => browser.close());
  const page = await openNibbles(
    t,
    browser,
    urls.map((url) => ({ url })),
    undefined,
    { viewport: { width: 1280, height: 720 } },
  );
  await configure(page, { seed: 1, games: 100000, pace: 1 });
  const turnsOfGames = JSON.parse(
    output(
      'palestra',
      'nibbles',
      'builtin:clockwise',
      'builtin:clockwise',
      '--seed',
      1,
      '--games',
      2000,
      '--json',
    ),
  ).games.map((game) => game.turns);
  const progress = async () => {
    const { state, frames } = await page.frame();
    const earlier = turnsOfGames.slice(0, state.nibbles.game - 1).reduce((sum, turns) => sum + turns, 0);
    return { turns: earlier + (state.nibbles.outcome?.turns ?? 0), frames, at: performance.now() };
  };
  const frameRates = [];
  const inPage = async () => {
    await page.press('p');
    await sleep(500);
    const before = await progress();
    await sleep(seconds * 1000);
    const after = await progress();
    await page.press('p');
    await sleep(500);
    frameRates.push(((after.frames - before.frames) * 1000) / (after.at - before.at));
    return ((after.turns - before.turns) * 1000) / (after.at - before.at);
  };
  const body = output('palestra', 'replay', 'request', replay, '--turn', 10, '--player', 1);
  const bare = () => page.raw.evaluate(bareFetchLoop, { urls, body, seconds });
  reportRatio('page, drawing, against a bare fetch loop', ...(await medianPair(5, inPage, bare)), 'turns/s', {
    atLeast: 0.7,
  });
  reportValue('page: frames meanwhile', median(frameRates), 'a second');

  const session = await browser.newBrowserCDPSession();
  const cpuSeconds = async () =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    );
  await sleep(2000);
  const before = await cpuSeconds();
  await sleep(5000);
  reportValue('paused page: all browser processes', ((await cpuSeconds()) - before) * 20, '% of a core');
}

try {
  await benchRules();
  const bots = [await serveBuiltin(t, 'builtin:clockwise'), await serveBuiltin(t, 'builtin:clockwise')];
  const urls = bots.map(({ url }) => url);
  const replay = await benchCli(urls);
  await benchMemory(urls);
  await benchPage(urls, replay);
} finally {
  for (const cleanup of cleanups) await cleanup();
}
