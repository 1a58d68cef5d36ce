// What is in a folder that is dropped on the page. Every browser gives entries, but Chromium refuses to read them
// for a page opened from disk, where it gives handles instead.

/** @param {any} folder an entry or a handle @returns {Promise<any[]>} */
async function childrenOf(folder) {
  const children = [];
  if (folder.values) {
    for await (const child of folder.values()) children.push(child);
    return children;
  }
  // A reader gives a hundred at a time.
  for (const reader = folder.createReader(); ;) {
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}

const isFolder = (/** @type {any} */ node) => node?.isDirectory || node?.kind === 'directory';

/**
 * The files that can hold bots, as the command line reads a folder.
 * @param {any} node @param {string} path @returns {Promise<{ path: string, file: File }[]>}
 */
async function botFilesIn(node, path) {
  if (!isFolder(node)) {
    if (!/\.(txt|dna)$|^endpoints\.json$/i.test(node.name)) return [];
    return [
      {
        path,
        file: await (node.getFile?.() ?? new Promise((resolve, reject) => node.file(resolve, reject))),
      },
    ];
  }
  const children = (await childrenOf(node)).filter(({ name }) => !name.startsWith('.'));
  children.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return (await Promise.all(children.map((child) => botFilesIn(child, `${path}/${child.name}`)))).flat();
}

/** Call it while the drop is being handled, after which the item is empty. @param {DataTransferItem} item */
export async function filesOf(item) {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (!file) return [];
  const itself = [{ path: file.name, file }];
  if (!isFolder(entry)) return itself;
  const handle = location.protocol === 'file:' ? /** @type {any} */ (item).getAsFileSystemHandle?.() : null;
  // A folder that cannot be read is offered as a file, so that it is refused by name.
  return Promise.resolve(handle ?? entry)
    .then((folder) => botFilesIn(folder, file.name))
    .catch(() => itself);
}
