import os
from urllib.parse import urlsplit

import pytest

from advisor.web.keys import stored_keys
from tests.serving import CHROMIUM, LAPTOP, PHONE, chromium, go, let_in, serving


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        assert not os.environ.get("BROWSER_REQUIRED"), "There is no chromium on PATH."
        pytest.skip("The page was not tested in a browser: there is no chromium on PATH.")
    with chromium() as browser:
        yield browser


@pytest.fixture
def address(browser, home):
    with serving(home) as lines:
        yield lines[0].partition("?")[0]


@pytest.fixture
def device(browser):
    """Opens an address on a new device. A fault of the script, or a request to another site, fails."""
    faults, pages = [], []

    def device(address, size=PHONE, **options):
        page = browser.new_page(viewport=size, **options)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        site = urlsplit(address).netloc
        page.on(
            "request", lambda request: urlsplit(request.url).netloc != site and faults.append(request.url)
        )
        if "key=" not in address:
            let_in(page, f"http://{site}/?key={stored_keys().host}")
        go(page, address)
        pages.append(page)
        return page

    yield device
    for page in pages:
        page.context.close()
    assert faults == []


@pytest.fixture(params=[PHONE, LAPTOP], ids=["phone", "laptop"])
def page(request, device, address):
    return device(address, request.param)
