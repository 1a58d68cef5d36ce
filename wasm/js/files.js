// Files that people pick, drop and save, and those beside the page.
import { emit, Parcel, provide } from './channel.js';
import { filesOf } from './folders.js';
import { readUpTo } from './http.js';

/** @type {File[]} Those last picked or dropped. C++ sees their sizes before it asks for any bytes. */
let offered = [];

/** @param {{ path: string, file: File }[]} files */
function offer(files) {
  offered = files.map(({ file }) => file);
  return files.map(({ path, file }) => ({ name: path, size: file.size }));
}

/** @param {File} file */
const withPath = (file) => ({ path: file.webkitRelativePath || file.name, file });

export function listenToDrops() {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', async (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const found = (await Promise.all([...event.dataTransfer.items].map(filesOf))).flat();
    emit('files:dropped', offer(found));
  });
}

provide({
  'files:pick': (properties) =>
    new Promise((resolve) => {
      const input = Object.assign(document.createElement('input'), { type: 'file', ...properties });
      input.addEventListener('change', () => resolve(offer([...(input.files ?? [])].map(withPath))));
      input.addEventListener('cancel', () => resolve([]));
      input.click();
    }),
  // One message for all: their bytes end to end, and for each its size or why it could not be read.
  'files:read': async (/** @type {number[]} */ indices) => {
    const reads = await Promise.allSettled(indices.map((index) => offered[index].arrayBuffer()));
    const contents = reads.flatMap((read) => (read.status === 'fulfilled' ? [read.value] : []));
    return new Parcel(
      reads.map((read) =>
        read.status === 'fulfilled' ? read.value.byteLength : String(read.reason?.message),
      ),
      new Uint8Array(await new Blob(contents).arrayBuffer()),
    );
  },
  'files:save': ({ name, type }, bytes) => {
    const href = URL.createObjectURL(new Blob([bytes], { type }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  'files:beside': async ({ name, limit }) => {
    const response = await fetch(name, { cache: 'no-store', signal: AbortSignal.timeout(10_000) });
    return new Parcel({ status: response.status }, await readUpTo(response, limit));
  },
});
