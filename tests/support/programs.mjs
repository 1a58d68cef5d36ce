// Runs the real programs for the tests. PALESTRA_PRESET picks the build; the default is the sanitized one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const program = (name, preset = process.env.PALESTRA_PRESET ?? 'sanitized') =>
  join(root, 'build', preset, 'bin', name);

// A sanitizer's finding must not pass for "a check failed", which is status 1.
const sanitizerOptions = { ASAN_OPTIONS: 'exitcode=99', UBSAN_OPTIONS: 'exitcode=99:print_stacktrace=1' };

// A bridge must not seize the Arduino or the speakers of whoever runs the tests.
const noHardware = { PALESTRA_SERIAL: 'none', SDL_AUDIODRIVER: 'none' };

/** Starts a process and collects its output. `ended` resolves to { status, signal, stdout, stderr }. */
export function launch(file, args = [], { env, ...options } = {}) {
  const child = spawn(file, args.map(String), {
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...process.env, ...sanitizerOptions, ...noHardware, ...env },
    ...options,
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream]?.setEncoding('utf8').on('data', (text) => (output[stream] += text));
  }
  const ended = once(child, 'close').then(([status, signal]) => ({ status, signal, ...output }));
  return {
    child,
    output,
    ended,
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
    /** Waits until the output matches, and gives the match. */
    printed: (pattern, milliseconds) =>
      until(
        () => {
          const text = output.stdout + output.stderr;
          const match = text.match(pattern);
          if (!match && child.exitCode !== null) throw new Error(`${file} ended early:\n${text}`);
          return match;
        },
        `${file} to print ${pattern}`,
        milliseconds,
      ),
  };
}

/** The same, stopped when test `t` ends. */
export function launchFor(t, file, args, options) {
  const running = launch(file, args, options);
  t.after(() => running.stop('SIGKILL'));
  return running;
}

export const palestra = (...args) => launch(program('palestra'), args).ended;

/** Runs the CLI with --json, expects success, and gives the document. */
export async function palestraJson(...args) {
  const { status, stdout, stderr } = await palestra(...args, '--json');
  if (status !== 0) throw new Error(`palestra ${args.join(' ')} exited with ${status}:\n${stderr}`);
  return JSON.parse(stdout);
}

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Polls until `check` gives something truthy, and gives that. The limit only catches a hang. */
export async function until(check, what, milliseconds = 60_000) {
  for (const deadline = Date.now() + milliseconds; Date.now() < deadline; await sleep(20)) {
    const value = await check();
    if (value) return value;
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** A folder that goes when test `t` ends. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), 'palestra-'));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return {
    folder,
    path: (name) => join(folder, name),
    write(name, content) {
      const raw = typeof content === 'string' || Buffer.isBuffer(content);
      writeFileSync(join(folder, name), raw ? content : JSON.stringify(content));
      return join(folder, name);
    },
  };
}

/** A loopback port on which nothing listens. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
