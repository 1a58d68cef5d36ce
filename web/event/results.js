// The table, the bracket and lists of matches.
import { element } from './dom.js';
import { hasText, tr } from './strings.js';

/**
 * @typedef {import('./server.js').Match} Match
 * @typedef {import('./server.js').Row} Row
 */

/** @param {{ emoji: string, name: string }} team */
export const nameOf = ({ emoji, name }) => element('bdi', {}, `${emoji} ${name}`.trim());

/**
 * @param {Row[]} rows
 * @param {(index: number) => boolean} [isShown]
 */
export function tableOf(rows, isShown = () => true) {
  if (rows.length === 0) return element('p', { className: 'muted' }, tr('no-teams'));
  const head = ['team', 'played', 'won', 'elo'].map((key) => element('th', { scope: 'col' }, tr(key)));
  const body = rows.map((row, index) => {
    const note = row.left_out ? tr('left-out') : row.up ? '' : tr('down');
    return element(
      'tr',
      {},
      element('td', {}, String(index + 1)),
      element('th', { scope: 'row' }, nameOf(row), ' ', element('small', { className: 'bad' }, note)),
      ...[row.played, row.won, row.elo].map((figure) => element('td', {}, String(figure))),
    );
  });
  const place = element('th', { scope: 'col', ariaLabel: tr('place') }, '#');
  return element(
    'table',
    { ariaLabel: tr('table') },
    element('thead', {}, element('tr', {}, place, ...head)),
    element('tbody', {}, ...body.filter((_, index) => isShown(index))),
  );
}

/** @param {Match} match */
export function stageOf(match) {
  const own = `stage.${match.stage}.${match.of}`;
  return tr(hasText(own) ? own : `stage.${match.stage}`, match);
}

/**
 * "Ana 3 – Bo 1", with the winner in bold, and what else there is to say of it.
 * @param {Match} match
 * @param {...(Node | string)} before
 */
export function summaryOf(match, ...before) {
  const seats = match.seats.flatMap((seat, index) => {
    const won = seat.place === 1 && match.seats.some(({ place }) => place !== 1);
    const score = match.open ? '' : `\u00a0${seat.score}`;
    const between = index === 0 ? '' : match.open ? ` ${tr('versus')} ` : ' – ';
    return [between, element(won ? 'strong' : 'span', {}, element('bdi', {}, seat.name), score)];
  });
  const notes = match.seats.flatMap(({ name, forfeit, faults = {} }) =>
    forfeit ? tr('forfeit', { name }) : Object.keys(faults).map((way) => tr(`cause.${way}`, { name })),
  );
  if (match.by_seed) notes.push(tr('by-seed', { name: match.by_seed }));
  if (match.void || match.rated === false) notes.push(tr(match.void ? 'voided' : 'unrated'));
  return element('span', {}, ...before, ...seats, element('small', {}, notes.join('; ')));
}

/**
 * @param {Match} match
 * @param {...(Node | string)} before
 */
export function matchItem(match, ...before) {
  const played = !match.open && match.seats.filter(({ forfeit }) => !forfeit).length > 1;
  const ariaLabel = tr('watch-match', { number: match.match });
  const link = element('a', { className: 'button', href: `/watch#${match.match}`, ariaLabel }, tr('watch'));
  return element('li', {}, summaryOf(match, ...before), played ? link : '');
}

/**
 * One card for each stage.
 * @param {Match[]} matches
 * @param {(match: Match) => HTMLElement} itemOf
 */
export const bracketOf = (matches, itemOf) =>
  [...new Set(matches.map(stageOf))].map((stage) => {
    const items = matches.filter((match) => stageOf(match) === stage).map((match) => itemOf(match));
    return element(
      'section',
      {},
      element('h2', {}, stage),
      element('ul', { className: 'matches' }, ...items),
    );
  });
