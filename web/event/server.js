// The event's API, as docs/event-api.md describes it.
import { language, tr } from './strings.js';

/**
 * @typedef {{ en: string, es: string }} Words
 * @typedef {{ name: string, command?: string, windows_command?: string, files: string[] }} Starter
 * @typedef {object} About
 * @property {string} title
 * @property {string} url
 * @property {string | null} path Null where bots are files.
 * @property {number | null} first_turn
 * @property {Words} rules_text
 * @property {string[]} builtins
 * @property {Starter[]} starters
 * @property {number} now
 *
 * @typedef {{ id: number | null, name: string, place?: number, score?: number, forfeit?: boolean, faults?: Record<string, number> }} Seat
 * @typedef {{ match: number, stage: string, seats: Seat[], open?: boolean, rated?: boolean, void?: boolean, round?: number, group?: string, of?: number, by_seed?: string }} Match
 * @typedef {{ id: number, name: string, emoji: string, played: number, won: number, lost: number, elo: number, interval: number[], up: boolean, left_out?: boolean }} Row
 * @typedef {{ phase: string, matches: number, paused: boolean, deadline: number | null, current: Match | null, table: Row[], bracket?: Match[], on_screen?: boolean }} Standings
 */

export class Refused extends Error {
  /**
   * @param {number} status 0 if there was no answer.
   * @param {string} text
   */
  constructor(status, text) {
    super(text);
    this.status = status;
  }
}

/**
 * @param {string} path
 * @param {{ key?: string, method?: string, body?: object }} [options] A body is posted, unless `method` says otherwise.
 * @returns {Promise<any>}
 */
export async function call(path, { key, body, method = body ? 'POST' : 'GET' } = {}) {
  const headers = { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }) };
  const [response, answer] = await fetch(`/api/${path}`, { method, headers, body: JSON.stringify(body) })
    .then(async (response) => [response, await response.json()])
    .catch(() => Promise.reject(new Refused(0, tr('no-answer'))));
  if (!response.ok) throw new Refused(response.status, answer.text?.[language()] ?? answer.error);
  return answer;
}

/**
 * Listens only while the page is in sight, since a browser allows six connections for all of a site's tabs.
 * @param {(standings: Standings) => void} onStandings
 * @param {(connected: boolean) => void} onConnection
 */
export function listen(onStandings, onConnection) {
  /** @type {EventSource | undefined} */
  let stream;
  const connect = () => {
    stream?.close();
    if (stream && document.hidden) return;
    const own = (stream = new EventSource('/api/stream'));
    own.addEventListener('standings', ({ data }) => {
      onConnection(true);
      onStandings(JSON.parse(data));
      if (document.hidden) own.close();
    });
    own.onerror = () => {
      onConnection(false);
      // After a refusal the browser would not try again.
      own.close();
      setTimeout(() => own === stream && connect(), 1000 + 2000 * Math.random());
    };
  };
  document.addEventListener('visibilitychange', connect);
  connect();
}
