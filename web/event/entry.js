// The form with which a team signs up, and later changes its entry.
import { element } from './dom.js';
import { about, action, notify } from './page.js';
import { tr } from './strings.js';

/** @typedef {{ name?: string, emoji?: string, port?: number, path?: string, dna?: string }} Entry */

const maxDnaKilobytes = 256;

/**
 * @param {string} key
 * @param {HTMLElement} control
 */
const labelled = (key, control) => element('label', {}, element('span', {}, tr(key)), control);

/** @param {Entry} entry */
function addressFields(entry) {
  const port = element('input', { type: 'number', min: '1', max: '65535', required: true });
  port.valueAsNumber = entry.port ?? 9093;
  const path = element('input', { value: entry.path ?? about.path ?? '', autocapitalize: 'off' });
  const row = element('div', { className: 'row' }, labelled('port', port), labelled('path', path));
  return {
    nodes: [row, element('p', { className: 'muted' }, tr('port-help'))],
    // A phone that only renames the team must not move its bot to the phone.
    read: () =>
      port.valueAsNumber === entry.port && path.value === entry.path
        ? {}
        : { port: port.valueAsNumber, path: path.value },
  };
}

/** @param {Entry} entry */
function dnaFields(entry) {
  const text = element('textarea', { rows: 8, required: true, spellcheck: false, value: entry.dna ?? '' });
  const picker = element('input', { type: 'file' });
  picker.onchange = action(async () => {
    const file = picker.files?.[0];
    if (!file) return;
    if (file.size > 1024 * maxDnaKilobytes) {
      notify(tr('file-too-large', { name: file.name, limit: maxDnaKilobytes }), true);
    } else {
      // Unlike File.text, a reader follows a byte-order mark.
      const reader = new FileReader();
      reader.onload = () => (text.value = String(reader.result));
      reader.readAsText(file);
    }
    // The same file may be picked again after an edit.
    picker.value = '';
  });
  return { nodes: [labelled('dna-file', picker), labelled('dna', text)], read: () => ({ dna: text.value }) };
}

/**
 * @param {Entry} entry What is entered now. The form reads it again when it is sent.
 * @param {string} buttonKey
 * @param {(entry: Entry) => Promise<unknown>} send
 */
export function entryForm(entry, buttonKey, send) {
  const name = element('input', { required: true, value: entry.name ?? '', autocomplete: 'off' });
  const emoji = element('input', { value: entry.emoji ?? '', placeholder: '🐍', autocomplete: 'off' });
  const bot = about.path === null ? dnaFields(entry) : addressFields(entry);
  // Unless the team has typed another name, the host's renaming stands.
  let sentName = entry.name;
  const onsubmit = action(async () => {
    await send({ ...(name.value !== sentName && { name: name.value }), emoji: emoji.value, ...bot.read() });
    sentName = name.value;
  });
  return element(
    'form',
    { onsubmit },
    element('div', { className: 'row' }, labelled('name', name), labelled('emoji', emoji)),
    ...bot.nodes,
    element('button', { className: 'main' }, tr(buttonKey)),
  );
}
