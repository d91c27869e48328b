"""No text in an address, a query, a form or a header is a fault of ours, on either database."""

import subprocess
import sys

import pytest

from tests.server import ROOT


def test_odd_text_gives_no_server_error(site):
    """In a process of its own, since Django's test client knows only one database."""
    environment = site.servers[1].environment | {"ALLOWED_HOSTS": "testserver"}
    command = [sys.executable, "-m", "tests.servers.odd_text"]
    done = subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, ""), done.stderr[-3000:]


@pytest.mark.parametrize("charset", ["charset=rot13", "charset=idna", "charset*=none''%41"])
def test_a_request_is_read_as_utf_8_whatever_it_claims(sqlite_site, charset):
    [visitor] = sqlite_site.tabs("/golf/spiel/27/")
    visitor.client.headers["Content-Type"] = f"application/x-www-form-urlencoded; {charset}"
    assert visitor.open("/golf/spiel/27/?moves=4%E2%99%A6").moves == ("4D",)
    assert visitor.play("3♦").moves == ("4D", "3D")
