// The real bridge, a client of its protocol, and what it plays.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import WebSocket from 'ws';
import { launchFor, program, root, scratch, until } from './programs.mjs';

export const sampleRate = 44100;
const wavHeaderBytes = 44;

/** Starts a bridge on a free port, unless `args` names one. */
export async function startBridge(t, args = [], env = {}) {
  const running = launchFor(t, program('palestra-bridge'), ['--port', 0, ...args], { env });
  const [, url, port, token] = await running.printed(/(http:\/\/localhost:(\d+))\nPairing token.*: (\S+)\n/);
  return { ...running, url, port, token };
}

/** Connects as the bridge's own page would. Rejects with the HTTP status if it is refused. */
export async function connect(t, bridge, { path = '/ws', ...options } = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${bridge.port}${path}`, { origin: bridge.url, ...options });
  t.after(() => socket.terminate());
  const messages = [];
  socket.on('message', (text) => messages.push(JSON.parse(text))).on('error', () => {});
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  const client = {
    socket,
    messages,
    closed,
    send: (type, fields) => socket.send(JSON.stringify({ type, ...fields })),
    all: (type) => messages.filter((message) => message.type === type),
    status: () => client.all('status').at(-1),
    boardIs: (state) =>
      until(
        () => client.status()?.board.state === state && client.status().board,
        `the board to be ${state}`,
      ),
    /** Resolves once the bridge has dealt with everything sent so far. */
    async settled() {
      const pongs = client.all('pong').length;
      client.send('ping');
      await until(() => client.all('pong').length > pongs, 'a pong');
    },
  };
  await client.settled();
  return client;
}

export async function takeControl(t, bridge) {
  const client = await connect(t, bridge);
  client.send('claim');
  await client.settled();
  return client;
}

/** The CPU time that a process has used, in hundredths of a second. */
export function cpuTicks(child) {
  const fields = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return Number(fields[11]) + Number(fields[12]);
}

/** 10 ms of one of our tracks, from just after it has faded in, as the sound card would get it. */
function excerptOf(track) {
  const mono = readFileSync(join(root, `build/native/packaging/music/${track}.wav`)).subarray(wavHeaderBytes);
  const stereo = Buffer.alloc(441 * 4);
  for (let index = 0; index < stereo.length / 2; index++) {
    stereo.writeInt16LE(mono.readInt16LE(2 * (0.4 * sampleRate + (index >> 1))), 2 * index);
  }
  return stereo;
}

/** A sound card that is a file. Give its `env` to the bridge. */
export function soundCard(t) {
  const file = scratch(t).path('audio.raw');
  let heard = 0;
  const card = {
    env: { SDL_AUDIODRIVER: 'disk', SDL_DISKAUDIOFILE: file },
    /** Waits until `track` has played, sample for sample, after the one found last. */
    async plays(track) {
      const excerpt = excerptOf(track);
      heard = await until(() => readFileSync(file).indexOf(excerpt, heard) + 1, `the ${track} track`);
    },
    /** The left channel of the last so many seconds. */
    latest(seconds) {
      const bytes = readFileSync(file);
      const frames = Math.min(bytes.length >> 2, Math.round(seconds * sampleRate));
      const first = (bytes.length >> 2) - frames;
      return Array.from({ length: frames }, (_, index) => bytes.readInt16LE(4 * (first + index)));
    },
    fallsSilent: () => until(() => card.latest(0.3).every((sample) => sample === 0), 'silence'),
  };
  return card;
}
