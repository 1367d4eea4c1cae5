"""The static server, with a log and the faults of a real network."""

import contextlib
import socket
import threading
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from tooling.server import BASE, StaticHandler, StaticServer


@dataclass(frozen=True)
class Request:
    """A request that was answered in full. `path` is relative to the site; `size` is as sent."""

    path: str
    status: int
    size: int


class Handler(StaticHandler):
    def setup(self):
        super().setup()
        self.server.connections.add(self.connection)

    def answer(self, status, headers, body=b""):
        path = urlsplit(self.path).path.removeprefix(BASE)
        self.dropping = not self.server.admit(Request(path, status, len(body)))
        if self.dropping:
            self.close_connection = True
            if status != HTTPStatus.OK:
                return
        super().answer(status, headers, body)

    def write_body(self, body):
        super().write_body(body[: len(body) // 2] if self.dropping else body)


class Server(StaticServer):
    """Serves `root` at `url` from a thread. Assign to `root` to deploy another build."""

    handler = Handler

    def __init__(self, root: Path):
        super().__init__(root)
        self.log: list[Request] = []
        self.dropped: list[Request] = []
        self.connections: set[socket.socket] = set()
        self._allowance = float("inf")
        self._lock = threading.Lock()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def drop_after(self, size: int):
        """Send about `size` more bytes, then cut every answer short until `restore`."""
        self._allowance = size

    def restore(self):
        self._allowance = float("inf")

    def admit(self, request: Request) -> bool:
        with self._lock:
            self._allowance -= request.size
            admitted = self._allowance > 0
            (self.log if admitted else self.dropped).append(request)
            return admitted

    def downloads(self, prefix: str = "") -> list[str]:
        """The paths whose content was sent, in order, with repeats."""
        return [r.path for r in self.log if r.status == HTTPStatus.OK and r.path.startswith(prefix)]

    def bytes_sent(self) -> int:
        return sum(request.size for request in self.log)

    def stop(self):
        """Go away altogether, taking kept-alive connections too."""
        self.shutdown()
        self.server_close()
        for connection in list(self.connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def __exit__(self, *_):
        self.stop()
