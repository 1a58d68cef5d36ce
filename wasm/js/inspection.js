// `window.palestra.inspect()` gives tests and scripts what the next frame shows: its controls, as the mirror's
// elements have them, its texts, and what the screens publish.
import { emit, provide } from './channel.js';
import { mirroredControls } from './mirror.js';

/** @type {((frame: object) => void)[]} */
const waiting = [];

export const inspect = () =>
  new Promise((resolve) => {
    waiting.push(resolve);
    emit('inspect:ask');
  });

provide({
  'inspect:answer': (frame) => {
    for (const resolve of waiting.splice(0)) resolve({ ...frame, controls: mirroredControls() });
  },
});
