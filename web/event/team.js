// A team's private page.
import { element, fill, find, setText } from './dom.js';
import { entryForm } from './entry.js';
import { forgetTeam, linkOf, rememberTeam } from './keys.js';
import { about, action, follow, notify, paced } from './page.js';
import { matchItem, nameOf } from './results.js';
import { call, Refused } from './server.js';
import { language, tr } from './strings.js';

/**
 * @typedef {import('./server.js').Match} Match
 * @typedef {import('./server.js').Words} Words
 * @typedef {import('./entry.js').Entry & TeamState} Team
 * @typedef {object} TeamState
 * @property {string} name
 * @property {string} emoji
 * @property {number} version
 * @property {boolean} approved
 * @property {boolean} up
 * @property {[number, number][]} history
 * @property {Words} [remedy]
 * @property {string} [url]
 * @property {boolean} [moved]
 * @property {string} [your_address]
 * @property {{ line: number, message: Words }[]} [lint]
 */

const [idText, key] = location.hash.slice(1).split('.');
const id = Number(idText);
/** @type {Record<string, string>} */
const languageNames = { js: 'JavaScript', ts: 'TypeScript', cpp: 'C++', python: 'Python' };
const mostListed = 20;
const mostSearchedForLosses = 200;
const rivals = find('#challenge select', HTMLSelectElement);
const lossesFirst = find('#losses-first', HTMLInputElement);

/** @param {Team} team */
function showBot(team) {
  const { url, approved, up, version, lint, remedy } = team;
  const state = !approved ? 'bot-unapproved' : up ? 'bot-up' : 'bot-down';
  setText(find('#status'), lint ? tr('dna-entered', { version, count: lint.length }) : tr(state, { url }));
  find('#status').className = up ? 'good' : 'bad';
  Object.assign(find('#remedy'), { hidden: !remedy, textContent: remedy?.[language()] });
  // A teammate's phone is somewhere else too, so the offer is made only while the bot is missing.
  find('#moved').hidden = !team.moved || up;
  setText(find('#moved p'), tr('moved', { address: team.your_address }));
  if (!lint) return;
  const lines = lint.map(({ line, message }) => tr('line', { line, text: message[language()] }));
  if (lines.join('') !== find('#findings').textContent)
    fill(
      find('#findings'),
      lines.map((line) => element('li', {}, line)),
    );
}

/** @param {Team['history']} history */
function showChart(history) {
  const chart = find('#chart', SVGElement);
  chart.toggleAttribute('hidden', history.length < 2);
  const ratings = history.map(([, elo]) => elo);
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((elo, index) => [
    (300 * index) / (ratings.length - 1 || 1),
    56 - (52 * (elo - low)) / (high - low || 1),
  ]);
  find('#chart polyline', SVGElement).setAttribute('points', points.join(' '));
  chart.ariaLabel = tr('rating-chart', { first: ratings[0], last: ratings.at(-1), low, high });
}

/** @param {Match} match */
function resultOf({ seats }) {
  const own = seats.find((seat) => seat.id === id)?.place;
  return own !== 1 ? 'lost' : seats.filter(({ place }) => place === 1).length > 1 ? 'drawn' : 'won';
}

/** @param {Match[]} matches */
function showMatches(matches) {
  /** @param {Match} match */
  const rank = (match) => Number(lossesFirst.checked && resultOf(match) !== 'lost');
  const items = matches
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, mostListed)
    .map((match) => {
      const result = resultOf(match);
      const className = { won: 'good', drawn: '', lost: 'bad' }[result];
      return matchItem(
        match,
        element(
          'small',
          { className },
          `${tr(`result.${result}`)} · ${tr('match', { number: match.match })}`,
        ),
      );
    });
  fill(
    find('#matches'),
    items.length > 0 ? items : [element('li', { className: 'muted' }, tr('no-matches'))],
  );
}

