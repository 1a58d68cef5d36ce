// Plays the loops that C++ synthesises, when no bridge does.
import { emit, provide } from '../channel.js';

/** @type {{context: AudioContext, master: GainNode} | undefined} */
let output;
/** @type {Map<string, AudioBuffer>} */
const loops = new Map();
/** @type {{source: AudioBufferSourceNode, fader: GainNode} | undefined} */
let playing;

/** A browser keeps a page silent until it has had a click or a key. */
function openOutput() {
  const context = new AudioContext();
  const master = new GainNode(context, { gain: 0 });
  master.connect(context.destination);
  context.onstatechange = () => emit('music:state');
  // A screen reader sends only the click.
  for (const type of ['pointerdown', 'pointerup', 'keydown', 'click']) {
    addEventListener(type, () => context.state !== 'running' && context.resume().catch(() => {}), true);
  }
  return { context, master };
}

/** From wherever an earlier fade has got to. @param {GainNode} node @param {number} goal @param {number} seconds */
function fade({ gain, context }, goal, seconds) {
  const from = gain.value;
  gain.cancelScheduledValues(context.currentTime);
  gain.setValueAtTime(from, context.currentTime);
  gain.linearRampToValueAtTime(goal, context.currentTime + seconds);
}

provide({
  'music:load': ({ track, sampleRate }, bytes) => {
    const samples = new Int16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
    const loop = new AudioBuffer({ length: samples.length, sampleRate });
    const channel = loop.getChannelData(0);
    for (let index = 0; index < samples.length; index++) channel[index] = samples[index] / 32768;
    loops.set(track, loop);
  },
  'music:play': ({ track, fadeMs }) => {
    const { context, master } = (output ??= openOutput());
    if (playing) {
      const { source, fader } = playing;
      fade(fader, 0, fadeMs / 1000);
      source.onended = () => fader.disconnect();
      source.stop(context.currentTime + fadeMs / 1000);
    }
    playing = undefined;
    if (track === null) return;
    const source = new AudioBufferSourceNode(context, { buffer: loops.get(track), loop: true });
    playing = { source, fader: new GainNode(context, { gain: 0 }) };
    source.connect(playing.fader).connect(master);
    fade(playing.fader, 1, fadeMs / 1000);
    source.start();
  },
  'music:gain': (gain) => fade((output ??= openOutput()).master, gain, 0.05),
  'music:blocked': () => output?.context.state !== 'running',
});
