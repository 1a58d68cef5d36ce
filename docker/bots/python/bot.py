"""A Nibbles bot. Change next_move; the rest only serves it."""

import json
import os
import socket
import traceback
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Json = dict[str, Any]

STEPS = {"Up": (0, -1), "Right": (1, 0), "Down": (0, 1), "Left": (-1, 0)}
OPPOSITES = {"Up": "Down", "Right": "Left", "Down": "Up", "Left": "Right"}


def next_move(snake: Json, space: Json, snakes: list[Json]) -> str:
    """Goes straight on if it can, else the first free way clockwise from Up."""
    heading: str = snake["direction"]
    for way in (heading, *STEPS):
        x, y = snake["x"] + STEPS[way][0], snake["y"] + STEPS[way][1]
        on_board = 0 <= x < space["topX"] and 0 <= y < space["topY"]
        if way != OPPOSITES[heading] and on_board and space["map"][x][y] == 0:
            return way
    return heading


class Bot(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # Keeps the connection between turns.
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        try:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            direction = next_move(request["snake"], request["space"], request["snakes"])
            status, body = 200, json.dumps({"direction": direction})
        except Exception as error:
            traceback.print_exc()
            status, body = 500, json.dumps({"error": repr(error)})
        self.answer(status, body.encode())

    def do_OPTIONS(self) -> None:
        """The host is a web page, so the browser asks for leave first."""
        self.answer(200, b"")

    def answer(self, status: int, body: bytes) -> None:
        self.send_response_only(status)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Access-Control-Allow-Headers", "Content-Type")
        self.send_header("Access-Control-Max-Age", "7200")
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


class Server(ThreadingHTTPServer):
    request_queue_size = 128  # A game may seat this bot 16 times, and all connect at once.


if __name__ == "__main__":
    host, port = os.environ.get("BOT_HOST", "0.0.0.0"), int(os.environ.get("PORT", "9093"))
    server = Server((host, port), Bot)
    print(f"On this computer: http://localhost:{port}/nextMove", flush=True)
    if host == "0.0.0.0":
        print(f"Give the host:    http://{socket.gethostname()}:{port}/nextMove (or use this computer's address)")
    server.serve_forever()
