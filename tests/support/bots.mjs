// Snake bots for the tests: fakes that misbehave on demand, and the real starters.
import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { createServer as createTcpServer } from 'node:net';
import { join } from 'node:path';

import { freePort, launchFor, program, root } from './programs.mjs';

const steps = { Up: [0, -1], Right: [1, 0], Down: [0, 1], Left: [-1, 0] };
const opposites = { Up: 'Down', Right: 'Left', Down: 'Up', Left: 'Right' };

/** The move of builtin:clockwise. */
export function clockwise({ snake, space }) {
  const isFree = (way) =>
    way !== opposites[snake.direction] && space.map[snake.x + steps[way][0]]?.[snake.y + steps[way][1]] === 0;
  return [snake.direction, ...Object.keys(steps)].find(isFree) ?? snake.direction;
}

export const playClockwise = (question, response) =>
  response.end(JSON.stringify({ direction: clockwise(question) }));

/** Whether a request is the page's probe, whose ids no game uses. */
export const isProbe = (question) => question.snake.id > 16;

/** Listens on loopback until test `t` ends, and gives { url, port, connections }. */
export async function listen(t, server, { host = '127.0.0.1', port = 0, scheme = 'http' } = {}) {
  const sockets = new Set();
  const bot = { connections: 0 };
  server.on('connection', (socket) => {
    bot.connections++;
    sockets.add(socket.on('error', () => {}));
  });
  await once(server.listen(port, host), 'listening');
  bot.close = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  t.after(bot.close);
  bot.port = server.address().port;
  bot.url = `${scheme}://localhost:${bot.port}/nextMove`;
  return bot;
}

/**
 * An HTTP bot that calls `play(question, response, request)`, and keeps the questions in `asked`. Its CORS
 * headers are those of the 2017 contest's bots, which also read only JSON bodies.
 */
export async function fakeBot(
  t,
  play = playClockwise,
  { cors = true, create = createHttpServer, ...where } = {},
) {
  const asked = [];
  const server = create((request, response) => {
    if (cors) {
      response.setHeader('Access-Control-Allow-Origin', '*');
      response.setHeader(
        'Access-Control-Allow-Headers',
        'Content-Type, Authorization, Content-Length, X-Requested-With',
      );
    }
    if (request.method !== 'POST') return response.end();
    if (request.headers['content-type'] !== 'application/json') return response.writeHead(415).end();
    const chunks = [];
    request.on('data', (chunk) => chunks.push(chunk));
    request.on('end', () => {
      asked.push(JSON.parse(Buffer.concat(chunks)));
      play(asked.at(-1), response, request);
    });
  });
  return Object.assign(await listen(t, server, where), { asked });
}

/** A bot that writes its own bytes: `play(question, socket)` is called for each whole request. */
export function rawBot(t, play) {
  const server = createTcpServer({ noDelay: true }, (socket) => {
    let text = '';
    socket.on('data', (chunk) => {
      text += chunk;
      const body = text.split('\r\n\r\n')[1];
      if (body?.length !== Number(text.match(/content-length: (\d+)/i)?.[1])) return;
      text = '';
      play(JSON.parse(body), socket);
    });
  });
  return listen(t, server);
}

/** Ways to fail, by name: what the bot does, and the cause that it loses by. */
export const misbehaviours = {
  silent: { cause: 'timeout', play: () => {} },
  trickling: {
    cause: 'timeout',
    play(question, response) {
      const timer = setInterval(() => response.write(' '), 20);
      response.on('close', () => clearInterval(timer));
    },
  },
  dying: {
    cause: 'unreachable',
    play: (question, response) => response.write('{"direc', () => response.destroy()),
  },
  failing: { cause: 'bad-answer', play: (question, response) => response.writeHead(500).end('<b>%s oops') },
  html: { cause: 'bad-answer', play: (question, response) => response.end('<html>Welcome</html>') },
  huge: { cause: 'bad-answer', play: (question, response) => response.end(Buffer.alloc(50 << 20, ' ')) },
  redirecting: {
    cause: 'bad-answer',
    play: (question, response) => response.writeHead(307, { Location: '/elsewhere' }).end(),
  },
};

export const starterScripts = { js: 'docker/bots/js/bot.js', ts: 'docker/bots/ts/dist/bot.js' };

/** Starts a real Express starter on loopback, and gives { url, running }. */
export async function startStarter(t, language, port = undefined) {
  const env = { BOT_HOST: '127.0.0.1', PORT: port ?? (await freePort()) };
  const running = launchFor(t, process.execPath, [join(root, starterScripts[language])], { env });
  const [url] = await running.printed(/http:\S+nextMove/);
  return { url, running };
}

/** Starts `palestra bot serve`, and gives { url, running }. */
export async function serveBuiltin(t, player, args = [], preset = undefined) {
  const running = launchFor(t, program('palestra', preset), ['bot', 'serve', player, '--port', 0, ...args]);
  const [, url] = await running.printed(/(http:\S+)\n/);
  return { url, running };
}
