// The one door between C++ and JavaScript, in the page and in a Worker alike. wasm/browser/channel.hpp is
// its other side. A message is JSON, with optional bytes beside it.

/**
 * @typedef {(data: any, bytes: Uint8Array<ArrayBuffer>) => any} Service
 * Gives JSON data, a Uint8Array, a `Parcel`, or a promise of one of those.
 *
 * @typedef {object} Module The exports of the WebAssembly module that JavaScript uses.
 * @property {Uint8Array<ArrayBuffer>} HEAPU8
 * @property {(size: number) => number} _malloc
 * @property {(...addressesAndSizes: number[]) => void} _palestra_deliver
 * @property {() => void} _palestra_start_page
 * @property {() => void} _palestra_start_worker
 */

/** Data and bytes together, as a service's result. */
export class Parcel {
  /** @param {any} data @param {Uint8Array} [bytes] */
  constructor(data, bytes) {
    this.data = data;
    this.bytes = bytes;
  }
}

/** @type {Map<string, Service>} */
const services = new Map();
/** @type {Module} */
let module;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Offers functions to C++ by name, as "area:verb". @param {Record<string, Service>} more */
export function provide(more) {
  for (const [name, service] of Object.entries(more)) services.set(name, service);
}

/** Copies into memory that C++ frees. @param {Uint8Array} bytes @returns {number[]} the address and the size */
function handOver(bytes) {
  const address = module._malloc(bytes.length + 1);
  module.HEAPU8.set(bytes, address);
  return [address, bytes.length];
}

/** Half a surrogate pair, which a text field can hold, would make JSON that C++ refuses. @param {any} data */
const toJson = (data) =>
  JSON.stringify(data ?? null).replace(/\\\\|\\ud[89a-f]../g, (found) =>
    found === '\\\\' ? found : '\ufffd',
  );

/** @param {string} topic @param {any} result */
function deliver(topic, result) {
  const { data, bytes } =
    result instanceof Parcel
      ? result
      : result instanceof Uint8Array
        ? new Parcel(null, result)
        : new Parcel(result);
  const parts = [encoder.encode(topic), encoder.encode(toJson(data)), bytes ?? new Uint8Array()];
  module._palestra_deliver(...parts.flatMap(handOver));
}

/**
 * Tells C++ of an event, once no C++ is running.
 * @param {string} topic @param {any} [data] @param {Uint8Array} [bytes]
 */
export function emit(topic, data, bytes) {
  queueMicrotask(() => module && deliver(topic, new Parcel(data, bytes)));
}

/**
 * Called by C++. A ticket of 0 wants the result at once; any other wants it later, under that number.
 * @param {number} ticket @param {Uint8Array<ArrayBuffer>[]} parts the name, the JSON and the bytes
 */
function serve(ticket, ...parts) {
  const name = decoder.decode(parts[0]);
  const service = services.get(name);
  if (!service) throw new Error(`no service is called ${name}`);
  const run = () => service(JSON.parse(decoder.decode(parts[1])), parts[2]);
  if (ticket === 0) return deliver('#0', run());
  new Promise((resolve) => resolve(run()))
    .catch((error) => ({ error: String(error?.message ?? error), errorName: String(error?.name) }))
    .then((result) => deliver(`#${ticket}`, result));
}

/** @param {WebAssembly.Module} compiled @param {object} [settings] @returns {Promise<Module>} */
export async function instantiate(compiled, settings) {
  /** @type {(imports: WebAssembly.Imports, done: Function) => object} */
  const instantiateWasm = (imports, done) => {
    // In WebKit, a Worker that has nothing else to do may never hear that an asynchronous instance is ready.
    const ready =
      'document' in globalThis
        ? WebAssembly.instantiate(compiled, imports)
        : Promise.resolve(new WebAssembly.Instance(compiled, imports));
    ready.then((instance) => done(instance, compiled));
    return {};
  };
  // Emscripten's script defines this global.
  module = await /** @type {any} */ (globalThis).createPalestra({ ...settings, instantiateWasm, serve });
  return module;
}

const yielding = new MessageChannel();
/** @type {((value?: unknown) => void)[]} */
const yielded = [];
yielding.port1.onmessage = () => yielded.splice(0).forEach((resume) => resume());

provide({
  // A timer of 0 would be stretched to 4 ms; a message lets other events in at no such cost.
  'time:wait': (milliseconds) =>
    new Promise((resolve) => {
      if (milliseconds > 0) return void setTimeout(resolve, milliseconds);
      // A Worker in WebKit has been seen to stall, so a timer stands behind the message.
      const backstop = setTimeout(resolve, 100);
      yielded.push(() => resolve(clearTimeout(backstop)));
      yielding.port2.postMessage(null);
    }),
  'log:error': (text) => console.error(text),
  'random:seed': () => crypto.getRandomValues(new Uint32Array(1))[0],
});
