// What the manual names exists: its links, files, commands and options.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

import { anchorsOf, codeSpansOf, pageAt, pages } from '../support/manual.mjs';
import { launch, palestraJson, program, root, scratch } from '../support/programs.mjs';

/** Fails with each item, and its page, for which `isWrong(item, page)` holds. */
function assertNone(itemsOf, isWrong = () => true) {
  const wrong = pages.flatMap((page) =>
    itemsOf(page)
      .filter((item) => isWrong(item, page))
      .map((item) => `${page.path}: ${item}`),
  );
  assert.deepEqual(wrong, []);
}

const linksOf = (page) =>
  [...page.prose.matchAll(/\]\(([^)\s]+)\)|(?:src|href)="([^"]+)"/g)]
    .map(([, markdown, html]) => markdown ?? html)
    .filter((link) => !/^https?:/.test(link));

/** The file that a link leads to, from the root, and its anchor. */
function follow(link, page) {
  const [file, anchor] = decodeURI(link).split('#');
  return { path: file ? join(dirname(page.path), file) : page.path, anchor };
}

test('every link leads to a file and a heading', () => {
  assertNone(linksOf, (link, page) => {
    const { path, anchor } = follow(link, page);
    return !existsSync(join(root, path)) || (anchor && !anchorsOf(pageAt(path)).includes(anchor));
  });
});

test('the README links to every page under docs', () => {
  const readme = pageAt('README.md');
  const linked = linksOf(readme).map((link) => follow(link, readme).path);
  assertNone(({ path }) => (path.startsWith('docs/') && !linked.includes(path) ? ['is not linked'] : []));
});

test('every file and ./run command that is named exists', () => {
  assertNone(codeSpansOf, (code) => {
    const isPath =
      /^(bridge|cli|cmake|core|docker|docs|examples|host|packaging|scripts|tests|wasm|web)(\/\.?[\w-][\w.-]*)+$/.test(
        code,
      );
    const path = isPath ? code : code.replace(/^\.\/run ([a-z]+).*/, 'scripts/$1.sh');
    return (isPath || path !== code) && !existsSync(join(root, path));
  });
});

test('every block is fenced and names its language, so that no command goes unseen', () => {
  assertNone(({ prose }) => prose.match(/(?<=\n\n) {4}\S.*/g) ?? []);
  assertNone(
    ({ blocks }) => blocks.map(({ language }) => `\`\`\`${language}`),
    (opening) => /^```(|bash|shell|console)$/.test(opening),
  );
});

const optionsIn = (text) => text.match(/(?<![\w-])--[a-z][a-z-]*/g) ?? [];

/** A Map from each command, such as "palestra league new", to its --help. */
async function helpsUnder(name, ...words) {
  const { stdout } = await launch(program(name, 'native'), [...words, '--help']).ended;
  const children = stdout.match(/^Subcommands:\n((?: .*\n)*)/im)?.[1].match(/(?<=^ {2})[a-z-]+/gm) ?? [];
  const below = await Promise.all(children.map((child) => helpsUnder(name, ...words, child)));
  return new Map([[[name, ...words].join(' '), stdout], ...below.flatMap((map) => [...map])]);
}

const helps = new Map([...(await helpsUnder('palestra')), ...(await helpsUnder('palestra-bridge'))]);
const isGroup = (command) => [...helps.keys()].some((other) => other.startsWith(`${command} `));

/** The longest command that starts a line. */
const commandOf = (line) => [...helps.keys()].findLast((command) => `${line} `.startsWith(`${command} `));

/** Whether the line goes on with a word or an option that its command lacks. */
function isUnknown(line) {
  const command = commandOf(line);
  if (isGroup(command) && /^ [a-z]/.test(line.slice(command.length))) return true;
  return optionsIn(line).some((option) => !optionsIn(helps.get(command)).includes(option));
}

/** The commands that its prose names, where `palestra` may be left out. */
const mentionsOf = (page) =>
  codeSpansOf(page)
    .map((code) => (commandOf(code) ? code : `palestra ${code}`))
    .filter((line, index) => commandOf(line) !== 'palestra' || line === codeSpansOf(page)[index]);

test('every command and option that is named exists', () => {
  assertNone(mentionsOf, isUnknown);
});

test('every command is in its reference, and has an example', () => {
  const missing = [];
  for (const [command, help] of helps) {
    if (!/^Examples?:\s+palestra/m.test(help)) missing.push(`an example in ${command} --help`);
    if (isGroup(command)) continue;
    const page = pageAt(command === 'palestra-bridge' ? 'docs/bridge.md' : 'docs/cli.md');
    if (!mentionsOf(page).some((line) => commandOf(line) === command)) missing.push(command);
  }
  assert.deepEqual(missing, []);
});

test('the examples of files open', async (t) => {
  const { write } = scratch(t);
  const example = (path, key) =>
    write(`${key}.json`, pageAt(path).blocks.find(({ text }) => text.includes(`"${key}"`)).text);
  assert.deepEqual((await palestraJson('replay', 'verify', example('docs/nibbles.md', 'turns'))).losers, [2]);

  const endpoints = example('docs/nibbles.md', 'endpoints');
  const founding = ['league', 'new', `${endpoints}l`, '--game', 'nibbles', endpoints, 'builtin:flood'];
  assert.deepEqual((await palestraJson(...founding)).entrants, ['👾', 'flood']);

  const hunter = write('hunter.txt', pageAt('docs/darwin-dna.md').blocks[0].text);
  assert.deepEqual((await palestraJson('dna', 'lint', hunter)).warnings, []);
  assert.equal(
    (await palestraJson('darwin', 'run', example('docs/darwin-scenarios.md', 'bots'))).cycles,
    300,
  );
});
