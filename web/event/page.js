// What all of an event's pages share: the language, the top bar and the notices.
import { fillPostponed, find, setText } from './dom.js';
import { call, listen, Refused } from './server.js';
import { language, tr } from './strings.js';

/** @typedef {import('./server.js').Standings} Standings */

document.documentElement.lang =
  localStorage.getItem('palestra-event-language') ?? navigator.language.slice(0, 2);
document.documentElement.lang = language();
for (const target of document.querySelectorAll('[data-text]'))
  target.textContent = tr(target.getAttribute('data-text') ?? '');
Object.assign(find('#language'), {
  textContent: tr('other-language'),
  lang: language() === 'es' ? 'en' : 'es',
  onclick() {
    localStorage.setItem('palestra-event-language', find('#language').lang);
    location.reload();
  },
});
// Another private link may be pasted over this one.
addEventListener('hashchange', () => location.reload());

let noticeTimer = 0;

/**
 * @param {string} text
 * @param {boolean} [bad]
 */
export function notify(text, bad = false) {
  Object.assign(find('#notice'), { textContent: text, className: bad ? 'bad' : 'good' });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => setText(find('#notice'), ''), bad ? 20_000 : 6000);
}

/**
 * Makes a handler for a click or a form. It runs once at a time, and tells of a refusal.
 * @param {() => Promise<unknown>} work
 */
export function action(work) {
  let running = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (running) return;
    running = true;
    notify('');
    try {
      await work();
      fillPostponed();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      notify(error.message, true);
    } finally {
      running = false;
    }
  };
}

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @returns {Promise<import('./server.js').About>} */
const loadAbout = () => call('event').catch(() => sleep(1000).then(loadAbout));

export const about = await loadAbout();
/** A phone's clock may be wrong. */
const clockOffset = about.now - Date.now() / 1000;
find('#title').textContent = document.title = about.title;
const rules = document.querySelector('#rules');
if (rules) rules.textContent = about.rules_text[language()];

/** @param {number} time */
const secondsUntil = (time) => Math.ceil(time - Date.now() / 1000 - clockOffset);

/** @param {Standings} standings */
export const takesEntries = ({ deadline, phase }) =>
  phase === 'practice' && (!deadline || secondsUntil(deadline) > 0);

/** @param {Standings} standings */
function showClock({ deadline, phase }) {
  const left = secondsUntil(deadline ?? 0);
  const minutes = new Date(1000 * Math.max(0, left)).toISOString().slice(14, 19);
  const time = left >= 3600 ? `${Math.floor(left / 3600)}:${minutes}` : minutes;
  const text = left > 0 ? tr('time-left', { time }) : tr('time-up');
  setText(find('#clock'), deadline && phase === 'practice' ? text : '');
}

/** @param {Standings} standings */
export const phaseOf = ({ phase, paused }) =>
  paused && phase !== 'finished' ? tr('paused', { phase: tr(`phase.${phase}`) }) : tr(`phase.${phase}`);

/** @param {(standings: Standings) => void} show Called with each new table, and when the deadline passes. */
export function follow(show) {
  let timer = 0;
  listen(
    (standings) => {
      clearInterval(timer);
      let open = takesEntries(standings);
      timer = setInterval(() => {
        showClock(standings);
        if (!open || takesEntries(standings)) return;
        open = false;
        show(standings);
      }, 250);
      showClock(standings);
      show(standings);
    },
    (connected) => (find('#offline').hidden = connected),
  );
}

/**
 * Gives a function that runs `work`: at once or, if it ran within two seconds, once more after them.
 * @param {() => Promise<unknown>} work
 */
export function paced(work) {
  let wanted = false;
  let running = false;
  return async () => {
    wanted = true;
    for (; wanted && !running; running = false) {
      [wanted, running] = [false, true];
      await work().catch((error) => {
        if (!(error instanceof Refused)) throw error;
        if (error.status === 0 || error.status === 429) wanted = true;
        else notify(error.message, true);
      });
      await sleep(2000);
    }
  };
}
