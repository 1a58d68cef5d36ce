// A bot for `run:`, whose environment says how it behaves. It prints its process id.
import { createServer } from 'node:http';

import { clockwise } from '../bots.mjs';

const { PORT, CRASH_ON, HANG_ON, HOARD_ON, SKILL, AT = '/nextMove' } = process.env;
const hoard = [];

createServer(async (request, response) => {
  let body = '';
  for await (const chunk of request) body += chunk;
  if (request.url !== AT) return response.writeHead(404).end();
  const question = JSON.parse(body);
  const turn = String(question.snake.ticks);
  if (turn === CRASH_ON) throw new Error('a planned crash');
  while (turn === HANG_ON);
  if (turn === HOARD_ON)
    return setInterval(() => hoard.length < 40 && hoard.push(Buffer.alloc(20 << 20, 1)), 10);
  // It gives up sooner the further SKILL is from 70.
  const tired = SKILL !== undefined && question.snake.ticks > 24 - Math.abs(SKILL - 70) / 2;
  response.end(
    JSON.stringify({ direction: tired && question.snake.ticks > 1 ? 'Resign' : clockwise(question) }),
  );
}).listen(Number(PORT), '127.0.0.1', () => console.log(`pid ${process.pid}`));
