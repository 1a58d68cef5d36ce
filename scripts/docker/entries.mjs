// Turns a folder of contest entries into compose services and players.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const maxEntries = 500;
const maxFileBytes = 1 << 20;
const settingNames = ['name', 'color', 'memory', 'port', 'path'];

/**
 * @typedef {{name?: string, color?: string, memory?: string, port?: number, path?: string}} Settings
 * @typedef {Required<Settings> & {service: string, folder: string, hostPort: number}} Entry
 */

/** Reads a file as Windows may have saved it. @param {string} path */
function readText(path) {
  if (statSync(path).size > maxFileBytes) throw new Error(`${path} is over the limit of 1 MB.`);
  const bytes = readFileSync(path);
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const loose = new TextDecoder().decode(bytes);
    if (!/[^\0-\x7f\ufffd]/u.test(loose)) return new TextDecoder('windows-1252').decode(bytes);
    const line = lineAt(loose, loose.indexOf('\ufffd'));
    throw new Error(
      `${path}: line ${line}: a character here is not UTF-8, though others are. Type it again.`,
    );
  }
}

/** @param {string} text @param {number} index */
const lineAt = (text, index) => text.slice(0, index).split('\n').length;

/** JSON.parse would keep only the last. @param {string} json valid JSON @param {string} path */
function refuseRepeatedKeys(json, path) {
  /** @type {Set<string>[]} */
  const open = [];
  for (const { 0: token, 1: key, 2: colon, index = 0 } of json.matchAll(/("(?:[^"\\]|\\.)*")(\s*:)?|[{}]/g)) {
    if (token === '{') open.unshift(new Set());
    if (token === '}') open.shift();
    if (!colon) continue;
    // Folders may differ only in letter case, but settings may not.
    const name = open.length > 1 ? key.toLowerCase() : key;
    if (open[0].has(name))
      throw new Error(`${path}: line ${lineAt(json, index)}: ${key} appears twice. Remove one.`);
    open[0].add(name);
  }
}

/** @param {unknown} size @param {string} where @returns {string} */
export function checkedMemory(size, where) {
  const [, number, unit] = String(size).match(/^\s*([1-9]\d*)\s*([mg])b?\s*$/i) ?? [];
  if (!number)
    throw new Error(`${where}: ${JSON.stringify(size)} is not a memory size. Write it as 128m or 1g.`);
  return number + unit.toLowerCase();
}

/** @param {string} folder @param {string[]} names its subfolders @returns {Map<string, Settings>} */
function readSettings(folder, names) {
  const path = join(folder, 'entries.json');
  if (!existsSync(path)) return new Map();
  let settings;
  const text = readText(path);
  try {
    settings = new Map(Object.entries(JSON.parse(text)));
  } catch (error) {
    const problem = /** @type {Error} */ (error).message.replaceAll('\n', ' ');
    throw new Error(`${path}: it must be plain JSON, with no comments or extra commas: ${problem}`);
  }
  refuseRepeatedKeys(text, path);
  for (const [name, given] of settings) {
    if (!names.includes(name))
      throw new Error(`${path}: there is no subfolder "${name}". Check its spelling.`);
    const own = Object.fromEntries(
      Object.entries(given ?? {})
        .filter(([, value]) => value !== null && value !== '')
        .map(([key, value]) => [key.toLowerCase(), value]),
    );
    const unknown = Object.keys(own).find((key) => !settingNames.includes(key));
    if (unknown)
      throw new Error(`${path}: ${name}: "${unknown}" is not known. Use ${settingNames.join(', ')}.`);
    if ('memory' in own) own.memory = checkedMemory(own.memory, `${path}: ${name}`);
    if ('port' in own && !(own.port >= 1 && own.port <= 65535))
      throw new Error(`${path}: ${name}: the port must be from 1 to 65535.`);
    settings.set(name, own);
  }
  return settings;
}

/**
 * @param {string} folder
 * @param {{memory: string, firstPort: number}} defaults
 * @param {(problem: string) => void} warn
 * @returns {Entry[]}
 */
export function readEntries(folder, { memory, firstPort }, warn) {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${folder} is not a folder.`);
  const names = readdirSync(folder)
    .filter(
      (name) =>
        !name.startsWith('.') && statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory(),
    )
    .sort();
  if (names.length > maxEntries)
    throw new Error(`${folder} has ${names.length} entries; the limit is ${maxEntries}.`);
  const settings = readSettings(folder, names);
  // Ports follow the folders, whether or not they build, so that mending one entry moves no other.
  return names.flatMap((name, index) => {
    const dockerfile = join(folder, name, 'Dockerfile');
    if (!existsSync(dockerfile)) {
      warn(`${name} has no Dockerfile, and does not play.`);
      return [];
    }
    const exposed = [...readText(dockerfile).matchAll(/^\s*EXPOSE\s+(\d+)/gim)].at(-1)?.[1];
    const service = `entry-${index + 1}-${
      name
        .toLowerCase()
        .replace(/[^a-z0-9]/g, '')
        .slice(0, 30) || 'bot'
    }`;
    const usual = { name, color: '', memory, port: Number(exposed ?? 9091), path: '/nextMove' };
    return {
      ...usual,
      ...settings.get(name),
      service,
      folder: join(folder, name),
      hostPort: firstPort + index,
    };
  });
}

/** @param {Entry[]} entries */
export const endpointsOf = (entries) => ({
  endpoints: entries.map(({ name, color, hostPort, path }) => ({
    name,
    color,
    url: `http://localhost:${hostPort}/${String(path).replace(/^\//, '')}`,
  })),
});

/** Compose would read a $ in a name or a path as a variable. @param {string} text */
const literal = (text) => text.replaceAll('$', () => '$$');

/** What is added to docker/compose.yaml. @param {Entry[]} entries */
export function composeOf(entries) {
  const service = (/** @type {Entry} */ { service, folder, port, hostPort, memory }) => ({
    image: `palestra-${service}`,
    build: { context: literal(folder), labels: { palestra: 'entry' } },
    environment: { PORT: String(port) },
    ports: [`127.0.0.1:${hostPort}:${port}`],
    mem_limit: memory,
    memswap_limit: memory,
    pids_limit: 512,
    restart: 'unless-stopped',
    init: true,
    security_opt: ['no-new-privileges:true'],
    // Off the page's network, an entry cannot reach the bridge.
    network_mode: 'bridge',
  });
  return {
    services: Object.fromEntries(entries.map((entry) => [entry.service, service(entry)])),
    configs: { players: { content: literal(JSON.stringify(endpointsOf(entries))) } },
  };
}
