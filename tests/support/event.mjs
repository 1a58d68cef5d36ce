// Runs `palestra event` on loopback, and speaks its API.
import assert from 'node:assert/strict';

import { launchFor, program, until } from './programs.mjs';

/** Rules under which a match over HTTP is short, and no bot of the tests' is late. */
export const quickNibbles = ['--game', 'nibbles', '--size', '12x12', '--games', 2, '--timeout', 20_000];

/** A client of the event at `url`. `ask` gives { status, body }; `ok` expects success and gives the body. */
export function eventClient(url, hostKey) {
  async function ask(method, path, { key, body, headers } = {}) {
    const response = await fetch(`${url}/api/${path}`, {
      method,
      headers: {
        'Content-Type': 'application/json',
        ...(key && { Authorization: `Bearer ${key}` }),
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }
  async function ok(...request) {
    const { status, body } = await ask(...request);
    assert.ok(status < 300, `${request[0]} ${request[1]} gave ${status}: ${body.error}`);
    return body;
  }
  const standings = () => ok('GET', 'standings');
  return {
    url,
    hostKey,
    ask,
    ok,
    standings,
    signUp: (body) => ok('POST', 'teams', { body }),
    host: (act, body = {}) => ok('POST', `host/${act}`, { key: hostKey, body }),
    matches: async (query = '') => (await ok('GET', `matches?${query}`)).matches,
    /** Waits for standings that pass the check, and gives them. */
    until: (check) => until(() => standings().then((now) => check(now) && now), String(check)),
  };
}

export async function startEvent(t, folder, args = quickNibbles, { port = 0, rest = 20 } = {}) {
  const where = ['--host', '127.0.0.1', '--port', port, '--rest', rest];
  const running = launchFor(t, program('palestra'), ['event', folder, ...args, ...where, '--json']);
  const { url, host_key: hostKey } = JSON.parse((await running.printed(/^\{.*\}\n/))[0]);
  return { ...eventClient(url, hostKey), running, port: Number(new URL(url).port) };
}

/** Collects the stream's events as { name, data }, until test `t` ends. */
export async function followEvent(t, { url }) {
  const events = [];
  const abort = new AbortController();
  t.after(() => abort.abort());
  const { body } = await fetch(`${url}/api/stream`, { signal: abort.signal });
  (async () => {
    let text = '';
    for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
      const blocks = (text + chunk).split('\n\n');
      text = blocks.pop();
      for (const [, name, data] of blocks.map((block) => block.match(/^event: (.*)\ndata: (.*)/) ?? []))
        if (name) events.push({ name, data: JSON.parse(data) });
    }
  })().catch(() => {});
  return events;
}
