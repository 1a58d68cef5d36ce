// Web Serial: the board without a bridge. This only moves bytes; the protocol is in core/pads/board_link.
import { emit, provide } from '../channel.js';

/**
 * @typedef {object} SerialPort The parts that we use; TypeScript's DOM library has no Web Serial.
 * @property {(options: {baudRate: number}) => Promise<void>} open
 * @property {() => Promise<void>} close
 * @property {() => Promise<void>} [forget]
 * @property {ReadableStream<Uint8Array> | null} readable
 * @property {WritableStream<Uint8Array> | null} writable
 */

/** @type {{requestPort(): Promise<SerialPort>, getPorts(): Promise<SerialPort[]>} | undefined} */
const serial = /** @type {any} */ (navigator).serial;
const retryMs = 400;

/** @type {AbortController | undefined} */
let current;
/** Settles once the last port is closed, which must come before it can open again. */
let finished = Promise.resolve();
/** @type {ReadableStreamDefaultReader<Uint8Array> | undefined} */
let reader;
/** @type {WritableStreamDefaultWriter<Uint8Array> | undefined} */
let writer;

const ignore = () => {};

/** Noise ends one stream with an error, and the port offers another. After an unplug it offers none. */
async function readUntilGone(/** @type {SerialPort} */ port, /** @type {AbortSignal} */ signal) {
  for (let ended = false; !ended && port.readable && !signal.aborted;) {
    reader = port.readable.getReader();
    try {
      for (let read; !(read = await reader.read()).done;) emit('serial:data', null, read.value);
      ended = true;
    } catch {
      // The loop's condition tells the two kinds of error apart.
    }
    reader.releaseLock();
  }
}

/** @param {AbortSignal} signal */
async function stayOpen(signal) {
  let told = '';
  const tell = (/** @type {string} */ state) =>
    signal.aborted || state === told || emit('serial:state', (told = state));
  while (!signal.aborted) {
    // We hold permission for one device only, so after a replug this is the same board.
    const [port] = (await serial?.getPorts().catch(ignore)) ?? [];
    const opened = await port?.open({ baudRate: 9600 }).then(() => true, ignore);
    if (opened) {
      writer = port.writable?.getWriter();
      tell('starting');
      await readUntilGone(port, signal);
      await writer?.close().catch(ignore);
      writer = undefined;
      await port.close().catch(ignore);
    }
    tell(port && !opened ? 'failed' : 'unplugged');
    if (!signal.aborted) await new Promise((resolve) => setTimeout(resolve, retryMs));
  }
}

function close() {
  current?.abort();
  reader?.cancel().catch(ignore);
}

provide({
  'serial:supported': () => Boolean(serial),
  /** Shows the browser's list of ports, and gives whether one was chosen. */
  'serial:pick': async () => {
    const chosen = await serial?.requestPort().catch(ignore);
    if (!serial || !chosen) return false;
    for (const port of await serial.getPorts()) if (port !== chosen) await port.forget?.();
    return true;
  },
  'serial:open': () => {
    close();
    const { signal } = (current = new AbortController());
    finished = finished.then(() => stayOpen(signal));
  },
  'serial:close': close,
  'serial:write': (_, bytes) => void writer?.write(bytes).catch(ignore),
});
