// The report's script. Where a mail program runs none, the report is whole but for its buttons.
import { find } from './dom.js';
import { Viewer } from './viewer.js';

/** @type {Record<string, import('./viewer.js').FilmedMatch>} */
const films = JSON.parse(find('#films').textContent ?? '');
/** @type {Viewer | undefined} */
let viewer;

for (const button of document.querySelectorAll('button')) {
  button.hidden = false;
  button.onclick = () => {
    viewer?.stop();
    viewer = new Viewer(find('#viewer'), films[button.dataset.match ?? ''], true);
    find('#viewer button').focus();
    find('#viewer').scrollIntoView();
    viewer.play(30);
  };
}
