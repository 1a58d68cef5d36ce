"""The move of builtin:clockwise, behind each of Python's usual servers. The first argument names one."""
import json
import os
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any, Callable, Iterable
from wsgiref.simple_server import make_server

STEPS = {"Up": (0, -1), "Right": (1, 0), "Down": (0, 1), "Left": (-1, 0)}


def answer(body: bytes) -> bytes:
    question = json.loads(body)
    snake, cells = question["snake"], question["space"]["map"]
    ahead = STEPS[snake["direction"]]
    for way in [snake["direction"], *STEPS]:
        x, y = snake["x"] + STEPS[way][0], snake["y"] + STEPS[way][1]
        backwards = STEPS[way] == (-ahead[0], -ahead[1])
        if not backwards and 0 <= x < len(cells) and 0 <= y < len(cells[0]) and cells[x][y] == 0:
            return json.dumps({"direction": way}).encode()
    return b"{}"


def application(environ: dict[str, Any], start_response: Callable[..., Any]) -> Iterable[bytes]:
    body = answer(environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"])))
    start_response("200 OK", [("Content-Type", "application/json")])
    return [body]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        body = answer(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200)
        if self.protocol_version == "HTTP/1.1":
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def serve(kind: str, port: int) -> None:
    if kind == "wsgiref":
        make_server("127.0.0.1", port, application).serve_forever()
    elif kind == "flask":
        flask = __import__("flask")
        app = flask.Flask(__name__)
        app.post("/nextMove")(lambda: answer(flask.request.get_data()))
        app.run(port=port)
    else:
        Handler.protocol_version = kind
        HTTPServer(("127.0.0.1", port), Handler).serve_forever()


if __name__ == "__main__":
    serve(sys.argv[1], int(os.environ["PORT"]))
