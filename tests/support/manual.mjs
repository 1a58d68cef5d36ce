// The manual's pages, taken apart for the tests that keep them true.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { root } from './programs.mjs';

/**
 * @typedef {object} Page
 * @property {string} path from the root
 * @property {{ language: string, text: string }[]} blocks what is fenced
 * @property {string} prose all the rest
 */

const fence = /^ *```(\w*)\n([^]*?)^ *```$/gm;

/** @returns {Page} */
function readPage(path) {
  const markdown = readFileSync(join(root, path), 'utf8');
  const blocks = [...markdown.matchAll(fence)].map(([, language, text]) => ({ language, text }));
  return { path, blocks, prose: markdown.replace(fence, '') };
}

export const pages = ['.', 'docs'].flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => readPage(join(folder, name))),
);

/** @returns {Page | undefined} */
export const pageAt = (path) => pages.find((page) => page.path === path);

/**
 * The lines of its sh blocks, without comments.
 * @param {Page} page
 */
export const commandsOf = (page) =>
  page.blocks
    .filter(({ language }) => language === 'sh')
    .flatMap(({ text }) => text.replace(/ *\\\n */g, ' ').split('\n'))
    .map((line) => line.replace(/(^|\s)#.*/, '').trim())
    .filter(Boolean);

/**
 * What its prose sets as code.
 * @param {Page} page
 */
export const codeSpansOf = (page) =>
  [...page.prose.matchAll(/`([^`]+)`/g)].map(([, code]) => code.replace(/\s+/g, ' '));

/**
 * The anchors of its headings, as GitHub makes them.
 * @param {Page} page
 */
export const anchorsOf = (page) =>
  [...page.prose.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
