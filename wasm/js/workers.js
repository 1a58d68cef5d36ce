// The page's side of its Workers.
import { asset } from './assets.js';
import { emit, provide } from './channel.js';
import { element } from './overlay.js';
import { followRelay, relayNews } from './relay.js';

/** @param {WebAssembly.Module} compiled */
export function provideWorkers(compiled) {
  // A page opened from disk may start a Worker only from a blob.
  const parts = [element('module').textContent ?? '', '\n;', asset('worker.js')];
  const script = URL.createObjectURL(new Blob(parts, { type: 'text/javascript' }));
  /** @type {Map<number, Worker>} */
  const workers = new Map();
  followRelay((news) => workers.forEach((worker) => worker.postMessage({ news })));
  provide({
    'worker:start': ({ id, job }) => {
      const worker = new Worker(script, { name: job });
      worker.onmessage = ({ data: { data, bytes, failure } }) =>
        emit(`worker:${id}`, { data, failure }, bytes);
      worker.onerror = (event) => emit(`worker:${id}`, { failure: event.message ?? 'it did not start' });
      worker.postMessage({ compiled, job, news: relayNews() });
      workers.set(id, worker);
    },
    'worker:post': ({ id, data }, bytes) => workers.get(id)?.postMessage({ data, bytes }, [bytes.buffer]),
    'worker:stop': (id) => {
      workers.get(id)?.terminate();
      workers.delete(id);
    },
  });
}
