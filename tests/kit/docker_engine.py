"""A stand-in for a Docker engine, on a socket of its own. It runs each container's command under bubblewrap."""

import json
import re
import socket
import struct
import tempfile
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingUnixStreamServer
from uuid import uuid4

from staffroom_shared.sandbox.bubblewrap import Bubblewrap
from staffroom_shared.sandbox.job import Limits


class DockerEngine(ThreadingUnixStreamServer):
    daemon_threads = True

    def __init__(self):
        self._folder = tempfile.TemporaryDirectory(prefix="engine-")
        super().__init__(f"{self._folder.name}/socket", _Handler)
        self.url = f"unix://{self.server_address}"
        self.images = {"staffroom-sandbox"}
        self.info = {"MemoryLimit": True, "PidsLimit": True}
        self.created = []
        """What each container was made from."""
        self.containers = {}
        """Those that have not been removed."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
        self._folder.cleanup()


class _Container:
    def __init__(self, config):
        self.config = config
        self.cell = None
        self.started, self.ended = threading.Event(), threading.Event()

    def run(self, connection):
        self.started.wait(10)
        with Bubblewrap().cell([*self.config["Entrypoint"], *self.config["Cmd"]], Limits()) as self.cell:
            threading.Thread(target=self._feed, args=(connection,), daemon=True).start()
            with suppress(OSError):
                for stream, data in self.cell.frames():
                    connection.sendall(struct.pack(">BxxxL", stream, len(data)) + data)
        self.ended.set()

    def _feed(self, connection):
        with suppress(OSError, ValueError):
            while data := connection.recv(1 << 20):
                self.cell.send(data)
        if self.config["StdinOnce"]:
            self.cell.process.stdin.close()

    def kill(self):
        while self.started.is_set() and not self.ended.wait(0.01):
            if self.cell:
                self.cell.process.kill()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, *_):
        pass

    def _answer(self, status, body=None):
        data = b"" if body is None else json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def _route(self):
        engine, body = self.server, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        match [self.command, *re.sub(r"^/v[\d.]+/|^/|\?.*", "", self.path).split("/")]:
            case ["GET", "version"]:
                self._answer(200, {"ApiVersion": "1.47"})
            case ["GET", "info"]:
                self._answer(200, engine.info)
            case ["GET", "images", name, "json"]:
                known = name in engine.images
                self._answer(*((200, {"Id": name}) if known else (404, {"message": f"No such image: {name}"})))
            case ["POST", "containers", "create"]:
                engine.created.append(json.loads(body))
                engine.containers[name := uuid4().hex] = _Container(engine.created[-1])
                self._answer(201, {"Id": name})
            case ["GET", "containers", name, "json"]:
                self._answer(200, {"Id": name})
            case ["POST", "containers", name, "attach"]:
                self._attach(name, engine.containers[name])
            case ["POST", "containers", name, "start"]:
                engine.containers[name].started.set()
                self._answer(204)
            case ["DELETE", "containers", name] if container := engine.containers.pop(name, None):
                container.kill()
                self._answer(204)
            case _:
                self._answer(404, {"message": "No such container"})

    def _attach(self, name, container):
        self.wfile.write(b"HTTP/1.1 101 UPGRADED\r\nConnection: Upgrade\r\nUpgrade: tcp\r\n\r\n")
        container.run(self.connection)
        if container.config["HostConfig"]["AutoRemove"]:
            self.server.containers.pop(name, None)
        with suppress(OSError):
            self.connection.shutdown(socket.SHUT_RDWR)
        self.close_connection = True

    do_GET = do_POST = do_DELETE = _route
