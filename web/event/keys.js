// The keys that this browser has been given. They arrive in a link's fragment, which no request carries.

/** @typedef {{ id: number, key: string, name: string }} OwnTeam */

const teamsStore = 'palestra-event-teams-v1';
const hostStore = 'palestra-event-host-v1';

/** @returns {OwnTeam[]} */
export const ownTeams = () => JSON.parse(localStorage.getItem(teamsStore) ?? '[]');

/** @param {OwnTeam} team */
export function rememberTeam({ id, key, name }) {
  const others = ownTeams().filter((team) => team.id !== id);
  localStorage.setItem(teamsStore, JSON.stringify([...others, { id, key, name }]));
}

/** @param {string} key */
export function forgetTeam(key) {
  localStorage.setItem(teamsStore, JSON.stringify(ownTeams().filter((team) => team.key !== key)));
}

/** @param {{ id: number, key: string }} team */
export const linkOf = ({ id, key }) => `/team#${id}.${key}`;

export const storedHostKey = () => localStorage.getItem(hostStore) ?? '';

/** Takes the key out of the address bar, which the room may be looking at. */
export function takeHostKey() {
  if (location.hash) localStorage.setItem(hostStore, location.hash.slice(1));
  history.replaceState(null, '', location.pathname);
  return storedHostKey();
}
