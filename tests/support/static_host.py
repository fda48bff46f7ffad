"""A web host that knows nothing of Dragontable: files under a sub-path, with gzip and no more."""

import contextlib
import gzip
import mimetypes
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from support.browsing import skip_or_fail

SITE = Path(__file__).parents[2] / "build" / "site"
_PREFIX = "/some/where/"
_zipped = cache(gzip.compress)


def built_site():
    if not (SITE / "build.json").exists():
        skip_or_fail("The site", "run: python3 run.py site build/site")
    return SITE


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host, address = self.server, urlsplit(self.path).path
        path = address.removeprefix(_PREFIX) or "index.html"
        file = host.folder / path
        if host.is_down:
            self.close_connection = True
        elif address.startswith(_PREFIX) and (path in host.extra or file.is_file()):
            self._send(path, host.extra.get(path) or file.read_bytes())
        else:
            host.missing.append(address)
            self.send_error(404)

    def _send(self, path, body):
        host, kind = self.server, mimetypes.guess_type(path)[0] or "application/octet-stream"
        headers = {"Content-Type": kind, "ETag": f'"{hash(body)}"'}
        is_known = self.headers["If-None-Match"] == headers["ETag"]
        if not path.endswith((".bin", ".png")):
            body, headers["Content-Encoding"] = _zipped(body), "gzip"
        body = b"" if is_known else body
        self.send_response(304 if is_known else 200)
        for name, value in (headers | ({} if is_known else {"Content-Length": len(body)})).items():
            self.send_header(name, value)
        host.sent.append((path, len(body) + sum(map(len, self._headers_buffer)), time.time()))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2])
        if host.pauses(path):
            host.may_go_on.wait()
        if host.cuts_off(path):
            self.close_connection = True
        else:
            self.wfile.write(body[len(body) // 2 :])

    def log_message(self, *arguments):
        pass


class StaticHost(ThreadingHTTPServer):
    """`cuts_off` and `pauses` say which files break off, or wait, halfway."""

    request_queue_size = 100

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}{_PREFIX}"
        self.reset(folder)

    def reset(self, folder):
        self.folder, self.is_down, self.extra, self.sent, self.missing = folder, False, {}, [], []
        self.cuts_off = self.pauses = lambda path: False
        self.may_go_on = threading.Event()

    def handle_error(self, request, client_address):
        """A browser that is closed or killed drops its connections."""


@contextlib.contextmanager
def hosting(folder):
    with StaticHost(folder) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            host.may_go_on.set()
            host.shutdown()
