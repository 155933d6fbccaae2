"""A real table with its real web service, on loopback, and phones in real Chromium."""

import json
import shutil
from functools import partial
from http.client import HTTPConnection

import pytest

from culprit.api.client import Client
from tests.support.cafe import free_port
from tests.support.commands import call_plainly
from tests.support.running import cli, running_table

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
_QUIET = ["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-gpu"]
# Or a page that a busy machine has held up takes its line for dead, and loses a touch.
_PATIENT = "{ const now = Date.now(); Date.now = () => now; }"


class Site:
    def __init__(self, process, client, port):
        self.process, self.call, self.port = process, partial(call_plainly, client), port
        self.origin = f"http://127.0.0.1:{port}"

    def link(self, role):
        result = cli("link", role, "--json")
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    def fetch(self, method, path, token=None, body=None, source="127.0.0.1", **headers):
        line = HTTPConnection("127.0.0.1", self.port, timeout=100, source_address=(source, 0))
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        line.request(
            method, path, json.dumps(body) if isinstance(body, dict | list) else body, headers
        )
        response = line.getresponse()
        response.body = response.read()
        line.close()
        is_json = response.body and "json" in response.headers.get("Content-Type", "")
        response.json = json.loads(response.body) if is_json else None
        return response


@pytest.fixture
def site(home, request):
    port, module = free_port(), getattr(request, "param", "tests.web.patient")
    program = ("-m", module, "run", "--headless", "--web", f"127.0.0.1:{port}")
    with running_table(program) as process, Client(home) as client:
        assert cli("link", "player").exit_code == 0  # it waits for the service
        yield Site(process, client, port)


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("the phones' pages need Chromium")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=_QUIET)


@pytest.fixture
def open_phone(browser):
    contexts, faults = [], []

    def open_at(url, script=_PATIENT, **how):
        contexts.append(browser.new_context(**(how or PHONE)))
        contexts[-1].add_init_script(script)
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on(
            "console", lambda note: "Content Security" in note.text and faults.append(note.text)
        )
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(url)
        if "?pair" in url:
            page.locator("#pair").click()
        return page

    yield open_at
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def phones(site, open_phone):
    from playwright.sync_api import expect

    from tests.web.playing import NAMES, heading, sit

    url, phones = site.link("player")["url"], {}
    for seat, name in enumerate(NAMES, 1):
        phones[seat] = page = open_phone(url)
        sit(page, seat, name)
        expect(heading(page)).to_have_text(name or "Green")
    return phones


@pytest.fixture
def page(site, open_phone):
    """The owner's."""
    page = open_phone(cli("link", "owner").stdout.strip())
    page.wait_for_url("**/owner/")
    return page
