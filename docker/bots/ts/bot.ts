// A Nibbles bot. Change nextMove; the rest only serves it.
import { networkInterfaces } from 'node:os';

import cors from 'cors';
import express from 'express';

import { Direction, EMPTY, Snake, Space } from './helpers.js';

/** Goes straight on if it can, else the first free way clockwise from Up. `_snakes` includes yours. */
function nextMove(snake: Snake, space: Space, _snakes: Snake[]): Direction {
  const ways = [snake.direction, Direction.Up, Direction.Right, Direction.Down, Direction.Left];
  const free = ways.find((way) => {
    const next = snake.moveNewDirection(way);
    return (
      !snake.isOpositeDirection(way) && next.isValidInBounds(space) && space.map[next.x][next.y] === EMPTY
    );
  });
  return free ?? snake.direction;
}

const app = express();
app.use(cors({ maxAge: 7200 })); // The host is a web page, so the browser asks for leave first.
app.use(express.json({ limit: '8mb' })); // A 200 x 200 board is over the default limit.

app.post('/nextMove', (request, response) => {
  try {
    const { snake, space, snakes } = request.body;
    const everyone = snakes.map((each: Snake) => new Snake(each));
    response.json({ direction: nextMove(new Snake(snake), new Space(space), everyone) });
  } catch (error) {
    console.error(error);
    response.status(500).json({ error: String(error) });
  }
});

const port = Number(process.env.PORT ?? 9092);
const host = process.env.BOT_HOST ?? '0.0.0.0';
app.listen(port, host, (error) => {
  if (error) {
    console.error(`Cannot listen on port ${port} (${error.message}). Set PORT to another.`);
    process.exit(1);
  }
  console.log(`On this computer: http://localhost:${port}/nextMove`);
  for (const network of host === '0.0.0.0' ? Object.values(networkInterfaces()).flat() : []) {
    if (network?.family !== 'IPv4' || network.internal) continue;
    console.log(`Give the host:    http://${network.address}:${port}/nextMove`);
  }
});
