// Files that people pick, drop and save, and those beside the page.
import { emit, Parcel, provide } from './channel.js';
import { readUpTo } from './http.js';

/** @type {File[]} Those last picked or dropped. C++ sees their sizes before it asks for any bytes. */
let offered = [];

/** @param {Iterable<File>} files */
function offer(files) {
  offered = [...files];
  return offered.map(({ name, webkitRelativePath, size }) => ({ name: webkitRelativePath || name, size }));
}

export function listenToDrops() {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    emit('files:dropped', offer(event.dataTransfer.files));
  });
}

provide({
  'files:pick': (properties) =>
    new Promise((resolve) => {
      const input = Object.assign(document.createElement('input'), { type: 'file', ...properties });
      input.addEventListener('change', () => resolve(offer(input.files ?? [])));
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
