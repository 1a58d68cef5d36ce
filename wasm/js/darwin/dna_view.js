// CodeMirror, set up for DNA.
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { lintGutter, lintKeymap, openLintPanel, setDiagnostics } from '@codemirror/lint';
import { highlightSelectionMatches, searchKeymap } from '@codemirror/search';
import { Compartment, EditorState, Transaction } from '@codemirror/state';
import {
  EditorView,
  gutters,
  highlightActiveLine,
  keymap,
  lineNumbers,
  placeholder,
  tooltips,
} from '@codemirror/view';

import { dnaLanguage } from './dna_language.js';

/** @typedef {{ line: number, message: string, word?: string, suggestion?: string, severity?: 'error' }} Warning */

// The colours are those of wasm/ui/theme.hpp.
const theme = EditorView.theme(
  {
    '&': {
      height: '100%',
      background: '#151b24',
      border: '1px solid #303b4c',
      borderRadius: '7px',
      overflow: 'hidden',
      fontSize: '14px',
    },
    '&.cm-focused': { outline: 'none', borderColor: '#35d0a5' },
    '.cm-scroller': {
      fontFamily: 'ui-monospace, Consolas, "DejaVu Sans Mono", monospace',
      lineHeight: '1.5',
    },
    '.cm-gutters': { background: '#151b24', color: '#8593a6', border: 'none' },
    '.cm-activeLine': { background: '#ffffff0a' },
    '.cm-panels, .cm-tooltip': { background: '#273140', color: '#e8edf4', border: 'none' },
    // Under a square one, Chromium's software compositor paints a black bar elsewhere on the canvas.
    '.cm-tooltip': { borderRadius: '6px' },
    '.cm-completionDetail': {
      color: '#c3ccd8',
      fontFamily: 'Inter, system-ui, sans-serif',
      fontStyle: 'normal',
    },
    '.cm-panels': { fontFamily: 'Inter, system-ui, sans-serif' },
    '.cm-button, .cm-textfield': { border: '1px solid #303b4c', borderRadius: '5px', fontSize: '14px' },
    '.cm-button': { background: '#303b4c' },
    '.cm-textfield': { background: '#0d1117' },
    '.cm-panel.cm-search label': { fontSize: '14px' },
    '.dna-help': { padding: '4px 8px', maxWidth: '480px' },
  },
  { dark: true },
);

/** @param {import('@codemirror/state').Text} doc @param {number} number */
const lineOf = (doc, number) => doc.line(Math.min(Math.max(number, 1), doc.lines));

/**
 * Underlines the word at fault, or else its line.
 * @param {import('@codemirror/state').Text} doc @param {Warning} warning
 * @returns {import('@codemirror/lint').Diagnostic}
 */
function diagnose(doc, { line: number, word = '', message, suggestion = '', severity }) {
  const line = lineOf(doc, number);
  const found = [...line.text.matchAll(/[^\s']+/g)].find((match) => match[0] === word);
  if (!found) return { from: line.from, to: line.to, severity: severity ?? 'warning', message };
  /** @type {import('@codemirror/lint').Action} */
  const mend = {
    name: suggestion,
    apply: (view, from, to) => view.dispatch({ changes: { from, to, insert: suggestion } }),
  };
  const from = line.from + found.index;
  return { from, to: from + word.length, severity: 'warning', message, actions: suggestion ? [mend] : [] };
}

/**
 * @param {HTMLElement} parent
 * @param {import('./dna_language.js').Entry[]} vocabulary
 * @param {{ onChange: (key: number, text: string) => void, onLeave: () => void }} handlers
 */
export function createDnaView(parent, vocabulary, { onChange, onLeave }) {
  /** @type {Map<number, EditorState>} The bots that were open before, each with its history of edits. */
  const closed = new Map();
  let shown = 0;
  const leave = { key: 'Escape', run: () => (onLeave(), true) };
  const extensions = [
    gutters({ fixed: false }),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ tabindex: '0' }),
    lineNumbers(),
    lintGutter(),
    history(),
    highlightActiveLine(),
    highlightSelectionMatches(),
    dnaLanguage(vocabulary),
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap, leave]),
    theme,
    tooltips({ position: 'absolute', tooltipSpace: () => parent.getBoundingClientRect() }),
    // Forums indent with no-break spaces.
    EditorView.clipboardInputFilter.of((text) => text.replaceAll('\u00a0', ' ')),
    // A dropped file is for the library, not for the middle of this bot.
    EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions[0].annotation(Transaction.remote))
        onChange(shown, state.doc.toString());
    }),
  ];
  const view = new EditorView({ parent });
  const language = new Compartment();
  return {
    /** @param {number} key @param {string} text */
    show(key, text) {
      if (key !== shown) {
        const words = language.get(view.state) ?? [];
        closed.set(shown, view.state);
        view.setState(
          closed.get(key) ?? EditorState.create({ doc: text, extensions: [extensions, language.of([])] }),
        );
        view.dispatch({ effects: language.reconfigure(words) });
        shown = key;
        if (text === '') requestAnimationFrame(() => view.focus());
      }
      if (view.state.toText(text).eq(view.state.doc)) return;
      // A change from a file or from another tab is an edit like any other, and can be undone.
      const changes = { from: 0, to: view.state.doc.length, insert: text };
      view.dispatch({ changes, annotations: [isolateHistory.of('full'), Transaction.remote.of(true)] });
    },
    listWarnings: () => openLintPanel(view),
    /** @param {{ label: string, hint: string, phrases: Record<string, string> }} words */
    setWords({ label, hint, phrases }) {
      const name = EditorView.contentAttributes.of({ 'aria-label': label });
      view.dispatch({
        effects: language.reconfigure([name, placeholder(hint), EditorState.phrases.of(phrases)]),
      });
    },
    /** @param {Warning[]} warnings */
    mark(warnings) {
      view.dispatch(
        setDiagnostics(
          view.state,
          warnings.map((warning) => diagnose(view.state.doc, warning)),
        ),
      );
    },
    focus: () => view.focus(),
    /** @param {number} line */
    goTo(line) {
      const anchor = lineOf(view.state.doc, line).from;
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
      view.focus();
    },
  };
}
