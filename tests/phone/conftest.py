import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from netpuzzle.phone.export import export_page


class StaticHost(SimpleHTTPRequestHandler):
    def send_head(self):
        if self.path in self.server.redirects:
            self.send_response(308)
            self.send_header("Location", self.server.redirects[self.path])
            return self.end_headers()
        if self.path in self.server.redirects.values():
            self.path = "/net/index.html"
        return super().send_head()


@pytest.fixture
def host(tmp_path):
    export_page(tmp_path / "net")
    handler = partial(StaticHost, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        host.address = f"http://127.0.0.1:{host.server_port}/net/"
        host.redirects = {}
        yield host
        host.shutdown()
