// Gathers the licences of other people's work that the page and the programs carry, from the copies that were built with.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {{ name: string, licence: string, files: string[] }} Part `files` are where its text may be. */

/** @param {string} name */
const debian = (name) => `/usr/share/doc/${name}/copyright`;

/** @param {string} folder @returns {Part} */
function npmPart(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return { name: `${name} ${version}`, licence: license, files: files.map((file) => join(folder, file)) };
}

/** @param {Part} part */
function section({ name, licence, files }) {
  const texts = files.filter(existsSync).map((file) => readFileSync(file, 'utf8').trim());
  return [`${'='.repeat(78)}\n${name} (${licence})`, ...texts].join('\n\n');
}

/**
 * @param {{ root: string, sdl: string, imgui: string, emscripten: string }} folders
 * @param {string[]} npmFolders those of the packages that the page's scripts hold
 */
export function licencesText({ root, sdl, imgui, emscripten }, npmFolders) {
  /** @type {Part[]} */
  const parts = [
    { name: 'Palestra', licence: 'MIT', files: [join(root, 'LICENSE')] },
    { name: 'SDL2', licence: 'Zlib', files: [join(sdl, 'LICENSE.txt')] },
    { name: 'Dear ImGui, with stb', licence: 'MIT', files: [join(imgui, 'LICENSE.txt')] },
    { name: 'Inter', licence: 'OFL-1.1', files: [debian('fonts-inter')] },
    { name: 'fmt', licence: 'MIT', files: [debian('libfmt-dev')] },
    { name: 'nlohmann/json', licence: 'MIT', files: [debian('nlohmann-json3-dev')] },
    { name: 'utfcpp', licence: 'BSL-1.0', files: [debian('libutfcpp-dev')] },
    { name: 'CLI11, in the programs', licence: 'BSD-3-Clause', files: [debian('libcli11-dev')] },
    { name: 'Boost, in the programs', licence: 'BSL-1.0, which asks for no notice in binaries', files: [] },
    ...npmFolders.map(npmPart),
    {
      name: "Emscripten's runtime, with musl and libc++",
      licence: 'MIT; Apache-2.0 WITH LLVM-exception',
      files: [
        join(emscripten, 'LICENSE'),
        join(emscripten, 'system/lib/libc/musl/COPYRIGHT'),
        debian('emscripten'),
      ],
    },
  ];
  const introduction = [
    'Licences of Palestra, and of what its page and programs contain.',
    'Swagger UI lists its own parts in api/swagger-ui-bundle.js.LICENSE.txt, beside the page.',
    "The programs also load the system's SDL2 and SDL2_mixer (Zlib), libserialport (LGPL-3.0-or-later),",
    'libqrencode (LGPL-2.1-or-later), zlib (Zlib) and OpenSSL (Apache-2.0). Only the package for Windows holds',
    'those, and it has their licences in a folder.',
  ];
  return `${[introduction.join('\n'), ...parts.map(section)].join('\n\n')}\n`;
}
