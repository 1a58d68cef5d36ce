// Starts the page. Each import below provides its services to C++.
import { asset, unpackAssets } from './assets.js';
import { emit, instantiate } from './channel.js';
import './darwin/editor.js';
import './darwin/library.js';
import './darwin/worlds.js';
import { listenToDrops } from './files.js';
import { startFrames } from './frames.js';
import './host.js';
import { inspect } from './inspection.js';
import { listenToKeys } from './keys.js';
import './league/store.js';
import { element, focusPage } from './overlay.js';
import './pads/index.js';
import { loadFonts } from './text.js';
import { listenToTouches } from './touch.js';
import { provideWorkers } from './workers.js';

/**
 * For when nothing can be drawn. It reads the same table of strings as C++ does.
 * @param {string} key @param {string} [detail]
 */
function showTrouble(key, detail = '') {
  let text = 'This browser is too old for Palestra. Este navegador es demasiado antiguo para Palestra.';
  try {
    const rows = new TextDecoder().decode(asset('strings.tsv')).split('\n');
    const row = rows.find((line) => line.startsWith(`${key}\t`))?.split('\t');
    text = row?.[navigator.language.startsWith('es') ? 2 : 1] ?? text;
  } catch {
    // Even the strings could not be unpacked.
  }
  Object.assign(element('trouble'), { hidden: false, textContent: `${text}\n\n${detail}` });
}

async function start() {
  await unpackAssets();
  if (typeof WebAssembly !== 'object') return showTrouble('trouble.no-wasm');
  if (!document.createElement('canvas').getContext('webgl2')) return showTrouble('trouble.no-webgl');
  const [compiled] = await Promise.all([WebAssembly.compile(asset('module.wasm')), loadFonts()]);
  const canvas = /** @type {HTMLCanvasElement} */ (element('canvas'));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  provideWorkers(compiled);
  listenToKeys();
  listenToTouches(canvas);
  listenToDrops();
  (await instantiate(compiled, { canvas }))._palestra_start_page();
  // `--browser` puts a replay in its copy of the page.
  const replay = document.getElementById('opened-file');
  if (replay) emit(`${replay.dataset.game}:watch`, JSON.parse(replay.textContent ?? ''));
  startFrames(canvas);
  focusPage();
  Object.assign(window, { palestra: { inspect } });
}

start().catch((error) => {
  console.error(error);
  showTrouble('trouble.failed', String(error));
});
