// The room's screen. With the host's key it also shows the final, and releases each result once it has.
import { element, fill, find, setText } from './dom.js';
import { takeHostKey } from './keys.js';
import { about, follow, notify, phaseOf, sleep, takesEntries } from './page.js';
import { bracketOf, nameOf, stageOf, summaryOf, tableOf } from './results.js';
import { call, Refused } from './server.js';
import { tr } from './strings.js';
import { Viewer } from './viewer.js';

/** @typedef {import('./server.js').Standings} Standings */

const key = takeHostKey();
/** The first rows stay, and the others take turns in the room that is left. */
const [fixedRows, changingRows] = [4, 8];
const secondsForRows = 8;
const secondsForAMatch = 60;

/** @type {Standings} */
let latest = await new Promise((resolve) => {
  follow((standings) => {
    resolve(standings);
    setTimeout(() => {
      latest = standings;
      showHeading();
      showSide();
    });
  });
});
let rowsTurn = 0;
/** Set while the heading tells a result. */
let announcing = false;

setInterval(() => {
  rowsTurn++;
  showSide();
}, 1000 * secondsForRows);

const isHeld = () => latest.paused && latest.phase === 'final';

function showHeading() {
  if (announcing) return;
  const { phase, current, paused, on_screen: onScreen, table } = latest;
  if (phase !== 'final' || !current || paused) return setText(find('#phase'), phaseOf(latest));
  const down = current.seats.filter(({ id }) => !onScreen && table.some((row) => row.id === id && !row.up));
  const [stage, names] = [stageOf(current), down.map(({ name }) => name).join(', ')];
  setText(find('#phase'), names ? tr('waiting-for', { stage, names }) : stage);
}

function showSide() {
  const { phase, table, bracket = [], current } = latest;
  setText(find('#invitation'), tr(takesEntries(latest) ? 'join-in' : 'follow'));
  setText(find('#url'), about.url);
  const next = current ? bracket.findIndex(({ match }) => match === current.match) : bracket.length;
  const near = phase === 'final' ? bracket.slice(Math.max(0, next - 3), next + 3) : [];
  fill(
    find('#bracket'),
    bracketOf(near, (match) => element('li', {}, summaryOf(match))),
  );
  /** @param {number} index */
  const turnOf = (index) => Math.floor(Math.max(0, index - fixedRows) / changingRows);
  /** @param {number} index */
  const isShown = (index) => index < fixedRows || turnOf(index) === rowsTurn % (turnOf(table.length - 1) + 1);
  fill(find('#table'), phase === 'final' ? [] : [tableOf(table, isShown)]);
}

/**
 * @param {number} number
 * @param {() => boolean} stillWanted
 */
async function showGames(number, stillWanted) {
  const films = await call(`matches/${number}/films`, { key });
  const viewer = new Viewer(find('#viewer'), films, false);
  const seconds = secondsForAMatch / films.games.length;
  for (let game = 0; game < films.games.length && stillWanted(); game++) {
    viewer.seek(game, 0);
    await viewer.play(Math.min(20, 0.8 * seconds), isHeld);
    await sleep(1000 * Math.min(1.5, 0.2 * seconds));
  }
}

/** @param {import('./server.js').Match} match */
async function showFinalMatch(match) {
  await showGames(match.match, () => latest.current?.match === match.match).catch((error) => {
    // A forfeit has no games.
    if (error.status !== 404) throw error;
    fill(find('#viewer'), []);
  });
  while (isHeld()) await sleep(300);
  await call('host/shown', { key, body: { match: match.match } }).catch((error) => {
    // Another projector has shown it, or the host has just paused.
    if (error.status !== 409) throw error;
  });
  latest = await call('standings');
  const result = latest.bracket?.find((each) => each.match === match.match);
  announcing = true;
  if (result && !result.open) fill(find('#phase'), [summaryOf(result)]);
  await sleep(result?.by_seed ? 6000 : 2500);
  announcing = false;
}

let featured = 0;

async function showNext() {
  const { phase, current, on_screen: onScreen, table } = latest;
  showHeading();
  find('#viewer').hidden = phase === 'finished';
  find('#podium').hidden = phase !== 'finished';
  if (phase === 'finished') {
    const best = table.filter((row) => !row.left_out).slice(0, 3);
    fill(
      find('#podium'),
      best.map((row) => element('li', {}, nameOf(row))),
    );
  } else if (phase === 'practice' && current && current.match !== featured) {
    featured = current.match;
    let games = 0;
    await showGames(featured, () => latest.phase === 'practice' && games++ < 2);
  } else if (onScreen && current && !latest.paused) {
    if (key) await showFinalMatch(current);
    else notify(tr('projector-needs-key'), true);
  }
}

for (; ; await sleep(300)) {
  await showNext().catch((error) => {
    if (!(error instanceof Refused)) throw error;
    if (error.status === 403) notify(tr('projector-needs-key'), true);
    return sleep(1000);
  });
}
