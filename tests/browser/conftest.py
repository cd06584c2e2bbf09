import threading
from contextlib import ExitStack
from functools import partial
from http.server import ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from loremaster.publish.site.serve import QuietHandler
from tests.browser.visitor import AXE, Visitor
from tests.support.programs import program, unavailable


@pytest.fixture(scope="session")
def browser():
    chromium = program("chromium")
    if not AXE.is_file():
        unavailable("axe-core is not installed (make test-browser installs it)")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """Opens a site under a path, as Pages serves one. Any error or other host fails the test."""
    visitors = []
    with ExitStack() as stack:

        def open_site(site, width=1440, **settings):
            handler = partial(QuietHandler, directory=str(site.parent))
            server = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), handler))
            threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
            stack.callback(server.shutdown)
            context = browser.new_context(viewport={"width": width, "height": 900}, **settings)
            stack.callback(context.close)
            visitors.append(Visitor(context, f"http://127.0.0.1:{server.server_port}/{site.name}/"))
            return visitors[-1]

        yield open_site
    assert [fault for visitor in visitors for fault in visitor.faults] == []
