// Rules of the project that no linter knows.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { root } from '../support/programs.mjs';

/** { path, text } of the files under a folder whose names match. */
function filesUnder(folder, pattern) {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return filesUnder(path, pattern);
    return pattern.test(path) ? [{ path, text: readFileSync(join(root, path), 'utf8') }] : [];
  });
}

for (const folder of ['core', 'wasm']) {
  const rows = filesUnder(folder, /\.tsv$/).flatMap(({ text }) =>
    text
      .split('\n')
      .slice(0, -1)
      .map((line) => line.split('\t')),
  );
  const keys = rows.map(([key]) => key);

  test(`every string of ${folder} exists once, in English and Spanish, with the same blanks to fill`, () => {
    assert.deepEqual(
      keys.filter((key, i) => keys.indexOf(key) !== i),
      [],
    );
    const blanks = (text) => [...new Set(text.match(/(?<=\{)[\w-]+(?=[|}])/g))].sort();
    for (const [key, ...versions] of rows) {
      assert.equal(versions.filter(Boolean).length, 2, key);
      assert.deepEqual(blanks(versions[1]), blanks(versions[0]), key);
    }
  });

  test(`${folder} uses each of its strings, and none that is missing`, () => {
    // An event's server speaks to teams in the core's words.
    const literalsIn = (pattern, top = folder) =>
      [top, ...(top === 'core' ? ['host/event'] : [])]
        .flatMap((each) => filesUnder(each, /\.(cpp|hpp|js)$/))
        .flatMap(({ text }) => [...text.matchAll(pattern)].map((match) => match[1]));
    // The page may use the core's strings too, through a Message.
    const messages = ['core', 'wasm'].flatMap((top) => literalsIn(/\bMessage(?: \w+)?\(\s*"(.*?)"/g, top));
    const literals = literalsIn(/["']([a-z][a-z0-9-]*\.[a-z0-9_.-]*)["']/g);
    const named = folder === 'core' ? messages : [];
    // A drop-down's options are named after its own key.
    const covers = (literal, key) =>
      key === literal || key.startsWith(literal.endsWith('.') ? literal : `${literal}.`);
    assert.deepEqual(
      keys.filter((key) => ![...literals, ...named].some((literal) => covers(literal, key))),
      [],
    );

    const areas = new Set(keys.map((key) => key.split('.')[0]));
    const looksLikeKey = (literal) =>
      areas.has(literal.split('.')[0]) && !/\.(jsonl?|js|txt|css|csv|html|wav|tsv)$/.test(literal);

    assert.deepEqual(
      [...literals.filter(looksLikeKey), ...named].filter(
        (literal) => !keys.some((key) => covers(literal, key)),
      ),
      [],
    );
  });
}

test('the core throws no bare English', () => {
  const bare = /\b(InputError|fail|refuse)\(\s*("[^"]|fmt::format|\w+\.what\(\))/;
  assert.deepEqual(
    filesUnder('core', /\.[ch]pp$/)
      .filter(({ text }) => bare.test(text))
      .map(({ path }) => path),
    [],
  );
});

/** What the page's screens are built from. Each part may include only those before it. */
const pageParts = ['browser', 'worker', 'ui', 'players', 'compare', 'games', 'snakes'].map(
  (part) => `wasm/${part}`,
);

/** What each folder may include, besides itself. The first that fits a file decides. */
const mayInclude = [
  ['core/common', []],
  ['core/games', ['core']],
  ['core/event', ['core/common', 'core/league']],
  ...readdirSync(join(root, 'core')).map((area) => [`core/${area}`, ['core/common', 'core/net']]),
  ['wasm/browser', ['core/common']],
  ['wasm/ui', ['core/common', 'wasm/browser']],
  ['wasm/worker', ['core', 'wasm/browser']],
  ['wasm/app', ['core', 'wasm']],
  ...pageParts.map((part, i) => [part, ['core', ...pageParts.slice(0, i)]]),
  // Any other folder of the page is a screen, and no screen includes another.
  ...readdirSync(join(root, 'wasm')).map((screen) => [`wasm/${screen}`, ['core', ...pageParts]]),
  ['host', ['core']],
  ...['cli', 'bridge'].map((program) => [program, ['core', 'host']]),
];

test('includes point one way only', () => {
  const wrong = [];
  for (const { path, text } of ['core', 'host', 'wasm', 'cli', 'bridge'].flatMap((top) =>
    filesUnder(top, /\.[ch]pp$/),
  )) {
    const [own, others] = mayInclude.find(([folder]) => path.startsWith(`${folder}/`));
    for (const [, header] of text.matchAll(/^#include "(.+\/.+)"/gm)) {
      if (header === 'compat/names.hpp' && text.includes('#ifndef PALESTRA_OWN_CODE')) continue;
      if (![own, ...others].some((folder) => header.startsWith(`${folder}/`)))
        wrong.push(`${path}: ${header}`);
    }
  }
  assert.deepEqual(wrong, []);
});

test('the core has no I/O, clock, threads or library randomness', () => {
  const banned =
    /^#include <(fstream|iostream|filesystem|chrono|ctime|thread|mutex|random|emscripten.*|boost.*|SDL.*)>/m;
  assert.deepEqual(
    filesUnder('core', /\.[ch]pp$/)
      .filter(({ text }) => banned.test(text))
      .map(({ path }) => path),
    [],
  );
});
