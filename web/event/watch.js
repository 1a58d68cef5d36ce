// One match in the viewer, with the request of any turn.
import { find, setText } from './dom.js';
import { ownTeams, storedHostKey } from './keys.js';
import { about, action } from './page.js';
import { call, Refused } from './server.js';
import { tr } from './strings.js';
import { Viewer } from './viewer.js';

const number = Number(location.hash.slice(1)) || 0;
const player = find('#request select', HTMLSelectElement);
const link = find('#replay', HTMLAnchorElement);

/** @param {Viewer} viewer */
async function showRequest(viewer) {
  viewer.stop();
  // No request follows the last position, so that shows the one before it.
  if (viewer.frame === viewer.film.frames.length - 1) viewer.seek(viewer.game, viewer.frame - 1);
  const query = new URLSearchParams({
    game: String(viewer.game + 1),
    turn: String(viewer.film.moments[viewer.frame] + (about.first_turn ?? 0)),
    player: String(viewer.match.games[viewer.game].names.indexOf(player.value) + 1),
  });
  const request = await call(`matches/${number}/request?${query}`);
  Object.assign(find('#request pre'), { hidden: false, textContent: JSON.stringify(request) });
}

/** @param {Viewer} viewer */
async function saveReplay(viewer) {
  const key = storedHostKey() || ownTeams().at(-1)?.key;
  const replay = await call(`matches/${number}/replay?game=${viewer.game + 1}`, { key });
  const href = URL.createObjectURL(new Blob([JSON.stringify(replay)]));
  const download = `match-${number}-game-${viewer.game + 1}.json`;
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {import('./viewer.js').FilmedMatch} match */
function start(match) {
  const viewer = new Viewer(find('#viewer'), match, true);
  const own = match.players.find((name) => ownTeams().some((team) => team.name === name));
  for (const name of match.players) player.add(new Option(name, name, false, name === own));
  // A team comes here to see why it lost.
  const lost = match.games.findIndex(({ names, causes }) => causes[names.indexOf(own ?? '')]);
  viewer.seek(Math.max(0, lost), 0);
  viewer.onMove = () => (find('#request pre').hidden = true);
  find('#request').hidden = about.path === null;
  find('#request form').onsubmit = action(() => showRequest(viewer));
  Object.assign(link, { hidden: false, href: `#${number}`, onclick: action(() => saveReplay(viewer)) });
  if (!matchMedia('(prefers-reduced-motion)').matches) viewer.play(30);
}

setText(find('#heading'), tr('match', { number }));
try {
  start(await call(`matches/${number}/films`));
} catch (error) {
  if (!(error instanceof Refused)) throw error;
  setText(find('#heading'), error.message);
}
