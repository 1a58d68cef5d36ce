// Packs the page into one HTML file, so that it also opens from disk, where nothing can be fetched.
// Usage: node pack-site.mjs MODULE.js FONT_DIR SITE_DIR SDL_DIR IMGUI_DIR EMSCRIPTEN_DIR
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

import { buildSync, transformSync } from 'esbuild';
// @ts-expect-error It comes without types.
import subsetFont from 'subset-font';
import { parse } from 'yaml';

import { licencesText } from './licences.mjs';

const [moduleScript, fontFolder, site, sdl, imgui, emscripten] = process.argv.slice(2);
const root = fileURLToPath(new URL('..', import.meta.url));

/** @param {string} folder @returns {string[]} the names in a folder of the repository, if it exists */
const namesIn = (folder) => (existsSync(join(root, folder)) ? readdirSync(join(root, folder)).sort() : []);

/** @param {string} path */
const read = (path) => readFileSync(join(root, path));

/** Latin with its accents, and signs. The browser draws other scripts in the system's font. */
const keptRanges = [
  [0x20, 0x36f],
  [0x1e00, 0x1eff],
  [0x2000, 0x27bf],
];
const keptText = keptRanges
  .flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, i) => String.fromCodePoint(first + i)),
  )
  .join('');

/** @param {string} name @returns {Promise<Buffer>} */
const font = (name) =>
  subsetFont(readFileSync(join(fontFolder, name)), keptText, { targetFormat: 'sfnt', noLayoutClosure: true });

/** The npm packages that the page carries. */
const packages = new Set(['swagger-ui-dist']);

/** @param {string} entry */
function bundle(entry) {
  const entryPoints = [join(root, 'wasm/js', entry)];
  const options = { entryPoints, bundle: true, minify: true, target: 'es2022' };
  const { outputFiles, metafile } = buildSync({ ...options, write: false, metafile: true });
  for (const input of Object.keys(metafile.inputs)) {
    const name = input.match(/node_modules\/((@[^/]+\/)?[^/]+)/)?.[1];
    if (name) packages.add(name);
  }
  return outputFiles[0].text;
}

/** @type {Record<string, Buffer | string>} What the page reads through its `asset` function. */
const assets = {
  'module.wasm': readFileSync(moduleScript.replace(/\.js$/, '.wasm')),
  'worker.js': bundle('worker.js'),
  'regular.otf': await font('Inter-Regular.otf'),
  'bold.otf': await font('Inter-SemiBold.otf'),
  'strings.tsv': namesIn('wasm/strings')
    .map((name) => read(`wasm/strings/${name}`))
    .join(''),
  'endpoints.json': read('web/endpoints.json'),
};
for (const folder of ['bots', 'worlds']) {
  for (const name of namesIn(`web/${folder}`)) assets[`${folder}/${name}`] = read(`web/${folder}/${name}`);
}

// Compressing before base64 keeps the file small whether or not its host compresses it again.
const assetTags = Object.entries(assets).map(([name, content]) => {
  const packed = gzipSync(content, { level: 9 }).toString('base64');
  return `<script type="application/gzip" data-asset="${name}">${packed}</script>`;
});

/** @type {Record<string, string>} */
const parts = {
  style: `<style>${transformSync(read('web/page.css').toString(), { loader: 'css', minify: true }).code}</style>`,
  scripts: [
    ...assetTags,
    `<script id="module">${transformSync(readFileSync(moduleScript, 'utf8'), { minify: true }).code}</script>`,
    `<script>${bundle('page.js')}</script>`,
  ].join('\n'),
};

mkdirSync(site, { recursive: true });
for (const name of namesIn('web')) {
  // An event's pages are built into the CLI, which serves them.
  if (!['index.html', 'page.css', 'event'].includes(name))
    cpSync(join(root, 'web', name), join(site, name), { recursive: true });
}
// Large parts that few visits need are scripts of their own, which `loadLater` adds to the page.
for (const name of namesIn('wasm/js/later')) writeFileSync(join(site, name), bundle(`later/${name}`));
for (const name of [
  'swagger-ui-bundle.js',
  'swagger-ui-bundle.js.LICENSE.txt',
  'swagger-ui.css',
  'LICENSE',
]) {
  cpSync(join(root, 'node_modules/swagger-ui-dist', name), join(site, 'api', name));
}
const api = JSON.stringify(parse(read('web/openapi.yaml').toString()));
writeFileSync(join(site, 'api/description.js'), `window.botApi = ${api};\n`);
const packageFolders = [...packages].sort().map((name) => join(root, 'node_modules', name));
writeFileSync(join(site, 'licences.txt'), licencesText({ root, sdl, imgui, emscripten }, packageFolders));
const shell = read('web/index.html').toString();
writeFileSync(
  join(site, 'index.html'),
  shell.replace(/<!-- (style|scripts) -->/g, (_, part) => parts[part]),
);
