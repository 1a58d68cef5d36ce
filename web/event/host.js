// The host's page.
import { element, fill, find, setText } from './dom.js';
import { linkOf, takeHostKey } from './keys.js';
import { about, action, follow, paced, phaseOf } from './page.js';
import { matchItem, nameOf } from './results.js';
import { call } from './server.js';
import { tr } from './strings.js';

/** @typedef {{ id: number, name: string, emoji: string, url: string, approved: boolean, up: boolean, problem: string }} Team */

const key = takeHostKey();
/** @type {Team[]} */
let teams = [];
const upTo = find('#up-to input', HTMLInputElement);
const mostListed = 15;

/**
 * Gives null for "Cancel", and otherwise the field's text.
 * @param {string} question
 * @param {string} [text] Without it there is no field.
 * @returns {Promise<string | null>}
 */
function ask(question, text) {
  const [dialog, field] = [find('#ask', HTMLDialogElement), find('#ask input', HTMLInputElement)];
  setText(find('#ask span'), question);
  Object.assign(field, { hidden: text === undefined, value: text ?? '' });
  Object.assign(dialog, { returnValue: '', ariaLabel: question }).showModal();
  field.select();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue ? field.value : null)));
}

/**
 * @param {string} name
 * @param {object} body
 * @param {string} [question] Asked first.
 */
async function act(name, body, question) {
  if (question && (await ask(question)) === null) return null;
  const answer = await call(`host/${name}`, { key, body });
  await load();
  return answer;
}

/**
 * @param {string} textKey
 * @param {string} subject
 * @param {() => Promise<unknown>} work
 */
const button = (textKey, subject, work) =>
  element('button', { onclick: action(work), ariaLabel: `${tr(textKey)}: ${subject}` }, tr(textKey));

/** @param {Team} team */
function teamItem(team) {
  const { id, name, url, approved, up, problem } = team;
  const state = [tr(!approved ? 'unapproved' : up ? 'up' : 'down'), url, problem].filter(Boolean).join(' · ');
  const rename = async () => {
    const wanted = await ask(tr('ask-rename', team), name);
    if (wanted !== null) await act('rename', { team: id, name: wanted });
  };
  const newLink = async () => {
    const answer = await act('key', { team: id }, tr('ask-new-link', team));
    if (answer) await ask(tr('give-link', team), about.url + linkOf({ id, key: answer.key }));
  };
  return element(
    'li',
    {},
    element('span', {}, nameOf(team), element('small', { className: up ? '' : 'bad' }, state)),
    element(
      'span',
      { className: 'buttons' },
      approved ? '' : button('approve', name, () => act('approve', { team: id, url })),
      button('rename', name, rename),
      button('new-link', name, newLink),
      button('remove', name, () => act('remove', { team: id }, tr('ask-remove', team))),
    ),
  );
}

/** @param {import('./server.js').Match} match */
function voidableItem(match) {
  const number = match.match;
  const item = matchItem(match, element('small', {}, tr('match', { number })));
  const voidIt = () => act('void', { match: number }, tr('ask-void', { number }));
  if (!match.void) item.append(button('void', tr('match', { number }), voidIt));
  return item;
}

/** @returns {Promise<void>} */
async function load() {
  const asked = upTo.value;
  const before = asked && upTo.validity.valid ? `&before=${Number(asked) + 1}` : '';
  const [own, { matches }] = await Promise.all([
    call('host', { key }),
    call(`matches?limit=${mostListed}${before}`),
  ]);
  // The host may have gone on typing.
  if (upTo.value !== asked) return load();
  teams = own.teams;
  const older = matches.length === mostListed ? matches.at(-1).match - 1 : 0;
  Object.assign(find('#up-to button'), {
    disabled: older === 0,
    onclick: action(() => {
      upTo.valueAsNumber = older;
      return load();
    }),
  });
  find('#panels').hidden = false;
  /** @type {(items: Node[], otherwise: string) => Node[]} */
  const or = (items, otherwise) =>
    items.length > 0 ? items : [element('li', { className: 'muted' }, tr(otherwise))];
  fill(find('#teams'), or(teams.map(teamItem), 'no-teams'));
  fill(find('#matches'), or(matches.map(voidableItem), 'no-matches'));
}

function start() {
  const format = find('#final select', HTMLSelectElement);
  for (const name of ['cup', 'round-robin', 'swiss']) format.add(new Option(tr(`format.${name}`), name));
  find('#projector', HTMLAnchorElement).href = '/projector';
  find('#final').onsubmit = action(() => {
    const names = teams.flatMap(({ up, name }) => (up ? [] : name)).join(', ');
    const body = { format: format.value, show: find('#final input', HTMLInputElement).checked };
    return act('final', body, names ? tr('ask-final-down', { names }) : tr('ask-final'));
  });
  find('#deadline').onsubmit = action(() => {
    const { value } = find('#deadline input', HTMLInputElement);
    return act('deadline', value === '' ? {} : { seconds: 60 * Number(value) });
  });
  upTo.oninput = find('#up-to').onsubmit = action(load);
  find('#waiting button').onclick = action(() => act('shown', { all: true }, tr('ask-end-show')));

  const refresh = paced(load);
  follow((standings) => {
    const { phase, paused } = standings;
    setText(find('#phase'), phaseOf(standings));
    Object.assign(find('#pause'), {
      hidden: phase === 'finished',
      textContent: tr(paused ? 'resume' : 'pause'),
      onclick: action(() => act('pause', { paused: !paused })),
    });
    find('#final').hidden = find('#deadline').hidden = phase !== 'practice';
    find('#waiting').hidden = !standings.on_screen;
    find('#report').hidden = phase !== 'finished';
    refresh();
  });
}

if (key) start();
else setText(find('h1'), tr('needs-host-link'));
