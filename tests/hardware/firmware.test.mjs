// The real image on a simulated ATmega328P, in simulated time.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { root, scratch } from '../support/programs.mjs';
import { pads, patternOf, simulate } from '../support/rig.mjs';

const sentBy = (events) => events.map((event) => event.sent ?? '').join('');
const dutiesAt = (events, ms) => events.findLast((event) => event.duties && event.ms <= ms).duties;

test('it greets, and breathes with a period of 5.2 s', () => {
  const events = simulate(['wait 5300']);
  assert.equal(sentBy(events), '<PADS 1>\n');
  assert.equal(patternOf(events), 's');
  assert.ok(dutiesAt(events, 2600).every((duty) => duty > 250));
  assert.deepEqual(dutiesAt(events, 5200), [0, 0, 0, 0]);
});

test("it also reports on a core that does not say how much room it has, like the Uno R4's", (t) => {
  const sketch = scratch(t).path('sketch');
  const source = ['-x', 'c++', 'bridge/firmware/pads/pads.ino', '-Itests/hardware/other_core'];
  execFileSync('c++', [...source, '-o', sketch], { cwd: root });
  assert.equal(execFileSync(sketch, { input: 'z', encoding: 'utf8' }), '<PADS 1>\n<=z>\n<+Q>\n');
});

test('each byte, in either case, has its pattern on the right pins and is confirmed', () => {
  for (const byte of 'qEzCoN') {
    const events = simulate(['wait 20', `send ${byte}`, 'wait 1100']);
    assert.equal(patternOf(events), byte.toLowerCase());
    assert.equal(sentBy(events), `<PADS 1>\n<=${byte.toLowerCase()}>\n`);
  }
});

test('a new byte shows within 5 ms, in the middle of any pattern', () => {
  for (const first of 'sonq') {
    const events = simulate(['wait 20', `send ${first}`, 'wait 310', 'send c', 'wait 10']);
    assert.deepEqual(dutiesAt(events, 335), [0, 0, 0, 255], first);
  }
});

test('other bytes, and the same byte again, change nothing', () => {
  const play = (bytes) => simulate(['wait 20', 'send z', 'wait 700', `send ${bytes}`, 'wait 900']);
  assert.equal(patternOf(play('x?0\r\x01ÿ<>')), 'z');
  assert.deepEqual(dutiesAt(play('z'), 800), [0, 0, 0, 0]);
});

test('a bouncing switch is one press, told within 2 ms of its first edge, and one release', () => {
  for (const pad of pads) {
    const chatter = Array(4)
      .fill([`press ${pad}`, 'wait 1', `release ${pad}`, 'wait 2'])
      .flat();
    const hold = [`press ${pad}`, 'wait 100', `release ${pad}`, 'wait 10', `press ${pad}`, 'wait 100'];
    const events = simulate(['wait 20', ...chatter, ...hold, ...chatter, 'wait 80']);
    assert.equal(sentBy(events), `<PADS 1>\n<+${pad.toUpperCase()}>\n<-${pad.toUpperCase()}>\n`);
    assert.ok(events.find(({ sent, ms }) => sent && ms >= 20).ms < 22);
  }
});

test('a spike is no press, at whatever moment it comes', () => {
  const spikes = Array(200).fill(['spike q', 'wait 1']).flat();
  assert.equal(sentBy(simulate(['wait 20', ...spikes, 'wait 50'])), '<PADS 1>\n');
});

test('it speeds up when asked, holds a press until the host has followed, and slows down in silence', () => {
  const speeds = (events) => events.flatMap(({ baud }) => baud ?? []);
  const asked = ['wait 20', 'send [[115200]', 'wait 40', 'press q', 'wait 40'];
  assert.equal(sentBy(simulate(asked)), '<PADS 1>\n<BAUD 115200>\n');
  const kept = [...asked, 'send z', 'wait 1400', 'send .', 'wait 1400'];
  assert.deepEqual(speeds(simulate(kept)), [9600, 115200]);
  const left = simulate([...kept, 'wait 200', 'send .e', 'wait 20']);
  assert.deepEqual(speeds(left), [9600, 115200, 9600]);
  assert.equal(sentBy(left), '<PADS 1>\n<BAUD 115200>\n<=z>\n<+Q>\n<OK>\n<=e>\n');
  assert.deepEqual(speeds(simulate(['wait 20', 'send [11520] 115200] [115200', 'wait 60'])), [9600]);
});

test('a step that comes and goes while the speed changes is told afterwards', () => {
  const stepped = ['wait 20', 'send [115200]', 'wait 40', 'press q', 'wait 60', 'release q', 'wait 60'];
  assert.match(sentBy(simulate([...stepped, 'send .', 'wait 20'])), /<\+Q>\n<-Q>\n$/);
  assert.match(sentBy(simulate([...stepped, 'wait 1500'])), /<\+Q>\n<-Q>\n$/);
});

test('a flood of bytes neither strobes the strips nor loses a press', () => {
  const flood = Array(50).fill(['send qqqqqqqqqqqqqqq', 'wait 20', 'send eeeeeeeeeeeeeee', 'wait 20']).flat();
  const stamp = pads.map((pad) => `press ${pad}`);
  const events = simulate(['wait 20', ...flood.slice(0, 100), ...stamp, ...flood.slice(100), 'wait 100']);
  assert.deepEqual(sentBy(events).match(/<\+.>/g).sort(), ['<+C>', '<+E>', '<+Q>', '<+Z>']);
  const changes = events.filter((event) => event.duties);
  const flashes = changes.filter(({ duties }, index) => duties[0] > (changes[index - 1]?.duties[0] ?? 0));
  assert.ok(flashes.length > 3);
  // One millisecond of slack for the tick of the chip's clock, and one for our sampling.
  flashes.slice(3).forEach(({ ms }, index) => assert.ok(ms - flashes[index].ms >= 998));
});
