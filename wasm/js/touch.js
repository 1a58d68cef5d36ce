// Passes fingers to wasm/ui/touch.cpp. SDL would take them all for a mouse, and keep the browser from zooming.
import { emit, provide } from './channel.js';

/** @type {TouchEvent | undefined} C++ hears of it in a microtask, while it can still be cancelled. */
let current;

/** Call it before SDL starts. @param {HTMLCanvasElement} canvas */
export function listenToTouches(canvas) {
  /** @param {TouchEvent} event */
  const onTouch = (event) => {
    event.stopImmediatePropagation();
    current = event;
    const { type, timeStamp: time } = event;
    // The browser would follow a tap with the events of a mouse.
    if (type === 'touchend' && event.cancelable) event.preventDefault();
    for (const { identifier: id, clientX: x, clientY: y } of event.changedTouches)
      emit('touch', { type, id, x, y, time });
  };
  for (const type of /** @type {const} */ (['touchstart', 'touchmove', 'touchend', 'touchcancel']))
    canvas.addEventListener(type, onTouch, { passive: false });
}

provide({
  // Somebody who has zoomed in on such an area must be able to zoom out again.
  'touch:claim': () => {
    if (current?.cancelable && (visualViewport?.scale ?? 1) < 1.05) current.preventDefault();
  },
  // Safari opens its keyboard only during the tap itself. ImGui takes a frame each to point, press and release.
  'touch:tapped': () => {
    for (let frame = 0; frame < 3; frame++) emit('frame:draw');
  },
});
