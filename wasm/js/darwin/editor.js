// The DNA editor's place in the page. CodeMirror is large, so it is loaded when it is first needed.
import { loadLater } from '../assets.js';
import { emit, provide } from '../channel.js';
import { addToOverlay, focusPage } from '../overlay.js';

const host = Object.assign(document.createElement('div'), { id: 'dna-editor' });
addToOverlay(host);

/** @type {ReturnType<typeof import('./dna_view.js').createDnaView>} */
let view;

provide({
  'editor:load': async (vocabulary) => {
    await loadLater('dna-editor.js');
    view = /** @type {any} */ (globalThis).createDnaView(host, vocabulary, {
      onChange: (/** @type {number} */ key, /** @type {string} */ text) =>
        emit('editor:change', { key, text }),
      onLeave: focusPage,
    });
  },
  'editor:show': ({ key, text }) => view.show(key, text),
  'editor:list': () => view.listWarnings(),
  'editor:words': (words) => view.setWords(words),
  'editor:mark': (warnings) => view.mark(warnings),
  'editor:focus': () => view.focus(),
  'editor:go': (line) => view.goTo(line),
});
