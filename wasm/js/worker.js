// A Worker: the page's own WebAssembly module again, running one job of wasm/app/jobs.cpp.
import { emit, instantiate, provide } from './channel.js';
import './http.js';
import './reachability.js';
import { hearOfRelay } from './relay_calls.js';

provide({
  'job:post': (data, bytes) => postMessage({ data, bytes }, { transfer: [bytes.buffer] }),
  'job:fail': (failure) => postMessage({ failure }),
});

addEventListener('unhandledrejection', ({ reason }) => postMessage({ failure: String(reason) }));

/** @type {Promise<void>} */
let started;

onmessage = ({ data: { compiled, job, news, data, bytes } }) => {
  if (news) hearOfRelay(news);
  if (compiled) {
    started = instantiate(compiled).then((module) => {
      module._palestra_start_worker();
      emit('job:start', job);
    });
  } else if (!news) {
    started.then(() => emit('job:message', data, bytes));
  }
};
