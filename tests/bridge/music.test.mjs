// What the bridge plays, captured from SDL. The files in tones/ are sine waves at half of full scale.
import assert from 'node:assert/strict';
import { cpSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { sampleRate, soundCard, startBridge, takeControl } from '../support/bridge.mjs';
import { launch, program, root, scratch, until } from '../support/programs.mjs';

const tones = join(root, 'tests/bridge/tones');

/** The amplitude of one frequency, as a share of full scale. */
function amplitude(samples, hertz) {
  const part = (wave) =>
    samples.reduce(
      (sum, sample, index) => sum + sample * wave((2 * Math.PI * hertz * index) / sampleRate),
      0,
    );
  return (2 * Math.hypot(part(Math.sin), part(Math.cos))) / samples.length / 32768;
}

function longestSilenceMs(samples) {
  let [longest, run] = [0, 0];
  for (const sample of samples) {
    run = Math.abs(sample) < 100 ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return (1000 * longest) / sampleRate;
}

test('it plays our four tracks, and stops when the page goes away', async (t) => {
  const card = soundCard(t);
  const page = await takeControl(t, await startBridge(t, [], card.env));
  assert.equal(page.status().audio, true);
  for (const track of ['calm', 'fast', 'happy', 'aggressive']) {
    page.send('music', { track });
    await card.plays(track);
  }
  page.socket.terminate();
  await card.fallsSilent();
});

test('--music takes WAV, OGG, MP3 and FLAC, loops them without a gap, and obeys the volume', async (t) => {
  const card = soundCard(t);
  const bridge = await startBridge(t, ['--music', tones], card.env);
  const page = await takeControl(t, bridge);
  const hears = (hertz, level) =>
    until(
      () => Math.abs(amplitude(card.latest(0.05), hertz) - level) < level / 10,
      `${hertz} Hz at ${level}`,
    );

  page.send('music', { track: 'happy' });
  await hears(800, 0.5);
  // The MP3 lasts half a second, so this holds two of its seams.
  await until(() => longestSilenceMs(card.latest(1.2)) < 2, 'a loop with no gap');
  for (const [track, hertz] of Object.entries({ calm: 320, fast: 500, aggressive: 1200 })) {
    page.send('music', { track });
    await hears(hertz, 0.5);
  }
  page.send('volume', { percent: 50 });
  await hears(1200, 0.125);
  page.send('volume', { percent: 0 });
  await card.fallsSilent();
  const { status, stderr } = await bridge.stop();
  assert.equal(status, 0, stderr);
});

test('with no sound card it says so, and carries on', async (t) => {
  const env = { SDL_AUDIODRIVER: 'disk', SDL_DISKAUDIOFILE: scratch(t).path('absent/card') };
  const bridge = await startBridge(t, [], env);
  await bridge.printed(/No sound card.*the page plays the music/);
  const page = await takeControl(t, bridge);
  page.send('music', { track: 'calm' });
  await page.settled();
  assert.deepEqual([page.status().audio, page.all('error')], [false, []]);
});

test('a bad --music folder is refused, naming the file', async (t) => {
  for (const [spoil, message] of [
    [(files) => rmSync(files.folder, { recursive: true }), /cannot read/],
    [(files) => rmSync(files.path('happy.mp3')), /has no happy track/],
    [(files) => files.write('calm.ogg', ''), /both .*calm.* Keep one/],
    [(files) => files.write('calm.wav', 'not a sound'.repeat(20)), /cannot play .*calm\.wav/],
    [(files) => files.write('calm.wav', ''), /calm\.wav holds no sound/],
    [(files) => truncateSync(files.path('calm.wav'), 200e6), /calm\.wav is over 128 MB/],
  ]) {
    const files = scratch(t);
    cpSync(tones, files.folder, { recursive: true });
    spoil(files);
    const env = { SDL_AUDIODRIVER: 'dummy' };
    const { status, stderr } = await launch(
      program('palestra-bridge'),
      ['--port', 0, '--music', files.folder],
      { env },
    ).ended;
    assert.equal(status, 2, stderr);
    assert.match(stderr, message);
  }
});
