"""A web site on loopback, which remembers what it was asked."""

import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from tests.kit.model import say


@dataclass
class Asked:
    method: str
    target: str
    headers: dict
    body: bytes

    @property
    def path(self):
        return urlsplit(self.target).path

    @property
    def query(self):
        return dict(parse_qsl(urlsplit(self.target).query))


def reply(body="", kind="text/html; charset=utf-8", status=200, **headers):
    return status, {"content-type": kind} | headers, body.encode() if isinstance(body, str) else body


def moved(location, status=302):
    return reply(status=status, location=location)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def answer(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        asked = Asked(self.command, self.path, {name.lower(): value for name, value in self.headers.items()}, body)
        self.server.asked.append(asked)
        page = self.server.pages.get(asked.path, reply("Not here", status=404))
        page = page(asked) if callable(page) else page
        status, headers, data = reply(page) if isinstance(page, str) else page
        self.send_response(status)
        for name, value in ({"content-length": len(data)} | headers).items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(data * (self.command != "HEAD"))

    do_GET = do_HEAD = do_POST = do_PUT = do_DELETE = answer

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    """`pages` holds, by path, some HTML, a `reply`, or a function from an `Asked` to either."""

    request_queue_size = 64

    def __init__(self, address="127.0.0.1"):
        super().__init__((address, 0), _Handler)
        self.port = self.server_address[1]
        self.url = f"http://{address}:{self.port}"
        self.pages, self.asked, self.connections = {}, [], 0

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def verify_request(self, *_):
        self.connections += 1
        return True

    def handle_error(self, *_):
        """Clients hang up on what is too large, and some speak TLS to it."""


async def uses(office, turn, *, person=None, employee=None, saying="Go on"):
    """What the model is told after one call, in a new conversation."""
    person, employee = person or office.manager, employee or office.analyst
    await person.opens_chat(employee)
    office.model.will(turn, say("Done."))
    assert (await person.tells(employee, saying))["status"] == "answered", await person.transcript()
    results = office.model.tool_results
    return results if len(turn.calls) > 1 else results[0]
