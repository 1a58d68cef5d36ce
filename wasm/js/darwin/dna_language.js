// Colouring, completion and help for DNA, from the engine's own tables of words and system variables.
import { autocompletion } from '@codemirror/autocomplete';
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { hoverTooltip } from '@codemirror/view';
import { tags } from '@lezer/highlight';

/** @typedef {{ name: string, kind: 'variable' | 'flow' | 'charged' | 'word', help: string, address?: number }} Entry */
/** @typedef {Map<string, Entry>} Vocabulary */

const styleOfKind = { variable: 'variableName', flow: 'keyword', charged: 'operator', word: 'atom' };

const colours = HighlightStyle.define([
  { tag: tags.comment, color: '#8593a6', fontStyle: 'italic' },
  { tag: tags.keyword, color: '#c58af9', fontWeight: 'bold' },
  { tag: tags.variableName, color: '#6fb7ff' },
  { tag: tags.propertyName, color: '#4ee1e8' },
  { tag: tags.number, color: '#9be38a' },
  { tag: tags.operator, color: '#ffb066' },
]);

/** "*.eye5" reads the cell that ".eye5" names. @param {Vocabulary} vocabulary @param {string} word */
const lookUp = (vocabulary, word) => vocabulary.get(word.toLowerCase().replace(/^\*(?=\.)/, ''));

/** @param {Vocabulary} vocabulary */
const tokens = (vocabulary) =>
  StreamLanguage.define({
    languageData: { commentTokens: { line: "'" } },
    token(stream) {
      if (stream.eatSpace()) return null;
      const lineStart = stream.string.slice(0, stream.pos).trim() === '';
      if (stream.match(/^'.*/) || (lineStart && stream.match(/^\/.*/))) return 'comment';
      stream.eatWhile(/[^\s']/);
      const word = stream.current();
      const entry = lookUp(vocabulary, word);
      if (entry) return styleOfKind[entry.kind];
      if (word.toLowerCase() === 'def') return 'keyword';
      if (/^\*?[-+]?\d+$/.test(word)) return 'number';
      return /^\*?\./.test(word) ? 'propertyName' : null;
    },
  });

/** @param {Vocabulary} vocabulary */
function completion(vocabulary) {
  const known = [...vocabulary.values()].map(({ name, help }) => ({ label: name, detail: help }));
  /** @type {import('@codemirror/autocomplete').CompletionSource} */
  const complete = ({ state, pos, explicit }) => {
    const line = state.doc.lineAt(pos);
    const before = line.text.slice(0, pos - line.from);
    const typed = /[.\w]*$/.exec(before)?.[0] ?? '';
    // Plain words are offered only on request, so that Enter after "stop" starts a new line.
    if (before.includes("'") || !(explicit || typed.startsWith('.'))) return null;
    const own = [...state.doc.toString().matchAll(/^[ \t]*def[ \t]+(\S+)[ \t]+(\S+)/gim)];
    const options = [...known, ...own.map(([, name, value]) => ({ label: `.${name}`, detail: value }))];
    return { from: pos - typed.length, options, validFor: /^\.\w*$/ };
  };
  return autocompletion({ override: [complete], icons: false });
}

/** @param {Vocabulary} vocabulary */
const help = (vocabulary) =>
  hoverTooltip((view, position) => {
    const line = view.state.doc.lineAt(position);
    const column = position - line.from;
    const words = [...line.text.split("'")[0].matchAll(/\S+/g)];
    const word = words.find((match) => match.index <= column && column <= match.index + match[0].length);
    const entry = word && lookUp(vocabulary, word[0]);
    if (!entry) return null;
    const textContent = `${entry.name}${entry.address ? ` (${entry.address})` : ''}: ${entry.help}`;
    const dom = Object.assign(document.createElement('div'), { className: 'dna-help', textContent });
    const pos = line.from + word.index;
    return { pos, end: pos + word[0].length, above: true, create: () => ({ dom }) };
  });

/** @param {Entry[]} entries */
export function dnaLanguage(entries) {
  const vocabulary = new Map(entries.map((entry) => [entry.name.toLowerCase(), entry]));
  return [tokens(vocabulary), syntaxHighlighting(colours), completion(vocabulary), help(vocabulary)];
}
