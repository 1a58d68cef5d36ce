// builtin:clockwise behind the servers that contestants really use. Each function gives { url }.
import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';

import express from 'express';

import { clockwise, fakeBot } from './bots.mjs';
import { freePort, launch, root, scratch, until } from './programs.mjs';

const folder = join(root, 'tests/support/servers');

/** Debian's own Python, which has its Flask. */
export const python = '/usr/bin/python3';
export const pythonBot = join(folder, 'clockwise.py');

const isListening = (port) => {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect').then(
    () => socket.destroy(),
    () => false,
  );
};

/** `argsFor(port)` gives the program's arguments. SIGTERM lets a server end its workers too. */
async function start(t, file, argsFor) {
  const port = await freePort();
  const env = { PORT: port, PYTHONDONTWRITEBYTECODE: 1 };
  const running = launch(file, await argsFor(port), { env, cwd: folder, stdio: 'ignore' });
  t.after(() => running.stop());
  await until(() => isListening(port), `${file} to listen`);
  return { url: `http://127.0.0.1:${port}/nextMove` };
}

const startPython = (kind) => (t) => start(t, python, () => [pythonBot, kind]);

async function startExpress(t) {
  const app = express().post('/nextMove', express.json(), ({ body }, response) =>
    response.json({ direction: clockwise(body) }),
  );
  const server = app.listen(0, '127.0.0.1');
  t.after(() => server.close());
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/nextMove` };
}

const startNginx = (t) =>
  start(t, '/usr/sbin/nginx', async (port) => {
    const files = scratch(t);
    const bot = await fakeBot(t);
    // The bot would otherwise keep every question of a long soak.
    const timer = setInterval(() => bot.asked.splice(0), 1000);
    t.after(() => clearInterval(timer));
    const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
      (use) => `${use}_temp_path ${files.folder};`,
    );
    const server = `listen 127.0.0.1:${port}; location / { proxy_pass http://127.0.0.1:${bot.port}; }`;
    const settings = `daemon off; master_process off; pid ${files.path('pid')}; events {}
      http { access_log off; ${folders.join(' ')} server { ${server} } }`;
    return ['-e', 'stderr', '-c', files.write('nginx.conf', settings)];
  });

export const realServers = {
  wsgiref: startPython('wsgiref'),
  'http.server': startPython('HTTP/1.0'),
  'http.server, keeping connections alive': startPython('HTTP/1.1'),
  Flask: startPython('flask'),
  gunicorn: (t) =>
    start(t, '/usr/bin/gunicorn', (port) => ['--bind', `127.0.0.1:${port}`, 'clockwise:application']),
  Express: startExpress,
  "PHP's own server": (t) => start(t, 'php', (port) => ['-S', `127.0.0.1:${port}`, 'clockwise.php']),
  'nginx as a proxy': startNginx,
};
