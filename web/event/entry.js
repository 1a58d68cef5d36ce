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

function addressFields() {
  const port = element('input', { type: 'number', min: '1', max: '65535', required: true, value: '9093' });
  const path = element('input', { value: about.path ?? '', autocapitalize: 'off' });
  const row = element('div', { className: 'row' }, labelled('port', port), labelled('path', path));
  return { nodes: [row, element('p', { className: 'muted' }, tr('port-help'))], fields: { port, path } };
}

function dnaFields() {
  const text = element('textarea', { rows: 8, required: true, spellcheck: false });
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
  return { nodes: [labelled('dna-file', picker), labelled('dna', text)], fields: { dna: text } };
}

/**
 * The form sends only what was edited in it. So it undoes nothing that a teammate or the host has done since, and
 * a phone that renames the team does not move the bot to the phone.
 * @param {string} buttonKey
 * @param {(entry: Entry) => Promise<unknown>} send
 */
export function entryForm(buttonKey, send) {
  const name = element('input', { required: true, autocomplete: 'off' });
  const emoji = element('input', { placeholder: '🐍', autocomplete: 'off' });
  const bot = about.path === null ? dnaFields() : addressFields();
  const fields = /** @type {[keyof Entry, HTMLInputElement][]} */ (
    Object.entries({ name, emoji, ...bot.fields })
  );
  /** @type {Record<string, string>} What each field held when it last agreed with the server. */
  const agreed = {};
  const onsubmit = action(async () => {
    const edited = Object.fromEntries(
      fields.filter(([key, { value }]) => value !== agreed[key]).map(([key, { value }]) => [key, value]),
    );
    await send({ ...edited, ...(edited.port && { port: Number(edited.port) }) });
    Object.assign(agreed, edited);
  });
  const form = element(
    'form',
    { onsubmit },
    element('div', { className: 'row' }, labelled('name', name), labelled('emoji', emoji)),
    ...bot.nodes,
    element('button', { className: 'main' }, tr(buttonKey)),
  );
  /** @param {Entry} entry What is entered now, for the fields that are not being edited. */
  const update = (entry) => {
    for (const [key, field] of fields) {
      if (entry[key] === undefined || (key in agreed && field.value !== agreed[key])) continue;
      if (field.value !== String(entry[key])) field.value = String(entry[key]);
      agreed[key] = field.value;
    }
  };
  return { form, update };
}
