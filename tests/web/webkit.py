"""Safari's engine, as WebKitGTK, driven through the W3C's WebDriver protocol."""

import json
import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection

import pytest

from tests.support.cafe import free_port, until

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_FIND = """const [selector, text] = arguments;
return [...document.querySelectorAll(selector)].find((it) => it.offsetHeight
    && it.textContent.includes(text) && getComputedStyle(it).pointerEvents !== arguments[2]);"""


class WebKitError(Exception):
    pass


class WebKit:
    def __init__(self, port):
        self._port, self._session = port, ""
        self._session = "/" + self.ask("", capabilities={"alwaysMatch": {}})["sessionId"]

    def ask(self, path, method="POST", **body):
        line = HTTPConnection("127.0.0.1", self._port, timeout=100)
        line.request(method, f"/session{self._session}{path}", json.dumps(body))
        response = line.getresponse()
        value = json.load(response)["value"]
        line.close()
        if response.status != 200:
            raise WebKitError(value)
        return value

    def go(self, url):
        self.ask("/url", url=url)

    def run(self, script, *args):
        return self.ask("/execute/sync", script=script, args=args)

    def find(self, selector, text="", touchable=False):
        def look():
            with suppress(WebKitError):  # as one page gives way to another
                return self.run(_FIND, selector, text, "none" if touchable else "")

        return f"/element/{until(look)[_ELEMENT]}"

    def touch(self, selector, text=""):
        self.ask(f"{self.find(selector, text, touchable=True)}/click")

    def buzz(self):
        """Not so soon after another touch that it is taken for a double tap."""
        now = self.run("return performance.now()")
        until(lambda: self.run("return performance.now()") > now + 450)
        self.touch("#buzzer.hot")

    def type(self, selector, text):
        self.ask(f"{self.find(selector)}/value", text=text)


@contextmanager
def _running(*command, **how):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **how) as process:
        try:
            yield process
        finally:
            process.terminate()


def _answers(port):
    line = HTTPConnection("127.0.0.1", port)
    with suppress(OSError):
        line.connect()
        line.close()
        return True
    return False


@contextmanager
def open_webkit(home):
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("needs WebKitGTK's driver and Xvfb")
    with ExitStack() as stack:
        screen = stack.enter_context(
            _running("Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE)
        )
        environment = os.environ | {
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "HOME": str(home),
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        port = free_port()
        stack.enter_context(_running("WebKitWebDriver", f"--port={port}", env=environment))
        assert until(lambda: _answers(port))
        browser = WebKit(port)
        stack.callback(browser.ask, "", "DELETE")
        yield browser
