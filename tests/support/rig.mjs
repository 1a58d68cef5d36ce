// The real firmware on simulated Unos, and a USB bus on which libserialport finds them.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { startBridge } from './bridge.mjs';
import { launchFor, program, scratch, until } from './programs.mjs';

export const pads = ['q', 'e', 'z', 'c'];

const image = () => join(dirname(program('uno-simulator')), '../firmware/pads.elf');

/** Runs commands in simulated time alone, and gives the events. */
export function simulate(commands) {
  const input = `${commands.join('\n')}\n`;
  const output = execFileSync(program('uno-simulator'), [image()], {
    input,
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
  const lines = output.split('\n').filter((line) => line.startsWith('{'));
  return lines.map((line) => JSON.parse(line));
}

/**
 * Names the pattern that a run of duties ends with, from its shape alone: a serial byte, or undefined.
 */
export function patternOf(events) {
  const changes = events.filter((event) => event.duties);
  const isSquare = (lit, halfPeriod) => {
    // Four strips are set one after another, so a sample can fall between them.
    const steady = changes.filter((change, index) => changes[index + 1]?.ms !== change.ms + 1).slice(-3);
    const shown = steady.map(({ duties }) => duties.join());
    return (
      steady.length === 3 &&
      shown.includes(lit.join()) &&
      shown.every((duties) => duties === lit.join() || duties === '0,0,0,0') &&
      [1, 2].every((index) => Math.abs(steady[index].ms - steady[index - 1].ms - halfPeriod) < 10)
    );
  };
  if (isSquare([255, 255, 255, 255], 250)) return 'n';
  const blinking = pads.find((pad) =>
    isSquare(
      pads.map((other) => (other === pad ? 255 : 0)),
      500,
    ),
  );
  if (blinking) return blinking;

  // The other two are smooth. Only a breath rises, and only the fade falls after a jump to full.
  const levels = changes.filter(({ duties }) => new Set(duties).size === 1).map(({ duties }) => duties[0]);
  const smoothFrom = levels.findLastIndex((level, index) => !(Math.abs(level - levels[index - 1]) <= 8));
  const smooth = levels.slice(smoothFrom);
  if (smooth.length < 10 || Math.max(...changes.at(-1).duties) - Math.min(...changes.at(-1).duties) > 8)
    return;
  if (smooth.some((level, index) => level > smooth[index - 1])) return 's';
  return smooth[0] === 255 ? 'o' : undefined;
}

/** A board in real time, behind a pseudo-terminal. It resets when opened, and is then deaf for `bootMs`. */
export async function startUno(t, { bootMs = 100 } = {}) {
  const running = launchFor(t, program('uno-simulator'), [image(), bootMs], { stdio: 'pipe' });
  running.child.stdin.on('error', () => {});
  const events = [];
  const lines = createInterface(running.child.stdout);
  lines.on('line', (line) => line.startsWith('{') && events.push(JSON.parse(line)));
  const { port } = await until(() => events.find((event) => event.port), 'the simulator');
  const uno = {
    port,
    events,
    lines,
    stop: running.stop,
    command: (...commands) => running.child.stdin.write(`${commands.join('\n')}\n`),
    /** The pause first keeps it apart from the last step. */
    step: (pad) => uno.command('wait 200', `press ${pad}`, 'wait 60', `release ${pad}`),
    received: () => events.map((event) => event.received ?? '').join(''),
    /** The same, without what only concerns the line's speed. */
    patterns: () => uno.received().replaceAll(/[^a-z]/g, ''),
    baud: () => events.findLast((event) => event.baud)?.baud,
    /** Waits until the strips have played one of `patterns` since the event `from`, and gives which. */
    shows(patterns, from = events.length) {
      let end = from;
      const seen = () => {
        while (end < events.length) {
          const pattern = events[end++].duties && patternOf(events.slice(Math.max(from, end - 300), end));
          if (pattern && patterns.includes(pattern)) return pattern;
        }
      };
      return until(seen, `the strips to show ${patterns}`);
    },
  };
  return uno;
}

/** What /sys and /dev would hold. Give its `env` to the bridge. */
export function usbBus(t) {
  const { folder, path } = scratch(t);
  for (const name of ['dev', 'sys/class/tty']) mkdirSync(path(name), { recursive: true });
  let plugs = 0;
  return {
    env: {
      PALESTRA_SERIAL: 'auto',
      PALESTRA_FAKE_ROOT: folder,
      LD_PRELOAD: program('serial_shim.so'),
      ASAN_OPTIONS: 'exitcode=99:verify_asan_link_order=0',
    },
    plug(board, name, usb = {}) {
      const device = path(`sys/devices/usb1/1-${++plugs}`);
      const tty = join(device, 'interface/tty', name);
      mkdirSync(tty, { recursive: true });
      symlinkSync(join(device, 'interface'), join(tty, 'device'));
      const uno = { idVendor: '2341', idProduct: '0043', manufacturer: 'Arduino', product: 'Arduino Uno' };
      for (const [file, text] of Object.entries({ busnum: 1, devnum: plugs, serial: 'A1', ...uno, ...usb })) {
        writeFileSync(join(device, file), `${text}\n`);
      }
      symlinkSync(board.port, path(`dev/${name}`));
      symlinkSync(tty, path(`sys/class/tty/${name}`));
    },
    async unplug(board, name) {
      rmSync(path(`sys/class/tty/${name}`));
      rmSync(path(`dev/${name}`));
      await board.stop();
    },
  };
}

/** A board on a bus, and a bridge that has that bus. */
export async function startRig(t, { usb, args, env, bootMs } = {}) {
  const bus = usbBus(t);
  const uno = await startUno(t, { bootMs });
  bus.plug(uno, 'ttyACM0', usb);
  return { bus, uno, bridge: await startBridge(t, args, { ...bus.env, ...env }) };
}