/** @param {import('./server.js').Standings} standings */
function showStandings({ table, phase }) {
  const place = table.findIndex((row) => row.id === id);
  if (place < 0) return;
  const [low, high] = table[place].interval;
  setText(
    find('#rating'),
    tr('rating-now', { ...table[place], place: place + 1, count: table.length, low, high }),
  );
  find('#challenge').hidden = phase !== 'practice';
  find('#check').hidden = phase !== 'practice' || about.path === null;
  if (document.activeElement === rivals) return;
  const chosen = rivals.value;
  const builtins = about.builtins.map((builtin) => new Option(builtin, JSON.stringify({ builtin })));
  const teams = table
    .filter((row) => row.id !== id)
    .sort((a, b) => a.id - b.id)
    .map((row) => new Option(row.name, JSON.stringify({ team: row.id })));
  rivals.replaceChildren(
    element('optgroup', { label: tr('built-ins') }, ...builtins),
    element('optgroup', { label: tr('teams') }, ...teams),
  );
  for (const option of rivals.options) option.selected = option.value === chosen;
}

function showStarters() {
  for (const { name, files, ...starter } of about.starters) {
    const command = navigator.userAgent.includes('Windows') ? starter.windows_command : starter.command;
    const links = files.map((href) => element('a', { className: 'button', href }, href.replace(/.*\//, '')));
    if (!command) find('#starters').className = 'row';
    if (!command) find('#starters').append(...links);
    else {
      find('#starters').append(
        element('h3', {}, languageNames[name] ?? name),
        element('p', { className: 'row' }, ...links),
        element('pre', {}, command),
      );
    }
  }
  if (about.path !== null) find('#starters').prepend(element('p', {}, tr('starter-help')));
}

async function check() {
  fill(find('#findings'), [element('li', {}, tr('checking'))]);
  /** @type {{ checks: { name: string, ok: boolean, advice: boolean, detail: string }[] }} */
  const { checks } = await call(`teams/${id}/check`, { key, body: {} }).finally(() =>
    fill(find('#findings'), []),
  );
  const items = checks.map(({ name, ok, advice, detail }) => {
    const verdict = tr(ok ? 'check.passed' : advice ? 'check.advice' : 'check.failed');
    const mark = element('strong', { className: ok ? 'good' : advice ? '' : 'bad' }, `${verdict}: `);
    return element('li', {}, mark, element('span', { lang: 'en' }, `${name} `, element('small', {}, detail)));
  });
  fill(find('#findings'), items);
}

/** @param {Team} team */
function start(team) {
  /** @param {Team} latest */
  const show = (latest) => {
    Object.assign(team, { remedy: undefined }, latest);
    rememberTeam({ id, key, name: team.name });
    fill(find('#name'), [nameOf(team)]);
    entry.update(team);
    showBot(team);
    showChart(team.history);
  };
  const loadMatches = async () => {
    const limit = lossesFirst.checked ? mostSearchedForLosses : mostListed;
    showMatches((await call(`matches?team=${id}&limit=${limit}`)).matches);
  };
  const refresh = paced(() => Promise.all([call(`teams/${id}`, { key }).then(show), loadMatches()]));
  /** @param {object} body */
  const change = async (body) => {
    show(await call(`teams/${id}`, { key, method: 'PUT', body }));
    notify(tr('saved', team));
  };
  const entry = entryForm('save', change);

  find('#panels').hidden = false;
  find('#entry').append(entry.form);
  find('#link', HTMLInputElement).value = location.origin + linkOf({ id, key });
  find('#link').onfocus = () => find('#link', HTMLInputElement).select();
  find('#moved button').onclick = action(() => change({ port: team.port, path: team.path }));
  find('#check').onclick = action(check);
  lossesFirst.oninput = action(loadMatches);
  find('#challenge').onsubmit = action(async () => {
    await call(`teams/${id}/challenge`, { key, body: JSON.parse(rivals.value) });
    notify(tr('challenged'));
  });
  showStarters();
  show(team);
  follow((standings) => {
    showStandings(standings);
    refresh();
  });
}

try {
  if (key) start(await call(`teams/${id}`, { key }));
  else setText(find('#name'), tr('needs-link'));
} catch (error) {
  if (!(error instanceof Refused)) throw error;
  if (error.status === 403 || error.status === 404) forgetTeam(key);
  setText(find('#name'), error.message);
}
