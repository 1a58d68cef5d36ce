// Drives the Evolve screen.
import { openPage, pageOnDisk } from './page.mjs';

export const openEvolve = (t, browser, options = {}) => openPage(t, browser, `${pageOnDisk}#evolve`, options);

/** Waits until all that was asked is done and stored, and `check` holds of the screen's state. Gives that state. */
export const evolveState = (page, check = () => true, milliseconds = undefined) =>
  page.until(
    ({ state: { evolve } }) => evolve?.settled && check(evolve) && evolve,
    String(check),
    milliseconds,
  );

/** Runs the paused world that is open up to that cycle. */
export async function runTo(page, cycle, milliseconds = undefined) {
  await page.click('tab/story');
  await page.type('evolve.stop-at', cycle);
  await page.click('darwin.pace', 1);
  await page.click('evolve.play');
  return evolveState(page, (state) => state.paused && state.cycle === cycle, milliseconds);
}

/** `kind` is the file's ending. */
export async function downloadWorld(page, kind) {
  await page.click('tab/story');
  await page.click('evolve.download');
  return page.download(`evolve.download/${kind}`);
}
