// Drives the Darwin screen.
import { openPage, pageOnDisk } from './page.mjs';

/** Waits until `check` holds of the screen's state, and gives that state. */
export const darwinState = (page, check = () => true, milliseconds = undefined) =>
  page.until(({ state: { darwin } }) => darwin && check(darwin) && darwin, String(check), milliseconds);

/** `rules` are typed into the Rules tab, by their keys in a match's settings. */
export async function openDarwin(t, browser, { seed, ...rules } = {}, options = {}) {
  const page = await openPage(t, browser, `${pageOnDisk}#darwin`, options);
  if (seed === undefined) return page;
  await page.click('tab/rules');
  await page.type('darwin.seed-field', seed);
  for (const [key, value] of Object.entries(rules)) await page.type(`darwin.field.${key}`, value);
  return page;
}

export const goUnlimited = (page) => page.click('darwin.pace', 1);

/** Goes to a cycle of the round in view, and gives the state there. */
export async function seekCycle(page, cycle) {
  await page.click('tab/match');
  await page.type('darwin.go-cycle', cycle);
  return darwinState(page, (state) => state.settled && state.cycle === cycle);
}

/** Notices lie over the foot of the arena, and would take the clicks that are meant for it. */
export const noticesGone = (page) => page.until(({ controls }) => !controls['notice/0/control.close']);

/** Reloads once the library's writes have reached the disk: a read waits for the writes before it. */
export async function reloadLibrary(page) {
  await page.raw.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('palestra-darwin-bots').onsuccess = ({ target: { result } }) => {
          result.transaction('bots').objectStore('bots').count().onsuccess = () => resolve();
        };
      }),
  );
  await page.reload();
}
