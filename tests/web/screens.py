"""What the browser tests do and look for."""

from playwright.sync_api import expect

from tests.serving import as_shown, tap

HAND = "AS 2S 3S 5H 6H JK 9D 9C 9H KS QD 4C 4D"
SMALLEST_TAP = 44
TOO_SMALL = f"""[...document.querySelectorAll("main button, main .button, main summary, main label > input")]
    .filter(one => one.checkVisibility() && !one.matches(".unseen"))
    .filter(one => Math.min(one.offsetWidth, one.offsetHeight) < {SMALLEST_TAP}).map(one => one.outerHTML)"""


def sees(page, *texts):
    """And the screen is usable: nothing runs off its side, or is too small to tap."""
    for text in texts:
        expect(page.locator("main")).to_contain_text(as_shown(text))
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.evaluate(TOO_SMALL) == []


def begin_sheet(page, names):
    tap(page, "nav >> text=Score")
    page.fill("#players", names)
    page.fill("#stake", "100")
    tap(page, "text=Start the sheet")


def enter(page, *entries):
    for seat, entry in enumerate(entries):
        if isinstance(entry, int):
            page.fill(f"#points-{seat}", str(entry))
        else:
            page.check(f"#{entry}-{seat}")


def totals(page):
    return page.locator("#sheet tfoot tr").first.locator("td")
