import { serveBuiltin } from '../../support/bots.mjs';
import { configure, openNibbles } from '../../support/nibbles_page.mjs';
import { launchBrowser } from '../../support/page.mjs';
import { sleep } from '../../support/programs.mjs';
import { median, reportRatio, reportValue } from '../../support/report.mjs';
import { benchCli, medianPair, output, peakMemory, withCleanup } from '../snakes.mjs';

async function benchRules() {
  const rate = (side, turns) => () => JSON.parse(output('nibbles_rules_bench', side, turns)).rate;
  const [large, small] = await medianPair(3, rate(200, 19000), rate(30, 400));
  reportRatio('rules: 200x200 to length 3800, against 30x30 to 80', large, small, 'turns/CPU s');
}

async function benchMemory(urls) {
  const rules = ['--rules', 'tron', '--size', '12x12'];
  const peak = await peakMemory('nibbles', ...urls, ...rules, '--games', 10000, '--seed', 1, '--json');
  reportValue('CLI: peak memory over 10,000 HTTP games', peak, 'MB', { atMost: 60 });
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

/** With the relay, the bridge asks both bots for one request of the page's. */
async function benchPage(t, urls, replay, relay) {
  const seconds = 3;
  const browser = await launchBrowser();
  t.after(() => browser.close());
  const page = await openNibbles(
    t,
    browser,
    urls.map((url) => ({ url })),
    undefined,
    { viewport: { width: 1280, height: 720 }, relay },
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
  const name = `page ${relay ? 'with' : 'without'} the relay, against a bare fetch loop`;
  reportRatio(name, ...(await medianPair(5, inPage, bare)), 'turns/s', {
    atLeast: 0.8,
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

await withCleanup(async (t) => {
  await benchRules();
  const bots = [await serveBuiltin(t, 'builtin:clockwise'), await serveBuiltin(t, 'builtin:clockwise')];
  const urls = bots.map(({ url }) => url);
  const replay = await benchCli(t, {
    command: ['nibbles'],
    bareLoop: 'nibbles_bare_loop',
    urls,
    games: 60,
    atLeast: 0.9,
  });
  await benchMemory(urls);
  for (const relay of [true, false]) await withCleanup((each) => benchPage(each, urls, replay, relay));
});
