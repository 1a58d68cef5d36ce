// Frames are drawn only when something has changed, so a page at rest uses no CPU.
import { emit, provide } from './channel.js';

let requested = false;
/** @type {number | undefined} */
let timer;
let timerDue = Infinity;

function drawSoon() {
  if (requested) return;
  requested = true;
  requestAnimationFrame(() => {
    requested = false;
    emit('frame:draw');
  });
}

/** @param {number} milliseconds */
function drawAfter(milliseconds) {
  if (milliseconds <= 0) return drawSoon();
  const due = performance.now() + milliseconds;
  if (due >= timerDue) return;
  clearTimeout(timer);
  timerDue = due;
  timer = setTimeout(() => {
    timerDue = Infinity;
    drawSoon();
  }, milliseconds);
}

/** SDL follows the pixel ratio only on a resize, which moving to another monitor does not always cause. */
function watchPixelRatio() {
  const changed = () => {
    dispatchEvent(new Event('resize'));
    watchPixelRatio();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
}

/** @param {HTMLCanvasElement} canvas */
export function startFrames(canvas) {
  const inputs = 'pointerdown pointerup pointermove pointerout wheel keydown keyup resize focus blur';
  for (const type of inputs.split(' ')) addEventListener(type, drawSoon, { capture: true, passive: true });
  // Setting its size clears the canvas, even if the size is the same.
  new MutationObserver(() => emit('frame:cleared')).observe(canvas, { attributeFilter: ['width', 'height'] });
  watchPixelRatio();
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault();
    emit('frame:context', false);
  });
  canvas.addEventListener('webglcontextrestored', () => emit('frame:context', true));
  drawSoon();
}

provide({ 'frame:request': drawAfter });
