"""Times taps on the page, in Chromium at a phone's size: python -m benchmarks.taps.

A tap lasts from the click until the frame after the new screen is in place.
"""

import tempfile
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

from advisor.flows.play import Play
from advisor.formats.record import Record
from advisor.game.rules import POINTS
from solver.cards import PACK, codes
from tests.serving import PHONE, chromium, go, let_in, serving, take_a_look, tap

TAPS = 120  # of each kind, at least
NAMES = "North, East, South, West, Aunt, Uncle"
TIMED_TAP = """selector => new Promise(done => {
    const start = performance.now();
    new MutationObserver((_, watcher) => {
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    }).observe(document.body, { childList: true });
    lastTap = { time: -Infinity }; // or it would be taken for a double tap
    document.querySelector(selector).click();
})"""


def timed(page, selector):
    page.wait_for_selector(selector, state="attached", timeout=2000)
    return page.evaluate(TIMED_TAP, selector)


def analyse(page, address, home, rng):
    """Only the taps that bring a whole answer."""
    while True:
        *hand, cut, open_card = codes(rng.sample(POINTS.deck(), 15))
        go(page, f"{address}analyse?hand={'+'.join(hand)}&wild={cut}&into=open")
        yield timed(page, f"#pack-{open_card}")
        for card in rng.sample(hand, 2):
            yield timed(page, f".hand [data-card='{card}']")


def pick(page, address, home, rng):
    while True:
        go(page, f"{address}analyse?rules=points")
        for card in codes(rng.sample(POINTS.deck(), 12)):
            yield timed(page, f"#pack-{card}")


def play(page, address, home, rng):
    """A pool against five hard bots, whose turns are part of the tap."""
    while True:
        go(page, f"{address}play?rules=pool101&players=6&bots=hard&seed={rng.randrange(10**6)}")
        tap(page, "button:text-is('Deal')")
        path = home / page.url.rpartition("/")[2]
        while (flow := Play(Record.load(path))).view().stage in ("move", "next_deal"):
            if not flow.is_my_turn:
                yield timed(page, "#do-next_deal")
                continue
            action, card = flow.ranking.best.move
            if action in ("discard", "show"):
                take_a_look(page)
                page.locator(f"input[value='{card.code}']").first.check()
            yield timed(page, f"#draw-{action}" if action in ("open", "closed") else f"#{action}")
            if action == "drop":
                yield timed(page, "#do-drop")


def score(page, address, home, rng):
    while True:
        go(page, f"{address}score?rules=pool201&players={NAMES}")
        tap(page, "text=Start the sheet")
        for deal in range(15):
            for seat in range(6):
                page.fill(f"#points-{seat}", str(0 if seat == deal % 6 else rng.randint(2, 12)))
            yield timed(page, "#save")


def follow(page, address, home, rng):
    while True:
        cards = codes(rng.sample(PACK, 15 + 6 * 5))
        go(page, f"{address}follow?rules=pool101&players={NAMES}")
        tap(page, "text=Sit down")
        go(
            page,
            f"{page.url.partition('?')[0]}?hand={'+'.join(cards[:13])}&wild={cards[13]}&open={cards[14]}",
        )
        yield timed(page, "#begin")
        for turn, card in enumerate(cards[15:]):
            yield timed(page, f"#pack-{card}")
            if turn % 6 == 0:
                yield timed(page, ".card.chosen")


def learn(page, address, home, rng):
    while True:
        go(page, f"{address}learn/quiz?theme=discard&seed={rng.randrange(10**6)}")
        yield timed(page, "#hint")
        yield timed(page, ".felt button")


def news(browser, page, link):
    """Seconds until a second phone shows a new deal."""
    go(page, f"{let_in(page, link)}score?rules=points&players=North,East")
    tap(page, "text=Start the sheet")
    other = browser.new_page(viewport=PHONE)
    let_in(other, link)
    go(other, page.url)
    for deal in range(1, 21):
        take_a_look(page)
        page.check("#won-0")
        page.fill("#points-1", str(deal))
        page.wait_for_timeout(53 * deal)  # to fall at every point between two looks
        start = perf_counter()
        page.click("#save")
        other.wait_for_function(
            "text => document.querySelector('h1').innerText.includes(text)", arg=f"played: {deal}."
        )
        yield perf_counter() - start


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, serving(folder) as (link, *_), chromium() as browser:
        page = browser.new_page(viewport=PHONE)
        address = let_in(page, link)
        for kind in (pick, analyse, play, score, follow, learn):
            taps = kind(page, address, Path(folder), Random(f"bench/taps/{kind.__name__}"))
            times = [next(taps) for _ in range(TAPS)]
            slow = quantiles(times, n=20)[-1]
            print(f"{kind.__name__:<8} median {median(times):4.0f} ms, p95 {slow:4.0f} ms", flush=True)
        waits = list(news(browser, page, link))
        print(
            f"another phone sees a deal in {median(waits):.2f} s; of {len(waits)}, at most {max(waits):.2f} s"
        )
