"""A Battlesnake bot, for Palestra and for battlesnake.com. Change next_move; the rest only serves it."""

import json
import os
import traceback
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Json = dict[str, Any]

INFO = {"apiversion": "1", "author": "", "color": "#3776ab", "head": "default", "tail": "default"}
STEPS = {"up": (0, 1), "right": (1, 0), "down": (0, -1), "left": (-1, 0)}


def next_move(state: Json) -> str:
    """Of the moves that hit nothing, takes the one that ends nearest to food."""
    board, head = state["board"], state["you"]["head"]
    # A tail moves away in time.
    taken = {(cell["x"], cell["y"]) for snake in board["snakes"] for cell in snake["body"][:-1]}
    distances = {}
    for move, (across, upwards) in STEPS.items():
        x, y = head["x"] + across, head["y"] + upwards
        if state["game"]["ruleset"]["name"].startswith("wrapped"):
            x, y = x % board["width"], y % board["height"]
        if 0 <= x < board["width"] and 0 <= y < board["height"] and (x, y) not in taken:
            distances[move] = min((abs(food["x"] - x) + abs(food["y"] - y) for food in board["food"]), default=0)
    return min(distances, key=lambda move: distances[move], default="up")


class Bot(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # Keeps the connection between turns.
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self.answer(200, INFO)

    def do_POST(self) -> None:
        try:
            state = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            # /start and /end need no answer. A bot that remembers a game would do so under state["game"]["id"].
            is_move = self.path.split("?")[0].endswith("/move")
            self.answer(200, {"move": next_move(state)} if is_move else {})
        except Exception as error:  # A bug then costs one move, and the host shows its words.
            traceback.print_exc()
            self.answer(500, {"error": repr(error)})

    def do_OPTIONS(self) -> None:
        """With this and the Access-Control headers, Palestra's page can call the bot without a bridge."""
        self.answer(200, {})

    def answer(self, status: int, value: Json) -> None:
        body = json.dumps(value).encode()
        self.send_response_only(status)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Access-Control-Allow-Headers", "Content-Type")
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


if __name__ == "__main__":
    host, port = os.environ.get("BOT_HOST", "0.0.0.0"), int(os.environ.get("PORT", "8000"))
    server = ThreadingHTTPServer((host, port), Bot)
    print(f"On this computer: http://localhost:{port}", flush=True)
    server.serve_forever()
